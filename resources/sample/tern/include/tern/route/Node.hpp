/// \file
/// \brief A junction of the path network.

#pragma once

#include "tern/geo/LatLon.hpp"

#include <cstddef>

namespace tern {

using NodeId = std::size_t; ///< The index of a node in its Graph.

/// A place where paths meet or end.
struct Node {
    LatLon position; ///< Where it is.
};

} // namespace tern
