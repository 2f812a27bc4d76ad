#pragma once

#include "recovery/facts.h"
#include "release/drawing.h"
#include "sources/input.h"

namespace incmap {

/// Docs as they were loaded: a whole release, one side of a patch, or one map with as much of its
/// folder as it needs. Immutable once loaded, so it can be shared between threads.
struct Release
{
    Input input;
    Catalog catalog;
    std::vector<Drawing> drawings; ///< Indexed as the catalog's graphs are.
    IncludeFacts facts;
    /// The graphs that were asked for and could be read, by file name.
    std::vector<int> graphs;
    /// Files that could not be read, and warnings about others.
    std::vector<Problem> problems;
    /// One of the problems hides a file whose name is not known.
    bool lostUnknownFile = false;
    QString project;
    QString version;

    /// Every file of the docs was read, so one that is not in the catalog does not exist.
    bool isWhole() const { return input.file.empty() && input.source->listsEverything(); }
    /// "Tern 2.0" where the pages say so, else the path.
    QString title() const;
    /// The documented files that `text` names: by path, else by the end of the path.
    std::vector<FileId> findFiles(const QString &text) const;
};

using ReleasePtr = std::shared_ptr<const Release>;

struct LoadOptions
{
    /// Ignore everything beside the file.
    bool alone = false;
    /// Keep the maps' text, without which a graph has no ids, links or titles.
    bool keepText = true;
};

/// A file that cannot be read is an error if it was asked for by name, and otherwise a listed
/// problem.
Result<ReleasePtr> loadRelease(const Input &input, const LoadOptions &options, Progress &progress);

enum class Detail {
    /// Boxes, names and edges, from the cheapest source that proves them.
    Structure,
    /// Also ids, links, titles and curves, from the best source there is.
    Full,
};

/// One of the release's graphs. May read its picture, so keep it off the UI thread.
Graph graphOf(const Release &release, int index, Detail detail = Detail::Full);

/// The same graph from its own file only, as if nothing lay beside it.
Graph graphAlone(const Release &release, int index);

} // namespace incmap
