#pragma once

#include "graph/standardtable.h"

namespace incmap {

/// One unit as the preprocessor read it. The source is its first vertex.
struct MeasuredUnit
{
    /// By vertex. It is noFile for the file behind an outside header, and for what that reads.
    std::vector<FileId> files = {};
    std::vector<int> lines = {};
    std::vector<std::pair<int, int>> includes = {};

    /// -1 if the unit does not read the file.
    int vertexOf(FileId file) const;
};

/// What a compiler found, in place of the estimate. A file that no unit read has no lines then.
struct Measurement
{
    /// Such as "GCC 12.2.0".
    QStringList compilers;
    /// The paths of those that the compiler could not read.
    QStringList failedUnits = {};
    std::vector<MeasuredUnit> units = {};
    /// For a source, its index there. Those of a unity build share one.
    QHash<FileId, int> unitOf = {};
    /// Over all units, for what is no unit itself. Each file outside the project is a part.
    StandardTable outside = {};
    std::vector<std::string> pathsOfParts = {};

    /// Leaves each part once in each list of `outside`.
    void dropRepeats();
};

/// The outside headers of two releases in one table.
StandardTable outsideOfBoth(const Measurement &before, const Measurement &after);

} // namespace incmap
