#pragma once

#include "doxygen/catalog.h"

namespace incmap {

/// A graph that was read, whose boxes have their files but whose root has none yet.
struct RootClaim
{
    int graph = 0;
    QString rootName;
    /// False for a graph that shares its file with one before it.
    bool nameTells = true;
    MapTopology *topology = nullptr;
};

/// Ties each graph to the file that it belongs to, and gives that file to its root. Sets the
/// direction where only the owner tells it.
void claimRoots(const std::vector<RootClaim> &claims, Catalog &catalog);

} // namespace incmap
