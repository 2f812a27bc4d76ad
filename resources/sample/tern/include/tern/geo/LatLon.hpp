/// \file
/// \brief A position on the surface of the Earth.

#pragma once

#include "tern/util/Check.hpp"
#include "tern/util/Units.hpp"

namespace tern {

/// A latitude and a longitude on the WGS 84 datum.
struct LatLon {
    Degrees lat = 0; ///< Positive north of the equator.
    Degrees lon = 0; ///< Positive east of Greenwich.

    /// Throws an Error if the position lies beyond a pole.
    void validate() const {
        check(lat >= -90 && lat <= 90, "latitude out of range");
    }
};

} // namespace tern
