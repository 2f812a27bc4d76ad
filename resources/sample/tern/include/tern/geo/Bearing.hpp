/// \file
/// \brief Compass directions between positions.

#pragma once

#include "tern/geo/Angle.hpp"
#include "tern/geo/LatLon.hpp"

namespace tern {

/// The direction in which to set off, clockwise from true north.
Degrees bearing(LatLon from, LatLon to);

/// Where one arrives after travelling \p length along a great circle.
LatLon destination(LatLon from, Degrees heading, Metres length);

} // namespace tern
