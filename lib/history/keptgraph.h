#pragma once

#include "code/textedits.h"
#include "open/release.h"

#include <map>

namespace incmap {

/// Names a file in every release of a history, through its moves.
using Lineage = int;
/// A path that some file of a history has had, as an index into History::places.
using PathId = int;

/// One version of a file. Releases share it for as long as it does not change.
struct FileVersion
{
    /// Its includes lead to lineages, and not to files of one graph.
    File file;
    Lineage lineage = 0;
    /// -1 for what is no named file of the project.
    PathId place = -1;
    /// Its pages in docs, or its path among sources.
    DocFile pages = {};
    std::string sourcePath = {};

    bool operator==(const FileVersion &) const = default;
};

/// Null for a file that a release does not have.
using FilesByLineage = std::vector<const FileVersion *>;

/// What a history keeps of a release: its include graph, with no map and no text.
class KeptGraph
{
public:
    KeptGraph() = default;
    /// `lineages` and `places` go by FileId. What is as in `earlier` is shared with that.
    KeptGraph(const Release &release, const std::vector<Lineage> &lineages,
              const std::vector<PathId> &places, const KeptGraph &earlier);

    /// For the next release, if only the text of these files changed. They go by FileId.
    KeptGraph withEdits(const Release &release, const std::map<FileId, const TextEdit *> &edits,
                        const ByLanguage<bool> &languages) const;

    /// By FileId.
    const std::vector<std::shared_ptr<const FileVersion>> &files() const { return m_files; }
    /// What its include graph says of the release as a whole.
    const IncludeGraph &withoutFiles() const { return m_rest.graph; }
    /// For questions that run through many releases. This graph must outlive the result.
    FilesByLineage byLineage(int lineageCount) const;
    /// The release again, with the same FileIds. `source` is read only for its pages.
    Release rebuild(const FileTreePtr &source) const;

private:
    /// By lineage, the FileId or noFile. It ends with the last lineage that is here.
    std::vector<FileId> idsByLineage() const;

    std::vector<std::shared_ptr<const FileVersion>> m_files;
    /// All but the files and their source.
    Release m_rest;
    bool m_hasPages = false;
};

} // namespace incmap
