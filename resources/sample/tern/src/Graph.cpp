/// \file
/// \brief Searching the path network.

#include "tern/geo/Distance.hpp"
#include "tern/route/Graph.hpp"
#include "tern/util/Check.hpp"

#include <algorithm>

namespace tern {

NodeId Graph::nearest(LatLon position) const {
    check(!nodes.empty(), "the graph has no nodes");
    const auto away = [&](const Node& node) { return distance(position, node.position); };
    return static_cast<NodeId>(std::ranges::min_element(nodes, {}, away) - nodes.begin());
}

} // namespace tern
