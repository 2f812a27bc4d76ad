/// \file
/// \brief Models of the shape of the Earth.

#pragma once

#include "tern/util/Units.hpp"

namespace tern {

/// A sphere flattened at the poles.
struct Ellipsoid {
    Metres radius;     ///< The radius at the equator.
    double flattening; ///< Zero for a perfect sphere.
};

/// The ellipsoid that GPS receivers use.
inline constexpr Ellipsoid wgs84{6378137.0, 1 / 298.257223563};

} // namespace tern
