#include "compare/provided.h"

#include "base/text.h"
#include "compare/unitedgraphs.h"

#include <map>

namespace incmap {
namespace {

class LossFinder
{
public:
    LossFinder(const GraphPair &graphs, const GraphDifference &difference)
        : m_graphs(graphs)
        , m_both(graphs, difference)
        , m_includes{m_both.levelled(Before), m_both.levelled(After)}
        , m_oldIncluders(m_includes[Before].reversed())
    {
        for (const auto *changes :
             {&difference.includeChanges[Before], &difference.switched[Before]}) {
            for (const IncludeChange &change : *changes)
                m_removed.emplace(std::pair(m_both.vertex(Before, change.fromFile),
                                            m_both.vertex(Before, change.toFile)),
                                  &change);
        }
    }

    /// The vertices that reached a removed include.
    std::vector<int> suspects() const
    {
        std::vector<int> includers;
        includers.reserve(m_removed.size());
        for (const auto &entry : m_removed)
            includers.push_back(entry.first.first);
        return m_oldIncluders.reachable(includers);
    }

    LostHeaders lossOf(FileId file) const
    {
        LostHeaders loss{file, m_both.nameOf(file)};
        std::vector<bool> isSeen(m_both.size());
        const std::vector<int> kept = m_includes[After].reachable(file);
        for (const int vertex : kept) {
            isSeen[vertex] = true;
            loss.certain = loss.certain && fileAt(vertex).hidesNothing();
        }
        std::vector<bool> wasReached(m_both.size());
        for (const int vertex : m_includes[Before].reachable(file))
            wasReached[vertex] = true;

        // What is lost lay behind an include from something that is kept.
        for (const int from : kept) {
            for (auto removed = m_removed.lower_bound({from, 0});
                 wasReached[from] && removed != m_removed.end() && removed->first.first == from;
                 ++removed) {
                const QStringList headers = takeHeadersBehind(removed->first.second, isSeen);
                if (headers.isEmpty())
                    continue;
                loss.causes.push_back({from, removed->second->from, removed->second->to, headers});
                loss.count += int(headers.size());
                loss.certain = loss.certain && removed->second->certain;
            }
        }
        std::ranges::stable_sort(loss.causes, std::greater(), [](const LostHeaders::Cause &cause) {
            return cause.headers.size();
        });
        return loss;
    }

private:
    const File &fileAt(int vertex) const
    {
        const auto [side, file] = m_both.fileOf(vertex);
        return m_graphs[side]->files[file];
    }

    QStringList takeHeadersBehind(int start, std::vector<bool> &isSeen) const
    {
        std::vector<int> found;
        const auto visit = [&](int vertex) {
            if (!isSeen[vertex])
                found.push_back(vertex);
            isSeen[vertex] = true;
        };
        visit(start);
        for (std::size_t i = 0; i < found.size(); ++i) {
            for (const Digraph::Arc &arc : m_includes[Before].from(found[i]))
                visit(arc.to);
        }
        std::ranges::sort(found, {}, [this](int vertex) {
            return std::tuple(fileAt(vertex).isProject(), -std::ssize(m_oldIncluders.from(vertex)),
                              vertex);
        });
        QStringList names;
        for (const int vertex : found) {
            if (!m_both.nameOf(vertex).isEmpty())
                names.append(m_both.nameOf(vertex));
        }
        return names;
    }

    GraphPair m_graphs;
    UnitedGraphs m_both;
    BothSides<Digraph> m_includes;
    Digraph m_oldIncluders;
    std::map<std::pair<int, int>, const IncludeChange *> m_removed;
};

} // namespace

QStringList LostHeaders::headers() const
{
    QStringList all;
    for (const Cause &cause : causes)
        all += cause.headers;
    return all;
}

std::vector<bool> publicHeadersAmong(const std::vector<QString> &paths, const QString &buildFolder)
{
    std::vector<bool> headers;
    std::vector<bool> exported;
    for (const QString &path : paths) {
        const QStringList folders =
            directoryOf(buildFolder.isEmpty() ? path : path.mid(buildFolder.size() + 1))
                .split(u'/')
                .mid(0, 2);
        headers.push_back(!isSourceFile(path));
        exported.push_back(headers.back() && folders.contains(u"include"));
    }
    return std::ranges::count(exported, true) > 0 ? exported : headers;
}

std::vector<LostHeaders> headersNoLongerProvided(const GraphPair &graphs,
                                                 const GraphDifference &difference,
                                                 const std::vector<bool> &isPublic,
                                                 Progress &progress)
{
    if (difference.includeChanges[Before].empty() && difference.switched[Before].empty())
        return {};
    const LossFinder finder(graphs, difference);
    std::vector<int> files = finder.suspects();
    std::erase_if(files, [&](int file) {
        return file >= graphs[After]->size() || !isPublic[file]
               || difference.files.counterpart[After][file] == noFile;
    });
    std::vector<LostHeaders> losses(files.size());
    forEachInParallel(files.size(), progress,
                      [&](std::size_t i) { losses[i] = finder.lossOf(files[i]); });
    std::erase_if(losses, [](const LostHeaders &loss) { return loss.count == 0; });
    std::ranges::sort(losses, {},
                      [](const LostHeaders &loss) { return std::pair(-loss.count, loss.name); });
    return losses;
}

} // namespace incmap
