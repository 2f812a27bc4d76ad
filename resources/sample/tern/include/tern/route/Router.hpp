/// \file
/// \brief Finding the quickest way.

#pragma once

#include "tern/route/Graph.hpp"
#include "tern/route/Options.hpp"
#include "tern/route/Route.hpp"
#include "tern/util/Result.hpp"

namespace tern {

/// Plans routes over one network.
class Router {
public:
    /// Keeps a reference to \p graph, which must outlive the router.
    Router(const Graph& graph, RouteOptions options);

    /// The quickest route, or an error if the two places are not connected.
    Result<Route> plan(LatLon from, LatLon to) const;

private:
    const Graph& m_graph;
    RouteOptions m_options;
};

} // namespace tern
