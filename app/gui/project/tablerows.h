#pragma once

#include "gui/documents/navigationstate.h"
#include "gui/panels/rows.h"

namespace incmap {

/// The two tables of a whole release.
struct TableChoice
{
    QString filter;
    /// In Files, only what changed. In Graphs, also those in which boxes only moved.
    bool isTicked = false;
    RowOrder order;
};

struct TableColumns
{
    QStringList headers;
    QStringList tooltips;
    RowOrder order;
};

TableColumns columnsOfFiles(bool isComparison);
std::vector<Row> rowsOfFiles(const NavigationState &state, const TableChoice &choice);

TableColumns columnsOfGraphs();
/// With a file selected, only the graphs that hold its includes.
std::vector<Row> rowsOfGraphs(const NavigationState &state, const TableChoice &choice);

} // namespace incmap
