#include "doxygen/neededmaps.h"

#include "doxygen/entries.h"

#include <QSet>

#include <map>

namespace incmap {
namespace {

/// A title can blur where a path with a space starts.
bool isNamedBeyondDoubt(const DocFile &file)
{
    return file.nameIsStated && !file.name.contains(u' ');
}

/// By file: whether the pages give all its includes.
std::vector<bool> filesWithLists(const PageReader &reader, const Catalog &catalog)
{
    std::vector<bool> isListed(catalog.fileCount());
    for (const FilePage &page : reader.pages) {
        // Only a map can tell which lines of a listing Doxygen followed.
        if (page.includes.empty()
                ? !page.includesMacro && catalog.file(page.file).graph(GraphKind::Includes) < 0
                : page.form == FilePage::Form::Page)
            isListed[page.file] = true;
    }
    return isListed;
}

std::vector<int> graphsOfPagesInDoubt(const PageReader &reader, const Catalog &catalog,
                                      const std::vector<bool> &isListed)
{
    const auto nameOf = [](const QString &path) {
        return QStringView(path).mid(path.lastIndexOf(u'/') + 1);
    };
    // Doxygen links a name that only one file has, if that is documented and it finds it.
    QHash<QStringView, bool> mayBeUnlinked;
    QSet<QString> paths;
    for (const DocFile &file : catalog.files()) {
        mayBeUnlinked.insert(nameOf(file.name),
                             file.page.empty() || mayBeUnlinked.contains(nameOf(file.name)));
        if (file.nameIsStated && file.name.contains(u'/'))
            paths.insert(file.name);
    }
    const auto isOpen = [&](const DocFile &includer, const ListedInclude &entry) {
        // A name in quotes is looked for beside its includer first.
        return mayBeUnlinked.value(nameOf(entry.spelling))
               && (entry.angled
                   || !paths.contains(directoryOf(includer.name) + u'/' + entry.spelling));
    };
    std::vector<int> needed;
    for (const FilePage &page : reader.pages) {
        const DocFile &file = catalog.file(page.file);
        bool isInDoubt = !isListed[page.file] || !isNamedBeyondDoubt(file);
        for (std::size_t i = 0; i < page.includes.size() && !isInDoubt; ++i) {
            const FileId to = page.links[i];
            isInDoubt = to == noFile ? isOpen(file, page.includes[i])
                                     : catalog.file(to).isProject() && !isListed[to];
        }
        if (const int graph = file.graph(GraphKind::Includes); isInDoubt && graph >= 0)
            needed.push_back(graph);
    }
    std::ranges::sort(needed);
    return needed;
}

/// An undocumented header with no listing is in the lists but in no graph. So one graph for each
/// header that may be such a file tells whether it is; that with the fewest includes is the
/// smallest.
std::vector<int> graphsThatTellHiddenHeaders(const PageReader &reader, Catalog catalog)
{
    const std::vector<ParsedGraphFile> unread(catalog.graphs().size());
    IncludeBeliefs beliefs;
    EntryResolver resolver(reader, unread, catalog, beliefs);
    std::map<FileId, std::pair<std::size_t, int>> smallest;
    for (const FilePage &page : reader.pages) {
        const std::pair candidate(page.includes.size(),
                                  catalog.file(page.file).graph(GraphKind::Includes));
        for (const EntryResolver::Resolved &entry : resolver.resolve(page)) {
            if (candidate.second >= 0 && beliefs.files[entry.to].mayBeHidden) {
                auto &best = smallest.try_emplace(entry.to, candidate).first->second;
                best = std::min(best, candidate);
            }
        }
    }
    std::vector<int> graphs;
    graphs.reserve(smallest.size());
    for (const auto &[header, best] : smallest)
        graphs.push_back(best.second);
    return graphs;
}

} // namespace

std::optional<std::vector<int>> mapsThatPagesNeed(const PageReader &reader, const Catalog &catalog)
{
    if (!reader.showsLists())
        return std::nullopt;
    const std::vector<bool> isListed = filesWithLists(reader, catalog);
    for (FileId id = 0; id < catalog.fileCount(); ++id) {
        const DocFile &file = catalog.file(id);
        if (file.isProject() && !(isListed[id] && isNamedBeyondDoubt(file)))
            return std::nullopt;
    }
    return graphsOfPagesInDoubt(reader, catalog, isListed);
}

std::vector<int> mapsWorthFetching(const PageReader &reader, const Catalog &catalog)
{
    std::vector<int> graphs =
        graphsOfPagesInDoubt(reader, catalog, filesWithLists(reader, catalog));
    std::ranges::move(graphsThatTellHiddenHeaders(reader, catalog), std::back_inserter(graphs));
    std::ranges::sort(graphs);
    graphs.erase(std::ranges::unique(graphs).begin(), graphs.end());
    return graphs;
}

} // namespace incmap
