#pragma once

#include "doxygen/docsindex.h"
#include "edit/check.h"
#include "gui/documents/underlay.h"
#include "gui/editing/origin.h"

namespace incmap {

/// What the reader and the checks make of an edited map, as if it were saved where it lies.
struct EditAnalysis
{
    EditableMap map;
    FileGraph graph;
    std::vector<Finding> findings;
    /// Those of the docs around it.
    QStringList pages;
    std::shared_ptr<const DocsIndex> docs;
    /// Boxes have only moved since the analysis before, so the graph is what sketchGraph() gave.
    bool isAsSketched = false;
};

using EditAnalysisPtr = std::shared_ptr<const EditAnalysis>;

/// These two read from disk, so keep them off the UI thread. `first` and `latest` are earlier
/// analyses, or null. Since moving a box changes no include, the docs are read again only if the
/// boxes or their links have changed since `latest`.
EditAnalysisPtr analyzeEdit(const EditOrigin &origin, const EditableMap &map,
                            const EditAnalysis *first, const EditAnalysis *latest,
                            Progress &progress);
Underlay loadBackdrop(const EditOrigin &origin, Progress &progress);

/// The graph of `map` at once, with the names, and the includes that it does not store, taken from
/// the `latest` reading. Boxes that the reader can no longer name keep their names from the
/// `first`. Both are null until one has arrived.
FileGraph sketchGraph(const EditableMap &map, const EditAnalysis *first,
                      const EditAnalysis *latest);

} // namespace incmap
