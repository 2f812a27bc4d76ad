#pragma once

#include "graph/sides.h"

#include <QByteArray>

#include <string>
#include <vector>

namespace incmap {

/// Lines of one text that stand in the place of lines of another. Lines count from 0.
struct LineChange
{
    BothSides<int> starts{};
    BothSides<int> counts{};
};

/// As git finds them, in order, and with no lines of context.
std::vector<LineChange> hunksBetween(const BothSides<QByteArray> &texts);

/// With "a/" and "b/" before the path, and with no header of git's, so that `git apply` takes the
/// path from the current folder.
QByteArray unifiedDiff(const std::string &path, const BothSides<QByteArray> &texts);

} // namespace incmap
