/// \file
/// \brief A rectangle of latitudes and longitudes.

#pragma once

#include "tern/geo/LatLon.hpp"

namespace tern {

/// The area between two parallels and two meridians.
struct BoundingBox {
    LatLon southWest; ///< The lower left corner.
    LatLon northEast; ///< The upper right corner.

    bool contains(LatLon position) const; ///< Whether a position is inside or on the edge.
    void extend(LatLon position);         ///< Grows just enough to hold a position.
};

} // namespace tern
