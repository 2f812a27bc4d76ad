#include "diff/filematch.h"

#include <QSet>

#include <map>

namespace incmap {
namespace {

bool isAbsolute(const QString &path)
{
    return path.startsWith(u'/') || path.mid(1, 2) == u":/";
}

/// The length of the longest run of whole components that both paths end with.
qsizetype commonTail(const QString &a, const QString &b)
{
    qsizetype tail = 0;
    for (qsizetype n = 1; n <= std::min(a.size(), b.size()) && a[a.size() - n] == b[b.size() - n];
         ++n) {
        const auto startsComponent = [n](const QString &path) {
            return n == path.size() || path[path.size() - n - 1] == u'/';
        };
        if (startsComponent(a) && startsComponent(b))
            tail = n;
    }
    return tail;
}

class Matcher
{
public:
    Matcher(const Release &before, const Release &after)
        : m_releases{&before, &after}
    {
        for (const Side side : {Before, After}) {
            const Catalog &catalog = m_releases[side]->catalog;
            m_match.counterpart[side].assign(catalog.fileCount(), noFile);
            for (FileId id = 0; id < catalog.fileCount(); ++id) {
                const DocFile &file = catalog.file(id);
                if (!file.name.isEmpty() && file.isResolved())
                    m_namesakes[baseName(file.name)][side].push_back(id);
                m_hasPaths[side] =
                    m_hasPaths[side] || (file.nameIsStated && file.name.contains(u'/'));
            }
        }
    }

    FileMatch match()
    {
        const Catalog &before = m_releases[Before]->catalog;
        for (FileId id = 0; id < before.fileCount(); ++id) {
            if (before.file(id).isResolved())
                continue;
            if (const FileId same = m_releases[After]->catalog.findUnresolved(before.file(id).name);
                same != noFile)
                pair(id, same);
        }
        findBuildPaths();
        for (BothSides<std::vector<FileId>> &group : m_namesakes) {
            pairEqualPaths(group);
            pairTheRest(group);
        }
        return std::move(m_match);
    }

private:
    const DocFile &file(Side side, FileId id) const { return m_releases[side]->catalog.file(id); }
    QString path(Side side, FileId id) const
    {
        return m_match.withoutBuildPath(side, file(side, id).name);
    }
    bool hasFullPath(Side side, FileId id) const
    {
        return m_hasPaths[side] && file(side, id).nameIsStated;
    }

    void pair(FileId before, FileId after)
    {
        m_match.counterpart[Before][before] = after;
        m_match.counterpart[After][after] = before;
    }

    /// Files with one name on each side vote on how the two trees are rooted.
    void findBuildPaths()
    {
        std::map<std::pair<QString, QString>, int> votes;
        int voters = 0;
        for (const BothSides<std::vector<FileId>> &group : std::as_const(m_namesakes)) {
            if (group[Before].size() != 1 || group[After].size() != 1
                || !hasFullPath(Before, group[Before][0]) || !hasFullPath(After, group[After][0])) {
                continue;
            }
            const QString &a = file(Before, group[Before][0]).name;
            const QString &b = file(After, group[After][0]).name;
            ++voters;
            if (a != b)
                ++votes[{a.chopped(commonTail(a, b)), b.chopped(commonTail(a, b))}];
            else if (isAbsolute(a))
                ++votes[{}];
        }
        const auto winner =
            std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; });
        if (winner == votes.end())
            return;
        const auto &[a, b] = winner->first;
        // Between relative paths only a change of STRIP_FROM_PATH is no move, and it shifts all.
        const bool allShifted =
            (a.isEmpty() || b.isEmpty()) && voters > 2 && winner->second * 10 >= voters * 9;
        if (isAbsolute(a) || isAbsolute(b) || allShifted)
            m_match.buildPath = {a, b};
    }

    void pairEqualPaths(BothSides<std::vector<FileId>> &group)
    {
        std::multimap<QString, FileId> after;
        for (const FileId id : group[After])
            after.emplace(path(After, id), id);
        for (const FileId id : group[Before]) {
            const auto [first, last] = after.equal_range(path(Before, id));
            if (first == last)
                continue;
            const auto same = std::find_if(first, last, [&](const auto &entry) {
                return file(After, entry.second).stem == file(Before, id).stem;
            });
            pair(id, (same == last ? first : same)->second);
            after.erase(same == last ? first : same);
        }
        for (const Side side : {Before, After})
            std::erase_if(group[side],
                          [&](FileId id) { return m_match.counterpart[side][id] != noFile; });
    }

    /// Whether one name is only the end of the other, because less is known on that side.
    bool mayBeSamePath(FileId before, FileId after) const
    {
        const QString a = path(Before, before);
        const QString b = path(After, after);
        return (!hasFullPath(After, after) && endsWithPath(a, b))
               || (!hasFullPath(Before, before) && endsWithPath(b, a));
    }

    QSet<QString> traitsOf(Side side, FileId id) const
    {
        const QStringList folders = directoryOf(path(side, id)).split(u'/', Qt::SkipEmptyParts);
        QSet<QString> traits(folders.begin(), folders.end());
        for (const Include &include : m_releases[side]->facts.files[id].includes) {
            if (include.isPresent())
                traits.insert(baseName(file(side, include.to).name));
        }
        return traits;
    }

    void pairTheRest(const BothSides<std::vector<FileId>> &group)
    {
        constexpr std::size_t mostPairs = 10'000;
        if (group[Before].size() * group[After].size() > mostPairs)
            return;
        std::vector<std::tuple<bool, double, FileId, FileId>> scored;
        for (const FileId before : group[Before]) {
            for (const FileId after : group[After]) {
                const QSet<QString> a = traitsOf(Before, before);
                const QSet<QString> b = traitsOf(After, after);
                const double likeness = double((a & b).size()) / double((a | b).size() + 1);
                const bool same = mayBeSamePath(before, after);
                if (same
                    || (file(Before, before).isDocumented() && file(After, after).isDocumented()))
                    scored.emplace_back(!same, -likeness, before, after);
            }
        }
        std::sort(scored.begin(), scored.end());
        for (const auto &[moved, likeness, before, after] : scored) {
            if (m_match.counterpart[Before][before] != noFile
                || m_match.counterpart[After][after] != noFile)
                continue;
            pair(before, after);
            if (moved)
                m_match.moved.push_back(before);
        }
    }

    BothSides<const Release *> m_releases;
    BothSides<bool> m_hasPaths{};
    QHash<QString, BothSides<std::vector<FileId>>> m_namesakes;
    FileMatch m_match;
};

} // namespace

FileMatch matchFiles(const Release &before, const Release &after)
{
    return Matcher(before, after).match();
}

} // namespace incmap
