/// \file
/// \brief Times per kilometre, mile or lap.

#pragma once

#include "tern/track/Segment.hpp"
#include "tern/util/Time.hpp"
#include "tern/util/Units.hpp"

#include <vector>

namespace tern {

/// The time taken over each stretch of \p length; a shorter last stretch is left out.
std::vector<Duration> splits(const Segment& segment, Metres length = 1000);

} // namespace tern
