/// \file
/// \brief The path network.

#pragma once

#include "tern/route/Edge.hpp"
#include "tern/route/Node.hpp"

#include <vector>

namespace tern {

/// Junctions and the paths between them.
struct Graph {
    std::vector<Node> nodes; ///< Indexed by NodeId.
    std::vector<Edge> edges; ///< In no particular order.

    /// The junction closest to \p position. The graph must not be empty.
    NodeId nearest(LatLon position) const;
};

} // namespace tern
