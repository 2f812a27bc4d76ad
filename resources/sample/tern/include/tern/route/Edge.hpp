/// \file
/// \brief A link between two junctions.

#pragma once

#include "tern/route/Node.hpp"
#include "tern/util/Units.hpp"

namespace tern {

/// A path that can be travelled in one direction.
struct Edge {
    NodeId from = 0;    ///< Where it starts.
    NodeId to = 0;      ///< Where it ends.
    Metres length = 0;  ///< Measured along the path.
    bool ferry = false; ///< Whether it crosses water by boat.
};

} // namespace tern
