#pragma once

#include "analysis/digraph.h"
#include "diff/filematch.h"
#include "diff/graphlimits.h"

namespace incmap {

/// Two releases with their files matched: what every comparison of their graphs needs.
struct ReleasePair
{
    ReleasePair(const ReleasePtr &before, const ReleasePtr &after);

    /// The file on the other side that a node of `side` stands for, or noFile.
    FileId counterpartOf(Side side, const Node &node) const;

    BothSides<ReleasePtr> releases;
    FileMatch files;
    BothSides<Digraph> includes;
    BothSides<Digraph> includers;
    BothSides<GraphLimits> limits;
    BothSides<bool> hasPages{};
    /// Some file has no name, so it could be any that only the other side seems to have.
    BothSides<bool> hasNameless{};
};

} // namespace incmap
