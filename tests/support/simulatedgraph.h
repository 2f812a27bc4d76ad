#pragma once

#include "support/simulator.h"

#include <QHash>
#include <QRect>

#include <vector>

namespace incmap::test {

/// Files by number, each with its includes or its includers.
struct NumberedFiles
{
    explicit NumberedFiles(const Project &links);

    QHash<QString, int> numbers;
    QStringList names;
    /// Those of file n are from starts[n] up to starts[n + 1].
    std::vector<int> children;
    std::vector<int> starts;
};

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

    /// Has no nodes where Doxygen draws no graph.
    SimulatedGraph(const NumberedFiles &files, const QString &root, const DocSettings &settings);

    std::vector<Node> nodes;
};

} // namespace incmap::test
