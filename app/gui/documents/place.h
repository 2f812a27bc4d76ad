#pragma once

#include "analysis/subgraph.h"
#include "gui/documents/sheet.h"

namespace incmap {

/// A page that was reached by a link in another.
struct PageLink
{
    SourcePtr source;
    std::string path;
    QString anchor;
};

/// One step of a document's history: all that Back restores.
struct Place
{
    ContentPtr content;
    /// Null on the summary of a comparison, and for a file that has no graph.
    SheetPtr sheet = {};
    int selection = -1;
    /// The file in hand when there is no sheet.
    FileRef file = {};
    std::optional<PageLink> page = {};

    bool isSummary() const { return !sheet && content->isComparison(); }
    /// The selected box's file, else the root's, else `file`.
    FileRef subject(Side side = After) const;
};

/// Where a document opens: a comparison's summary or only graph, a map, or a release's largest
/// include graph. `select` names a box to select, or a file whose graph to show.
Result<Place> firstPlace(const ContentPtr &content, const QString &select = {});

/// The graphs of that kind that a file has; both -1 if it has none in this content.
BothSides<int> graphsOfFile(const Content &content, const FileRef &file, GraphKind kind);

/// A file's own graph. It is loaded from the docs around the open map, or from `docsFolder`, if
/// the content does not hold it.
Result<Place> placeOfFile(const ContentPtr &content, const FileRef &file, GraphKind kind,
                          const QString &docsFolder, Progress &progress);

/// The same graph and selection as `old`, in content that was loaded anew.
Result<Place> samePlaceIn(const ContentPtr &content, const Place &old);

/// Where a side's pages and other maps may lie: its own docs first.
std::vector<SourcePtr> docsAround(const Release &release, const QString &docsFolder,
                                  const Progress &progress);

} // namespace incmap
