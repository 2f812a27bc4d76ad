#pragma once

#include "base/patterns.h"
#include "graph/includegraph.h"

namespace incmap {

/// Says which files of a graph some patterns stand for.
class FileMatcher
{
public:
    /// `root` is the folder of the paths, seen from where the patterns were written.
    FileMatcher(const IncludeGraph &graph, const QString &root);

    /// A header that the project leaves out matches by its spelling, and by where it lies if that
    /// is known. On Windows it may be spelt in another case.
    Answer matches(const Patterns &patterns, FileId file) const;
    /// By FileId.
    std::vector<Answer> matching(const Patterns &patterns) const;
    /// By FileId, the innermost of these folders that holds the file; null for none.
    std::vector<QString> foldersAround(const Patterns &folders) const;
    /// Where the file lies; for a header from elsewhere, its spelling.
    QString pathOf(FileId file) const;
    bool seesWholeProject() const { return m_roots.first().isEmpty(); }

private:
    Answer matches(const Patterns &patterns, const Patterns &fromRoot, FileId file) const;

    const IncludeGraph &m_graph;
    std::vector<QString> m_paths;
    QStringList m_roots;
};

} // namespace incmap
