#include "compare/provided.h"

#include "analysis/reach.h"
#include "base/text.h"

#include <QVarLengthArray>

namespace incmap {
namespace {

class LossFinder
{
public:
    LossFinder(const IncludeDifference &difference)
        : m_both(difference)
        , m_includes{m_both.levelled(Before), m_both.levelled(After)}
        , m_oldIncluders(m_includes[Before].reversed())
        , m_reach{BlockReach(m_includes[Before]), BlockReach(m_includes[After])}
        , m_isInDoubt(m_both.size())
    {
        for (const auto *changes :
             {&difference.includeChanges[Before], &difference.switched[Before]}) {
            for (const IncludeChange &change : *changes) {
                if (change.toFile != noFile)
                    m_removed.push_back({m_both.vertex(Before, change.fromFile),
                                         m_both.vertex(Before, change.toFile), &change});
            }
        }
        // Of two includes that led to a header, that of the higher file answers for it.
        std::ranges::sort(m_removed, {}, [this](const Removed &removed) {
            return std::tuple(-m_reach[After].componentOf(removed.from), removed.from, removed.to);
        });
        std::vector<int> incomplete;
        for (int vertex = 0; vertex < m_both.size(); ++vertex) {
            if (!m_both.fileAt(vertex).hidesNothing())
                incomplete.push_back(vertex);
        }
        for (const int vertex : m_includes[After].reversed().reachable(incomplete))
            m_isInDoubt[vertex] = true;
    }

    /// The vertices that reached a removed include.
    std::vector<int> suspects() const
    {
        return m_oldIncluders.reachable(endsOfRemoved(&Removed::from));
    }

    std::vector<LostHeaders> lossesOf(const std::vector<int> &files, Progress &progress)
    {
        const std::vector<std::vector<int>> lost = lostBy(files, progress);
        const std::vector<std::vector<int>> cuts = cutsBelow(files, progress);
        constexpr std::size_t parts = 8;
        std::vector<LostHeaders> losses(files.size());
        forEachInParallel(parts, progress, [&](std::size_t part) {
            std::vector<bool> isLost(m_both.size());
            for (std::size_t i = part; i < files.size() && !progress.isCancelled(); i += parts) {
                for (const int vertex : lost[i])
                    isLost[vertex] = true;
                losses[i] = lossOf(files[i], cuts[i], isLost);
                for (const int vertex : lost[i])
                    isLost[vertex] = false;
            }
        });
        return losses;
    }

private:
    struct Removed
    {
        int from = 0;
        int to = 0;
        const IncludeChange *change = nullptr;
    };

    std::vector<int> endsOfRemoved(int Removed::*end) const
    {
        std::vector<int> vertices(m_removed.size());
        std::ranges::transform(m_removed, vertices.begin(), end);
        return vertices;
    }

    void aimAt(std::span<const int> targets)
    {
        for (BlockReach &reach : m_reach)
            reach.aimAt(targets);
    }
    Bits lostTargetsOf(int file) const
    {
        return m_reach[Before][file].without(m_reach[After][file]);
    }

    std::vector<std::vector<int>> lostBy(const std::vector<int> &files, const Progress &progress)
    {
        const std::vector<int> behind = m_includes[Before].reachable(endsOfRemoved(&Removed::to));
        std::vector<std::vector<int>> lost(files.size());
        for (std::size_t first = 0; first < behind.size() && !progress.isCancelled();
             first += Bits::size) {
            aimAt(blockAt(behind, first));
            for (std::size_t i = 0; i < files.size(); ++i)
                lostTargetsOf(files[i]).forEach(
                    [&](int bit) { lost[i].push_back(behind[first + bit]); });
        }
        return lost;
    }

    /// For each file, the removed includes that led from something that it keeps to something that
    /// it has lost.
    std::vector<std::vector<int>> cutsBelow(const std::vector<int> &files, const Progress &progress)
    {
        const std::vector<int> includers = endsOfRemoved(&Removed::from);
        const std::vector<int> included = endsOfRemoved(&Removed::to);
        std::vector<std::vector<int>> cuts(files.size());
        std::vector<Bits> kept(files.size());
        for (std::size_t first = 0; first < m_removed.size() && !progress.isCancelled();
             first += Bits::size) {
            aimAt(blockAt(includers, first));
            for (std::size_t i = 0; i < files.size(); ++i)
                kept[i] = m_reach[Before][files[i]] & m_reach[After][files[i]];
            aimAt(blockAt(included, first));
            for (std::size_t i = 0; i < files.size(); ++i)
                (kept[i] & lostTargetsOf(files[i])).forEach([&](int bit) {
                    cuts[i].push_back(int(first) + bit);
                });
        }
        return cuts;
    }

    LostHeaders lossOf(FileId file, const std::vector<int> &cuts, std::vector<bool> &isLost) const
    {
        LostHeaders loss{.file = file, .name = m_both.nameOf(file), .certain = !m_isInDoubt[file]};
        loss.causes.reserve(cuts.size());
        for (const int cut : cuts) {
            const auto &[from, to, change] = m_removed[cut];
            QStringList headers = takeHeadersBehind(to, isLost);
            if (headers.isEmpty())
                continue;
            loss.count += int(headers.size());
            loss.certain = loss.certain && change->certain && !change->mayHoldThere;
            loss.causes.push_back(
                {from, change->from, change->to, std::move(headers), change->isSwitched});
        }
        std::ranges::stable_sort(loss.causes, std::greater(), [](const LostHeaders::Cause &cause) {
            return cause.headers.size();
        });
        return loss;
    }

    QStringList takeHeadersBehind(int start, std::vector<bool> &isLost) const
    {
        QVarLengthArray<int, 64> found;
        const auto visit = [&](int vertex) {
            if (isLost[vertex])
                found.push_back(vertex);
            isLost[vertex] = false;
        };
        visit(start);
        for (qsizetype i = 0; i < found.size(); ++i) {
            for (const Digraph::Arc &arc : m_includes[Before].from(found[i]))
                visit(arc.to);
        }
        std::ranges::sort(found, {}, [this](int vertex) {
            return std::tuple(m_both.fileAt(vertex).isProject(),
                              -std::ssize(m_oldIncluders.from(vertex)), vertex);
        });
        QStringList names;
        names.reserve(found.size());
        for (const int vertex : found) {
            if (!m_both.nameOf(vertex).isEmpty())
                names.append(m_both.nameOf(vertex));
        }
        return names;
    }

    const IncludeDifference &m_both;
    BothSides<Digraph> m_includes;
    Digraph m_oldIncluders;
    BothSides<BlockReach> m_reach;
    std::vector<Removed> m_removed;
    /// By vertex: it reaches a file whose includes are not all known.
    std::vector<bool> m_isInDoubt;
};

} // namespace

QStringList LostHeaders::headers(qsizetype most) const
{
    QStringList all;
    for (auto cause = causes.begin(); cause != causes.end() && all.size() < most; ++cause)
        all += cause->headers.mid(0, std::min(cause->headers.size(), most - all.size()));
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

std::vector<LostHeaders> headersNoLongerProvided(const IncludeDifference &difference,
                                                 const std::vector<bool> &isPublic,
                                                 Progress &progress)
{
    if (difference.includeChanges[Before].empty() && difference.switched[Before].empty())
        return {};
    LossFinder finder(difference);
    std::vector<int> files = finder.suspects();
    std::erase_if(files, [&](int file) {
        return file >= difference.graph(After).size() || !isPublic[file]
               || difference.files.counterpart[After][file] == noFile;
    });
    std::vector<LostHeaders> losses = finder.lossesOf(files, progress);
    std::erase_if(losses, [](const LostHeaders &loss) { return loss.count == 0; });
    std::ranges::sort(losses, {},
                      [](const LostHeaders &loss) { return std::pair(-loss.count, loss.name); });
    return losses;
}

} // namespace incmap
