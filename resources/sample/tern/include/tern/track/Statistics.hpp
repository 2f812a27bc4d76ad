/// \file
/// \brief Totals for a track.

#pragma once

#include "tern/geo/BoundingBox.hpp"
#include "tern/track/Track.hpp"
#include "tern/util/Time.hpp"

namespace tern {

/// The figures shown at the end of an outing.
struct Statistics {
    Metres length = 0;  ///< Distance covered, not counting gaps.
    Duration elapsed{}; ///< Time spent recording.
    BoundingBox bounds; ///< The area visited.
};

/// Adds up every segment of \p track.
Statistics summarise(const Track& track);

} // namespace tern
