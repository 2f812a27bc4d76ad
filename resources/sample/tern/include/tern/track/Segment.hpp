/// \file
/// \brief An unbroken run of fixes.

#pragma once

#include "tern/track/Fix.hpp"
#include "tern/track/Track.hpp"

#include <vector>

namespace tern {

struct Track;

/// The fixes recorded between gaining the signal and losing it.
struct Segment {
    std::vector<Fix> fixes;       ///< Oldest first.
    const Track* owner = nullptr; ///< The track this segment belongs to.
};

} // namespace tern
