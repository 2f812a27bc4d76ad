/// \file
/// \brief Fewer fixes for the same shape.

#pragma once

#include "tern/filter/Filter.hpp"
#include "tern/geo/Mercator.hpp"

namespace tern {

/// Drops the fixes whose absence moves the line by less than \p tolerance.
Filter simplify(Metres tolerance);

} // namespace tern
