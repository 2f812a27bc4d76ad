/// \file
/// \brief Fixes at a steady rate.

#pragma once

#include "tern/filter/Filter.hpp"
#include "tern/geo/Bearing.hpp"
#include "tern/util/Time.hpp"

namespace tern {

/// Interpolates along great circles to give one fix every \p interval.
Filter resample(Duration interval);

} // namespace tern
