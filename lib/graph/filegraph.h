#pragma once

#include "base/intmap.h"
#include "base/points.h"
#include "graph/includegraph.h"

#include <QString>
#include <QVarLengthArray>

#include <vector>

namespace incmap {

enum class Shape : unsigned char { Rect, Circle, Polygon, Default };

/// The part of a node that recovery works on, small enough to keep for a whole release.
struct Box
{
    QRectF rect;            ///< In map pixels; null when there is neither area nor picture.
    FileId file = noFile;   ///< Set for the root and for boxes with a link.
    int number = 0;         ///< The N of "nodeN" or "Node00000N"; 0 for any other id.
    int area = -1;          ///< Index in the map; -1 for a made-up root or a box from a picture.
    bool truncated = false; ///< Known to have children that the graph does not show.

    bool hasFile() const { return file != noFile; }
};

struct Node : Box
{
    QString name; ///< Null when nothing names the box.
    QString id;
    QString href;
    QString title;
    Shape shape = Shape::Rect;
    Points polygon;
    bool external = false; ///< Documented elsewhere, and linked through a tag file.
    /// False for a box that the include graph adds to those of the map.
    bool drawn = true;
    /// An unnamed box of the map that the include graph has added again, by name.
    bool superseded = false;
    /// How many edges to this node's children in the graph are known.
    Coverage children = Coverage::Some;
    /// When only the order tells: the nodes that could be this one's first parent, best first.
    QVarLengthArray<int, 4> candidates;

    bool isLinked() const { return hasFile() || !href.isEmpty(); }
};

/// Runs from the root outward, as Doxygen writes it. In an included-by graph the child therefore
/// includes the parent.
struct Edge
{
    int parent = 0;
    int child = 0;
    bool certain = false;
    Evidence evidence = Evidence::Order;
};

/// What the form of a map says about how far to trust it.
struct GraphTraits
{
    GraphKind kind = GraphKind::Unknown;
    int root = -1; ///< -1 in an image map that is not a graph.
    /// The edges are drawn in the map or its picture, so none is missing.
    bool drawnEdges = false;
    /// Before Doxygen 1.8.15: the root and unresolved headers have no area.
    bool linkedOnly = false;
    /// Only the hunks of a patch are known.
    bool partial = false;
    bool orderEdited = false;
    /// Known to leave out some files.
    bool truncated = false;
    /// It may have reached one of Doxygen's limits, whether or not that is known.
    bool mayBeCut = false;
};

/// A graph without its text.
struct MapTopology : GraphTraits
{
    std::vector<Box> boxes;
    std::vector<Edge> edges;
};

/// One file with what it pulls in, or with what includes it; also any other image map.
struct FileGraph : GraphTraits
{
    QString file; ///< The map or picture, relative to the docs root.
    QString name; ///< The root's path.
    Evidence evidence = Evidence::Order;
    std::vector<Node> nodes; ///< In file order.
    std::vector<Edge> edges;
    /// Empty, or for each edge its cubic Bezier points from parent to child (empty if unknown).
    std::vector<Points> curves;

    int size() const { return int(nodes.size()); }
    /// The root's path, or else the file that the graph was read from.
    const QString &title() const { return name.isEmpty() ? file : name; }
    int includer(const Edge &edge) const
    {
        return kind == GraphKind::IncludedBy ? edge.child : edge.parent;
    }
    int included(const Edge &edge) const
    {
        return kind == GraphKind::IncludedBy ? edge.parent : edge.child;
    }
    /// Whether every edge between the boxes shown is known, and certain.
    bool hasAllEdges() const;
    /// No edge or box is missing or guessed, so counts over the graph are exact.
    bool isExact() const { return hasAllEdges() && !truncated && !linkedOnly; }

    /// The nodes that `text` names: by path, else by the end of the path, else by id.
    std::vector<int> find(const QString &text) const;
    /// The nodes whose path holds `text`, by rankOfMatch() and then by name.
    std::vector<int> search(const QString &text) const;
    /// For each node its base name, with as much of the directory as keeps namesakes apart.
    /// Null for an unnamed node.
    std::vector<QString> shortNames() const;
};

/// Finds the boxes of a graph by their file. Of two with one file, the first counts.
template<typename Boxes>
IntMap boxesByFile(const Boxes &boxes)
{
    IntMap index(boxes.size());
    for (int i = 0; i < int(boxes.size()); ++i) {
        if (boxes[i].hasFile())
            index.insert(boxes[i].file, i);
    }
    return index;
}

/// How well a path fits what was typed, from 0 for its whole name, with or without the extension,
/// over the name's start, its inside and the folders, to 4 for letters in order. -1 if it does not
/// fit.
int rankOfMatch(const QString &path, const QString &text);
constexpr int looseMatch = 4;

/// The base names of `paths`, each with as much of its directory as keeps namesakes apart.
std::vector<QString> shortestNames(const std::vector<QString> &paths);

} // namespace incmap
