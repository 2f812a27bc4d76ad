#pragma once

#include "base/points.h"
#include "base/textfile.h"

#include <vector>

namespace incmap {

/// The graph in a Graphviz SVG or a Doxygen .dot file. Geometry is in map pixels; a .dot file
/// has none.
struct GraphvizGraph
{
    struct Node
    {
        QString id; ///< The id of the same node in the map.
        QString label;
        QString title;
        std::string href;
        QRectF rect;
        bool truncated = false;
    };
    struct Edge
    {
        int parent = 0;
        int child = 0;
        Points curve; ///< Cubic Bezier points, stretched to the tip of the arrow.
    };

    QString name;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

Result<GraphvizGraph> readSvgPicture(const TextFile &file, const QString &name);
Result<GraphvizGraph> readDotPicture(const TextFile &file, const QString &name);

} // namespace incmap
