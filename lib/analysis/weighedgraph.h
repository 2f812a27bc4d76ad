#pragma once

#include "analysis/digraph.h"
#include "analysis/measure.h"

namespace incmap {

/// Includes as a measure sees them in one language. The files come first among its vertices, and
/// then the parts of the standard headers.
struct WeighedGraph
{
    /// By edge; the includes come first.
    Digraph::Pairs ends;
    std::size_t includeCount = 0;
    std::vector<qint64> weights;
    Digraph arcs;

    /// `includes` are those that the measure follows. `table` may be null.
    WeighedGraph(Digraph::Pairs includes, const std::vector<const File *> &files,
                 const Measure &measure, Language language, const StandardTable *table);
    WeighedGraph(const IncludeGraph &graph, const Measure &measure, Language language);
    /// With the unit's own vertices, and without the includes that the graph has lost since.
    WeighedGraph(const IncludeGraph &graph, const MeasuredUnit &unit);

    /// That of a vertex with all that it leads to.
    qint64 weightFrom(int vertex) const;
};

/// Null unless a compiler read the file as a unit, or as a part of one.
const MeasuredUnit *measuredUnitOf(const IncludeGraph &graph, const Measure &measure, FileId file);

/// For each file, the weight of all that it pulls in, in its own language.
std::vector<qint64> pulledInByEach(const IncludeGraph &graph, const Measure &measure,
                                   const Progress &progress);

} // namespace incmap
