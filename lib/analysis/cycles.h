#pragma once

#include "graph/includegraph.h"

namespace incmap {

/// Two or more files that all reach each other by certain includes.
struct Cycle
{
    std::vector<FileId> files; ///< By path.
    /// Each includes the next, and the last the first. It passes every file, some of them more
    /// than once where no one loop does; only in a tangle of many thousands does it stop short.
    std::vector<FileId> tour;
    /// The shortest loop through the first file.
    std::vector<FileId> shortest;

    /// The tour, unless it is too long for anyone to read.
    const std::vector<FileId> &readableLoop() const { return tour.size() <= 24 ? tour : shortest; }
};

/// By the path of their first file.
std::vector<Cycle> cyclesOf(const IncludeGraph &graph);

/// If the cycle is none without its conditional includes: one of those, as includer and included
/// file.
std::optional<std::pair<FileId, FileId>> conditionalIncludeOf(const IncludeGraph &graph,
                                                              const Cycle &cycle);

/// The files that include themselves, by path. They are no cycles.
std::vector<FileId> selfIncluders(const IncludeGraph &graph);

} // namespace incmap
