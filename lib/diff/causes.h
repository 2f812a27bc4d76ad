#pragma once

#include "diff/releasepair.h"

namespace incmap {

/// An #include that only one side has.
struct IncludeChange
{
    /// In the release of the side that has it. `toFile` is noFile if only a graph names it.
    FileId fromFile = noFile;
    FileId toFile = noFile;
    QString from;
    QString to;
    bool certain = false;
    /// The files whose include graph holds it.
    int graphs = 0;
};

/// A file that only one side has.
struct LoneFile
{
    FileId file = noFile;
    QString name;
    bool certain = false;
};

/// Before holds what was removed, After what was added.
struct Causes
{
    BothSides<std::vector<LoneFile>> loneFiles;
    BothSides<std::vector<IncludeChange>> includeChanges;
};

/// Compares what is known of two releases' includes. A change is certain only if presence on one
/// side and absence on the other are both proved; knowing more about one side is no change.
Causes findCauses(const ReleasePair &pair);

/// A file's path in a comparison: where it is now, without the build folder.
QString comparedName(const ReleasePair &pair, Side side, FileId file);

} // namespace incmap
