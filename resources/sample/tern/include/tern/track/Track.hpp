/// \file
/// \brief A recorded journey.

#pragma once

#include "tern/track/Segment.hpp"
#include "tern/track/Waypoint.hpp"

#include <string>
#include <vector>

namespace tern {

struct Segment;

/// Everything recorded on one outing.
struct Track {
    std::string name;                ///< The title of the outing.
    std::vector<Segment*> segments;  ///< In order of recording; not owned.
    std::vector<Waypoint> waypoints; ///< Places marked on the way.
};

} // namespace tern
