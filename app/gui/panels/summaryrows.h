#pragma once

#include "gui/documents/openedrelease.h"
#include "gui/panels/rows.h"

#include <limits>

namespace incmap {

/// In a cause's row, Row::item is this for the file, and otherwise indexes the side's includes.
constexpr int wholeCause = std::numeric_limits<int>::max();

/// What changed between two releases, in groups. With a `filter`, only the rows that hold it.
std::vector<Row> causeRows(const ReleaseDiff &diff, const QString &filter);

struct GraphChoice
{
    Row cause;
    QString filter;
    bool withLayoutOnly = false;
    RowOrder order;
};

/// The graphs of a cause; with none, all that match the filter. Row::item indexes graphChanges.
std::vector<Row> graphRows(const OpenedRelease &opened, const GraphChoice &choice);

} // namespace incmap
