#include "doxygen/neededmaps.h"

#include <QSet>

namespace incmap {
namespace {

/// A title can blur where a path with a space starts.
bool isNamedBeyondDoubt(const DocFile &file)
{
    return file.nameIsStated && !file.name.contains(u' ');
}

} // namespace

std::optional<std::vector<int>> mapsThatPagesNeed(const PageReader &reader, const Catalog &catalog)
{
    if (!reader.showsLists())
        return std::nullopt;
    std::vector<bool> isListed(catalog.fileCount());
    for (const FilePage &page : reader.pages) {
        // Only a map can tell which lines of a listing Doxygen followed.
        if (page.includes.empty()
                ? !page.includesMacro && catalog.file(page.file).graph(GraphKind::Includes) < 0
                : page.form == FilePage::Form::Page)
            isListed[page.file] = true;
    }
    const auto nameOf = [](const QString &path) {
        return QStringView(path).mid(path.lastIndexOf(u'/') + 1);
    };
    QSet<QStringView> names;
    for (FileId id = 0; id < catalog.fileCount(); ++id) {
        const DocFile &file = catalog.file(id);
        if (file.isProject() && !(isListed[id] && isNamedBeyondDoubt(file)))
            return std::nullopt;
        names.insert(nameOf(file.name));
    }
    std::vector<int> needed;
    for (const FilePage &page : reader.pages) {
        bool isInDoubt = false;
        for (std::size_t i = 0; i < page.includes.size(); ++i)
            isInDoubt =
                isInDoubt
                || (page.links[i] == noFile && names.contains(nameOf(page.includes[i].spelling)));
        if (const int graph = catalog.file(page.file).graph(GraphKind::Includes);
            isInDoubt && graph >= 0)
            needed.push_back(graph);
    }
    std::ranges::sort(needed);
    return needed;
}

} // namespace incmap
