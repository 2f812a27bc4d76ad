/// \file
/// \brief The shape that all filters share.

#pragma once

#include "tern/track/Fix.hpp"

#include <functional>
#include <vector>

namespace tern {

/// A step that cleans up a run of fixes in place.
using Filter = std::function<void(std::vector<Fix>&)>;

} // namespace tern
