/// \file
/// \brief Conversions between angles.

#pragma once

#include "tern/util/Units.hpp"

#include <cmath>

namespace tern {

/// Converts \p angle to radians.
inline double radians(Degrees angle) {
    return angle * std::acos(-1.0) / 180.0;
}

/// Brings \p angle into the range from -180 to 180.
inline Degrees wrap(Degrees angle) {
    return std::remainder(angle, 360.0);
}

} // namespace tern
