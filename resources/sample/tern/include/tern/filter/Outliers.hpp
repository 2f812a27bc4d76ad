/// \file
/// \brief Removal of impossible jumps.

#pragma once

#include "tern/filter/Filter.hpp"
#include "tern/geo/Distance.hpp"

namespace tern {

/// Drops each fix that could only be reached faster than \p limit.
Filter dropOutliers(MetresPerSecond limit);

} // namespace tern
