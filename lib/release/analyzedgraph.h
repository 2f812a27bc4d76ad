#pragma once

#include "analysis/blame.h"
#include "analysis/chains.h"
#include "analysis/costs.h"
#include "analysis/cuts.h"
#include "release/comparison.h"

namespace incmap {

/// One file's complete graph, or both versions of it, with the answers that are asked of it. It
/// never changes once made.
struct AnalyzedGraph
{
    /// The file on each side; noFile where the graph is missing.
    BothSides<FileId> roots{noFile, noFile};
    BothSides<FileGraph> graphs;
    MarkedGraph marked;
    /// Set in a comparison.
    std::optional<MapChange> change;
    MapDifference diff;

    /// The shortest chains on each side, and over the edges of both. Before is set in a comparison.
    BothSides<std::optional<Chains>> chains;
    std::optional<Chains> anyChains;
    Cuts cuts;
    /// Of After, by the nodes and edges of graphs[After], which come first in `marked` too.
    std::optional<LinesOfGraph> lines;
    /// The edited, added and removed nodes, in that order and then by label.
    std::vector<int> changed;

    std::vector<Blame> blames;
    BothSides<QHash<FileId, int>> nodesByFile;

    const FileGraph &graph() const { return marked.graph; }
    /// The side that analysis is about: After, unless the graph was removed.
    Side latest() const
    {
        return roots[After] != noFile || roots[Before] == noFile ? After : Before;
    }
    FileRef root() const { return {latest(), roots[latest()]}; }
    Chain chainTo(int node) const;
    /// The node's file on `side`, or on the other if only that has it.
    FileRef fileOf(int node, Side side = After) const;
    int nodeOf(const FileRef &file) const { return nodesByFile[file.side].value(file.file, -1); }
};

using AnalyzedGraphPtr = std::shared_ptr<const AnalyzedGraph>;

/// Both read pictures, so keep them off the UI thread.
AnalyzedGraphPtr analyzeGraph(const Release &release, FileId root, GraphKind kind);
AnalyzedGraphPtr analyzeGraph(const Release &release, FileId root, FileGraph graph);
AnalyzedGraphPtr analyzeGraph(const Comparison &diff, const FileRef &root, GraphKind kind);

} // namespace incmap
