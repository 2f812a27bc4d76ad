/// \file
/// \brief The haversine formula.

#include "tern/geo/Angle.hpp"
#include "tern/geo/Distance.hpp"

#include <cmath>

namespace tern {

Metres distance(LatLon from, LatLon to, const Ellipsoid& earth) {
    const double north = std::sin(radians(to.lat - from.lat) / 2);
    const double east = std::sin(radians(to.lon - from.lon) / 2);
    const double shrink = std::cos(radians(from.lat)) * std::cos(radians(to.lat));
    const Metres meanRadius = earth.radius * (1 - earth.flattening / 3);
    return 2 * meanRadius * std::asin(std::sqrt(north * north + shrink * east * east));
}

} // namespace tern
