#include "analysis/filematcher.h"

#include "base/text.h"

namespace incmap {

FileMatcher::FileMatcher(const IncludeGraph &graph, const QString &root)
    : m_graph(graph)
    , m_roots{root}
{
    // Docs can give every path from the top of the disk on which they were built.
    std::optional<QString> shared;
    for (const File &file : graph.files) {
        const QString &path = m_paths.emplace_back(file.placed(file.path));
        if (!file.isProject() || !isAbsolutePath(path))
            continue;
        for (shared = shared.value_or(directoryOf(path));
             !shared->isEmpty() && !liesIn(path, *shared);)
            shared = directoryOf(*shared);
    }
    if (!shared || shared->isEmpty())
        return;
    m_roots = {QString(), baseName(*shared)};
    for (QString &path : m_paths)
        path.remove(0, liesIn(path, *shared) ? shared->size() + 1 : 0);
}

Answer FileMatcher::matches(const Patterns &patterns, FileId file) const
{
    return matches(patterns, patterns.seenFrom(m_roots), file);
}

std::vector<Answer> FileMatcher::matching(const Patterns &patterns) const
{
    const Patterns fromRoot = patterns.seenFrom(m_roots);
    std::vector<Answer> answers(m_paths.size());
    for (FileId id = 0; id < m_graph.size(); ++id)
        answers[id] = matches(patterns, fromRoot, id);
    return answers;
}

Answer FileMatcher::matches(const Patterns &patterns, const Patterns &fromRoot, FileId file) const
{
    const QStringList &places = m_graph.files[file].foundAt;
    const auto leftOut = std::ranges::count_if(
        places, [&](const QString &path) { return fromRoot.leavesOut(path); });
    // A spelling does not lie below the root.
    const Patterns &own = m_graph.files[file].isOutside() ? patterns : fromRoot;
    if (own.matches(m_paths[file]))
        return leftOut == 0               ? Answer::Yes
               : leftOut == places.size() ? Answer::No
                                          : Answer::NotKnown;
    if (!m_graph.files[file].isOutside() || own.leavesOut(m_paths[file]))
        return Answer::No;
    if (!m_graph.files[file].isLeftOutFile())
        return m_paths[file].endsWith(u".h", Qt::CaseInsensitive)
                       && patterns.globs().contains(m_paths[file], Qt::CaseInsensitive)
                   ? Answer::NotKnown
                   : Answer::No;
    const auto count =
        std::ranges::count_if(places, [&](const QString &path) { return fromRoot.matches(path); });
    return count == 0 ? Answer::No : count == places.size() ? Answer::Yes : Answer::NotKnown;
}

std::vector<QString> FileMatcher::foldersAround(const Patterns &folders) const
{
    const Patterns fromRoot = folders.seenFrom(m_roots);
    // Null for a folder that lies in none.
    QHash<QString, QString> known{{QString(), QString()}};
    std::vector<QString> around(m_paths.size());
    for (FileId id = 0; id < m_graph.size(); ++id) {
        const File &file = m_graph.files[id];
        if (file.isOutside() && !file.isLeftOutFile())
            continue;
        QStringList open;
        QString folder = directoryOf(pathOf(id));
        for (; !known.contains(folder); folder = directoryOf(folder))
            open << folder;
        for (around[id] = known.value(folder); !open.isEmpty();
             known.insert(open.takeLast(), around[id])) {
            if (fromRoot.leavesOut(open.last()))
                around[id].clear();
            else if (fromRoot.matches(open.last()))
                around[id] = open.last();
        }
        if (fromRoot.leavesOut(pathOf(id)))
            around[id].clear();
    }
    return around;
}

QString FileMatcher::pathOf(FileId file) const
{
    const QStringList &places = m_graph.files[file].foundAt;
    const auto place = std::ranges::find_if_not(places, &QString::isEmpty);
    return place == places.end() ? m_paths[file] : *place;
}

} // namespace incmap
