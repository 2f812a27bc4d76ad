/// \file
/// \brief A planned journey.

#pragma once

#include "tern/route/Edge.hpp"
#include "tern/util/Time.hpp"

#include <vector>

namespace tern {

/// A way through the network.
struct Route {
    std::vector<Edge> legs; ///< In order of travel.
    Duration estimate{};    ///< How long it should take.
};

} // namespace tern
