#pragma once

#include "analysis/chains.h"
#include "analysis/cuts.h"
#include "diff/blame.h"
#include "diff/diagram.h"
#include "gui/documents/content.h"
#include "report/words.h"

namespace incmap {

/// A file of one side of what is open.
struct FileRef
{
    Side side = After;
    FileId file = noFile;

    bool exists() const { return file != noFile; }
    bool operator==(const FileRef &) const = default;
};

/// The text after its "+", "−" or "~".
QString marked(Mark mark, const QString &text);
/// What the side alone has was removed from Before, or added in After.
constexpr Mark markOfOnly(Side side)
{
    return side == After ? Mark::Added : Mark::Removed;
}

/// One graph or one pair of graphs, with all that the canvas and the panels ask about it. It is
/// made off the UI thread, and never changes.
struct Sheet
{
    /// Indexes into each release's catalog; -1 where there is no graph.
    BothSides<int> indexes{-1, -1};
    BothSides<Graph> graphs;
    Diagram diagram;
    /// Set in a comparison.
    std::optional<MapChange> change;
    GraphDiff diff;

    Digraph children;
    Digraph parents;
    /// The shortest chains on each side, and over the edges of both. Before is set in a comparison.
    BothSides<std::optional<Chains>> chains;
    std::optional<Chains> anyChains;
    Cuts cuts;
    std::vector<std::vector<int>> cycles;
    /// The added, removed and rewired nodes, in the order that the Changes panel lists them.
    std::vector<int> changed;
    /// Empty unless one changed include explains several boxes.
    std::vector<Blame> blames;
    /// The nodes whose link leads to a page that the docs lack, ascending.
    std::vector<int> deadLinks;
    /// What each box needs for its label in boxFont().
    std::vector<QSizeF> sizes;

    const Graph &graph() const { return diagram.graph; }
    /// The side that analysis is about: After, unless the graph was removed.
    Side latest() const { return indexes[After] >= 0 || indexes[Before] < 0 ? After : Before; }
    /// The node's name, or "?".
    QString label(int node) const;
    /// The same with its mark, and with "!" for a dead link.
    QString markedLabel(int node) const;
    /// "includer → included".
    QString edgeLabel(int edge) const;
    QString sentenceOf(const Blame &blame) const;
    /// Of a comparison: the verdict, with the include that alone explains most of it.
    Verdict verdict() const;
    bool hasDeadLink(int node) const { return std::ranges::binary_search(deadLinks, node); }
    Chain chainTo(int node) const;
    /// The node's file on `side`, or on the other if only that has it.
    FileRef fileOf(int node, Side side = After) const;
    int nodeOf(const FileRef &file) const;
    /// Plain lines for a tooltip.
    QStringList describe(int node) const;
};

using SheetPtr = std::shared_ptr<const Sheet>;

/// Reads pictures, so keep it off the UI thread.
SheetPtr makeSheet(const Content &content, const BothSides<int> &indexes);

/// For a graph that is at hand already, such as one being edited.
SheetPtr makeSheet(Graph graph, int index);

} // namespace incmap
