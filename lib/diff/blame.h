#pragma once

#include "diff/diagram.h"

namespace incmap {

/// A changed include of a box that both sides have, with the boxes that came or went behind it.
/// A box that several such includes lead to counts for each.
struct Blame
{
    int edge = 0;
    Mark mark = Mark::Added;
    std::vector<int> nodes;
    /// The include, and a chain from it to each of the nodes, are proved.
    bool certain = false;
};

/// Most boxes first.
std::vector<Blame> blamesOf(const Diagram &diagram);

} // namespace incmap
