#pragma once

#include "graph/includegraph.h"
#include "graph/sides.h"

#include <set>

namespace incmap {

using GraphPair = BothSides<const IncludeGraph *>;

/// Which files of two graphs are the same file. Identity is the path; ids and links change with
/// no change in the sources.
struct FileMatch
{
    /// For each file of a side, the same file on the other side, or noFile.
    BothSides<std::vector<FileId>> counterpart;
    /// Files of Before that are in another folder now.
    std::vector<FileId> moved;
    /// Namesakes of whose paths too little is known to tell which is which.
    BothSides<std::set<FileId>> guessed;
    /// Where each side was built, if the paths show it and it differs.
    BothSides<QString> buildPath;
    /// For each file of a side, its path in the comparison: where it is now, without that folder.
    BothSides<std::vector<QString>> names;

    QString withoutBuildPath(Side side, const QString &name) const
    {
        const QString &prefix = buildPath[side];
        return !prefix.isEmpty() && name.startsWith(prefix) ? name.mid(prefix.size()) : name;
    }
};

/// What is left of two paths without their common end.
std::pair<QString, QString> differingStarts(const QString &a, const QString &b);

/// The files in `same` are paired whatever their names, unless either has a better match.
FileMatch matchFiles(const GraphPair &graphs, BothSides<FileId> same = {noFile, noFile});

} // namespace incmap
