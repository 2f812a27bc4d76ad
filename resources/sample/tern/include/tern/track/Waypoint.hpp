/// \file
/// \brief A named place.

#pragma once

#include "tern/geo/LatLon.hpp"

#include <string>

namespace tern {

/// A place worth marking, such as a summit or a spring.
struct Waypoint {
    LatLon position;  ///< Where it is.
    std::string name; ///< The label to show on a map.
};

} // namespace tern
