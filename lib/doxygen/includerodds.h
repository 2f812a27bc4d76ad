#pragma once

#include "doxygen/boxorder.h"

#include <functional>

namespace incmap {

/// How many a map is taken to have.
enum class Cycles { Few, Many };

struct LikeliestIncluder
{
    int rank = 0;
    /// From 0 to 1.
    double chance = 0;
};

/// For each rank, the first includer with the best odds. It weighs every assignment that the order
/// allows by how usual its rows are, so it also serves where cycles break the rule of rows. Empty
/// if there are too many assignments to weigh.
std::vector<LikeliestIncluder>
likeliestIncluders(const MapTopology &topology, const BoxOrder &order,
                   const BoxOrder::FirstIncluders &possible,
                   const std::function<bool(int includer, int rank)> &may, Cycles cycles);

} // namespace incmap
