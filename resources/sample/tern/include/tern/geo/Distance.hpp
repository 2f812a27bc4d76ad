/// \file
/// \brief How far apart two positions are.

#pragma once

#include "tern/geo/Ellipsoid.hpp"
#include "tern/geo/LatLon.hpp"

namespace tern {

/// The great-circle distance, good to about half a percent.
Metres distance(LatLon from, LatLon to, const Ellipsoid& earth = wgs84);

} // namespace tern
