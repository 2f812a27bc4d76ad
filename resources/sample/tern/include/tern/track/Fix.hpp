/// \file
/// \brief One reading from a receiver.

#pragma once

#include "tern/geo/LatLon.hpp"
#include "tern/util/Time.hpp"

#include <optional>

namespace tern {

/// Where the receiver was at one instant.
struct Fix {
    LatLon position;                 ///< The reported position.
    Timestamp time;                  ///< When it was measured.
    std::optional<Metres> elevation; ///< Height above sea level, if known.
};

} // namespace tern
