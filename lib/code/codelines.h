#pragma once

#include "code/lexer.h"
#include "code/unitflags.h"
#include "graph/includegraph.h"

namespace incmap {

/// What was read of a file, as far as it bears on the count of lines.
struct CountedSource
{
    /// Null if it could not be read.
    const ScannedSource *text = nullptr;
    /// Null unless a database compiles it.
    const UnitFlags *flags = nullptr;
    /// Of a header that the project leaves out: the project itself includes it, as it does its
    /// generated configuration.
    bool isIncludedDirectly = false;
};

/// Those in which lines are counted.
ByLanguage<bool> languagesIn(const IncludeGraph &graph);

/// Sets the graph's dialects, the code lines of its files and which includes are dead. The files
/// must have their roles. `sources` are those of the project's files, by FileId, and then of any
/// others that the builds read. `dialect` is that of --std, or null.
void countCodeLines(IncludeGraph &graph, const std::vector<CountedSource> &sources,
                    const QString &dialect);

} // namespace incmap
