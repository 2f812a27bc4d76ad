#include "recovery/pages.h"

#include "model/intmap.h"

#include <QMultiHash>

namespace incmap {
namespace {

/// Doxygen often leaves the entry of an undocumented file unlinked, though its graphs link it.
class EntryResolver
{
public:
    explicit EntryResolver(Catalog &catalog)
        : m_catalog(catalog)
    {
        for (FileId id = 0; id < catalog.fileCount(); ++id) {
            const DocFile &file = catalog.file(id);
            if (file.isResolved() && file.page.empty() && !file.name.isEmpty())
                m_pageless.insert(baseName(file.name), id);
        }
    }

    FileId resolve(const ListedInclude &include, std::string_view page, const Outline *graph)
    {
        if (!include.href.empty()) {
            const Destination target = destinationOf(parseLink(include.href), page);
            const FileId id = m_catalog.addFile(target.stem, target.external || include.external);
            m_catalog.hintName(id, include.spelling);
            return id;
        }
        const QString spelling =
            fromUtf8(cleanPath(include.spelling.toStdString())).remove(QStringLiteral("../"));
        std::vector<FileId> candidates;
        const auto [first, last] = m_pageless.equal_range(baseName(spelling));
        for (auto it = first; it != last; ++it) {
            const QString &name = m_catalog.file(*it).name;
            const auto shows = [id = *it](const Box &box) { return box.file == id; };
            if ((endsWithPath(name, spelling) || endsWithPath(spelling, name))
                && (!graph || std::any_of(graph->boxes.begin(), graph->boxes.end(), shows))) {
                candidates.push_back(*it);
            }
        }
        return candidates.size() == 1 ? candidates.front()
                                      : m_catalog.addUnresolved(include.spelling);
    }

private:
    Catalog &m_catalog;
    QMultiHash<QString, FileId> m_pageless;
};

} // namespace

void coverFiles(const Catalog &catalog, IncludeFacts &facts)
{
    for (auto id = FileId(facts.files.size()); id < catalog.fileCount(); ++id) {
        FileFacts &file = facts.files.emplace_back();
        file.unresolved = !catalog.file(id).isResolved();
        file.external = catalog.file(id).origin == DocFile::Origin::External;
    }
}

void learnFromPages(const std::vector<FilePage> &pages,
                    const std::function<const Outline *(int graph)> &outlineOf, Catalog &catalog,
                    IncludeFacts &facts)
{
    // SHOW_INCLUDE_FILES=NO leaves every list empty.
    const bool listsAreShown = std::any_of(pages.begin(), pages.end(), [](const FilePage &page) {
        return page.form == FilePage::Form::Page && !page.includes.empty();
    });
    EntryResolver resolver(catalog);
    for (const FilePage &page : pages) {
        const int ownGraph = catalog.file(page.file).graph(GraphKind::Includes);
        if (page.form == FilePage::Form::Page && page.includes.empty()
            && (!listsAreShown || ownGraph >= 0)) {
            continue;
        }
        const Outline *graph = ownGraph >= 0 ? outlineOf(ownGraph) : nullptr;
        const std::string from = page.form == FilePage::Form::Listing
                                     ? catalog.file(page.file).listing
                                     : catalog.file(page.file).page;
        std::vector<FileId> inOrder;
        std::vector<Include> includes;
        IntMap seen(page.includes.size());
        for (const ListedInclude &entry : page.includes) {
            const FileId to = resolver.resolve(
                entry, from, graph && graph->root >= 0 && !graph->partial ? graph : nullptr);
            if (seen.insert(to, 0))
                inOrder.push_back(to);
            includes.push_back(
                {to, entry.conditional ? Belief::Likely : Belief::Certain, Evidence::Pages});
        }
        coverFiles(catalog, facts);
        facts.merge(page.file, includes);
        FileFacts &file = facts.files[page.file];
        if (page.form == FilePage::Form::Excerpt) {
            file.excerpt = std::move(inOrder);
        } else {
            file.inOrder = std::move(inOrder);
            file.coverage = Coverage::All;
        }
    }
    coverFiles(catalog, facts);
}

} // namespace incmap
