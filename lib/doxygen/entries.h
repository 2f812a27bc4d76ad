#pragma once

#include "doxygen/beliefs.h"
#include "doxygen/filepages.h"
#include "doxygen/graphfiles.h"

#include <QSet>

namespace incmap {

/// Finds the files of #include lines that have no link. Doxygen leaves out the link to a file that
/// is undocumented or has namesakes, just as it does for a system header.
class EntryResolver
{
public:
    /// All arguments must outlive this.
    EntryResolver(const PageReader &reader, const std::vector<ParsedGraphFile> &parsed,
                  Catalog &catalog, IncludeBeliefs &beliefs);

    struct Resolved
    {
        FileId to = noFile;
        bool certain = true;
        /// When `to` is only a spelling: the files that it may mean.
        std::vector<FileId> candidates = {};
    };

    /// One for each of the page's includes. The beliefs then cover every file.
    std::vector<Resolved> resolve(const FilePage &page);

private:
    std::vector<FileId> filesNamed(const QString &spelling) const;
    FileId fileBeside(FileId includer, const ListedInclude &entry,
                      std::vector<FileId> candidates) const;
    std::optional<Resolved> findUnlinked(const FilePage &page, const ListedInclude &entry,
                                         const std::optional<QSet<FileId>> &shown) const;
    Resolved unresolved(const ListedInclude &entry, std::vector<FileId> candidates);
    std::optional<QSet<FileId>> shownBelowRoot(FileId file) const;

    const std::vector<ParsedGraphFile> &m_parsed;
    Catalog &m_catalog;
    IncludeBeliefs &m_beliefs;
    QMultiHash<QString, FileId> m_byName;
    bool m_listsHeaders;
    bool m_listsSources;
    /// How the project's own headers begin between angle brackets: "net/", or "" for no folder.
    QSet<QString> m_ownStarts;
};

/// Sizes the beliefs to the catalog.
void coverFiles(const Catalog &catalog, IncludeBeliefs &beliefs);

} // namespace incmap
