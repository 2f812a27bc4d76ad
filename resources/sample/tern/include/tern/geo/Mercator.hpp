/// \file
/// \brief The projection used by web maps.

#pragma once

#include "tern/geo/Angle.hpp"
#include "tern/geo/Ellipsoid.hpp"
#include "tern/geo/LatLon.hpp"

namespace tern {

/// A position on the flat map.
struct MapPoint {
    Metres x = 0; ///< East of Greenwich.
    Metres y = 0; ///< North of the equator.
};

MapPoint project(LatLon position); ///< From the globe to the map.
LatLon unproject(MapPoint point);  ///< From the map to the globe.

} // namespace tern
