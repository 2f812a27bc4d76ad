#pragma once

#include "support/simulator.h"

#include <QRect>

#include <vector>

namespace incmap::test {

/// One graph as Doxygen builds it and Graphviz places it. Nodes are in the order of first mention.
struct SimulatedGraph
{
    struct Node
    {
        QString name;
        int number = 0; ///< Doxygen's own, from before truncation.
        bool truncated = false;
        std::vector<int> children; ///< Ascending.
        QRect rect;
    };

    /// Has no nodes where Doxygen draws no graph. `children` holds includes, or includers.
    SimulatedGraph(const Project &children, const QString &root, const DocSettings &settings);

    std::vector<Node> nodes;
};

} // namespace incmap::test
