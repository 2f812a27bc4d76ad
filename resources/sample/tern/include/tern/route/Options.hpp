/// \file
/// \brief Settings for finding routes.

#pragma once

#include "tern/util/Units.hpp"

namespace tern {

/// What the traveller can and will do.
struct RouteOptions {
    MetresPerSecond speed = 1.4; ///< Pace on level ground.
    bool avoidFerries = false;   ///< Stay on land even if it takes longer.
};

} // namespace tern
