#pragma once

#include "release/release.h"

#include <array>

namespace incmap {

/// Indexes what comes in pairs.
enum Side { Before = 0, After = 1 };

constexpr Side otherSide(Side side)
{
    return side == Before ? After : Before;
}

template<typename T>
using BothSides = std::array<T, 2>;

/// Which files of two releases are the same file. Identity is the path; ids and links change with
/// no change in the sources.
struct FileMatch
{
    /// For each file of a side, the same file on the other side, or noFile.
    BothSides<std::vector<FileId>> counterpart;
    /// Files of Before that are in another folder now.
    std::vector<FileId> moved;
    /// Where each side was built, if the paths show it and it differs.
    BothSides<QString> buildPath;

    QString withoutBuildPath(Side side, const QString &name) const
    {
        const QString &prefix = buildPath[side];
        return !prefix.isEmpty() && name.startsWith(prefix) ? name.mid(prefix.size()) : name;
    }
};

FileMatch matchFiles(const Release &before, const Release &after);

} // namespace incmap
