#include "compare/provided.h"

#include "base/text.h"
#include "compare/lossfinder.h"
#include "graph/standardheaders.h"
#include "graph/standardtable.h"

#include <QSet>

namespace incmap {
namespace {

using Lists = LossFinder::Lists;

std::vector<int> wantedAmong(std::vector<int> files, const IncludeDifference &difference,
                             const std::vector<bool> &isWanted)
{
    std::erase_if(files, [&](int file) {
        return file >= difference.graph(After).size() || !isWanted[file]
               || difference.files.counterpart[After][file] == noFile;
    });
    return files;
}

/// By vertex: it reaches a file whose includes are not all known. One such is a new header in a
/// folder of the project that was not read, as when Doxygen's patterns leave it out.
std::vector<bool> whoMayReachMore(const IncludeDifference &difference)
{
    QSet<QString> ownFolders;
    for (const File &file : difference.graph(After).files) {
        if (file.isProject())
            ownFolders << baseName(directoryOf(file.path));
    }
    std::vector<int> incomplete;
    for (int vertex = 0; vertex < difference.size(); ++vertex) {
        const File &file = difference.fileAt(vertex);
        const bool isNewAndUnread = !file.isProject() && file.path.contains(u'/')
                                    && difference.bothOf(difference.refOf(vertex))[Before] == noFile
                                    && ownFolders.contains(file.path.section(u'/', 0, 0));
        if (!file.hidesNothing() || isNewAndUnread)
            incomplete.push_back(vertex);
    }
    std::vector<bool> isInDoubt(difference.size());
    for (const int vertex : incomplete.empty()
                                ? incomplete
                                : difference.levelled(After).reversed().reachable(incomplete))
        isInDoubt[vertex] = true;
    return isInDoubt;
}

std::vector<LostHeaders> ranked(std::vector<LostHeaders> losses)
{
    std::erase_if(losses, [](const LostHeaders &loss) { return loss.count == 0; });
    std::ranges::sort(losses, {}, [](const LostHeaders &loss) {
        return std::tuple(!loss.certain, !loss.isConditional, -loss.count, loss.name);
    });
    return losses;
}

Lists without(Lists lists, const Lists &others)
{
    for (std::size_t i = 0; i < lists.size(); ++i)
        std::erase_if(lists[i],
                      [&](int vertex) { return std::ranges::binary_search(others[i], vertex); });
    return lists;
}

/// Asks the same question of several readings of both sides, from the most lenient to the
/// strictest.
class UpgradeJudge
{
public:
    UpgradeJudge(const IncludeDifference &difference, const std::vector<bool> &isPublic,
                 Progress &progress)
        : m_both(difference)
        , m_isPublic(isPublic)
        , m_progress(progress)
        , m_language(difference.graph(After).dialects.ofHeaders)
    {
        for (int vertex = 0; vertex < m_both.size(); ++vertex) {
            if (const File &file = m_both.fileAt(vertex); !file.isProject())
                m_outside.insert(file.path, vertex);
        }
        for (const auto &[name, vertex] : m_outside.asKeyValueRange()) {
            if (const int twin = m_outside.value(name.mid(1) + QLatin1String(".h"), -1);
                twin >= 0 && name.startsWith(u'c') && isStandardHeader(name))
                m_twins.emplace_back(vertex, twin);
        }
    }

    std::vector<LostHeaders> losses()
    {
        const IncludeTest any = [](const Include &) { return true; };
        const IncludeTest always = std::not_fn(&Include::isConditional);
        const IncludeTest lives = [this](const Include &include) {
            return !include.isDead[m_language];
        };

        LossFinder outOfReach(m_both,
                              {graphOf(Before, any, m_twins), graphOf(After, any, m_twins)});
        m_files = wantedAmong(outOfReach.suspects(), m_both, m_isPublic);
        LossFinder notAlways(m_both,
                             {graphOf(Before, always, m_twins), graphOf(After, always, m_twins)});
        LossFinder notHere(m_both,
                           {graphOf(Before, lives, m_twins), graphOf(After, lives, m_twins)});
        for (const LossFinder *finder : {&notAlways, &notHere})
            std::ranges::copy(wantedAmong(finder->suspects(), m_both, m_isPublic),
                              std::back_inserter(m_files));
        std::ranges::sort(m_files);
        m_files.erase(std::ranges::unique(m_files).begin(), m_files.end());

        const Lists gone = outOfReach.lostBy(m_files, m_progress);
        Lists sure =
            LossFinder(m_both, {graphOf(Before, always, {}), graphOf(After, any, otherWays())})
                .lostBy(m_files, m_progress);
        const std::vector<bool> isInDoubt = whoMayReachMore(m_both);
        for (std::size_t i = 0; i < m_files.size(); ++i)
            sure[i].resize(isInDoubt[m_files[i]] ? 0 : sure[i].size());
        add(outOfReach.explain(m_files, gone, sure, m_progress), Answer::Yes);
        add(outOfReach.explain(m_files, gone, without(gone, sure), m_progress), Answer::No);

        const Lists switched = notAlways.lostBy(m_files, m_progress);
        add(notAlways.explain(m_files, switched, without(switched, gone), m_progress),
            Answer::NotKnown);
        const Lists dead = notHere.lostBy(m_files, m_progress);
        add(notHere.explain(m_files, dead, without(without(dead, gone), switched), m_progress),
            Answer::NotKnown);

        std::vector<LostHeaders> all;
        for (auto &[key, loss] : m_losses) {
            std::ranges::stable_sort(
                loss.causes, std::greater(),
                [](const LostHeaders::Cause &cause) { return cause.headers.size(); });
            all.push_back(std::move(loss));
        }
        return all;
    }

private:
    /// It has one more vertex, for otherWays().
    Digraph graphOf(Side side, const IncludeTest &keeps, const Digraph::Pairs &more) const
    {
        Digraph::Pairs pairs = m_both.levelledWhere(side, keeps);
        // A twin that only After has is no loss.
        if (side == After)
            pairs.insert(pairs.end(), more.begin(), more.end());
        return {m_both.size() + 1, pairs};
    }

    /// How a standard header may still arrive: through its twin, through another by the table, or
    /// through any header of another library.
    Digraph::Pairs otherWays() const
    {
        const StandardTable &table = standardTable(m_both.graph(After).dialects.names[m_language]);
        const int anyStandardHeader = m_both.size();
        Digraph::Pairs pairs;
        Digraph::Pairs ownParts;
        std::vector<bool> isOfOtherLibrary(m_both.size());
        for (const auto &[cpp, c] : m_twins)
            pairs.insert(pairs.end(), {{cpp, c}, {c, cpp}});
        for (const auto &[name, vertex] : m_outside.asKeyValueRange()) {
            const auto parts = table.headers.constFind(name);
            if (parts != table.headers.cend())
                ownParts.emplace_back(vertex, parts->front());
            if (parts != table.headers.cend() || isStandardHeader(name))
                pairs.emplace_back(anyStandardHeader, vertex);
            else
                isOfOtherLibrary[vertex] = true;
        }
        for (const auto &[from, to] : m_both.levelledWhere(
                 After, [this](const Include &include) { return !include.isDead[m_language]; })) {
            if (isOfOtherLibrary[to])
                pairs.emplace_back(from, anyStandardHeader);
        }
        for (const auto &[through, ignored] : ownParts) {
            const std::vector<bool> isRead = table.partsReadBy({m_both.fileAt(through).path});
            for (const auto &[header, part] : ownParts) {
                if (isRead[part])
                    pairs.emplace_back(through, header);
            }
        }
        return pairs;
    }

    /// `isSure` is NotKnown for what is now conditional. In docs, that is what Doxygen now skips.
    void add(std::vector<LostHeaders> found, Answer isSure)
    {
        for (LostHeaders &loss : found) {
            for (LostHeaders::Cause &cause : loss.causes) {
                const bool isConditional = isSure == Answer::NotKnown || cause.isSwitched;
                const bool certain = isSure == Answer::Yes && !isConditional && cause.certain;
                LostHeaders &entry =
                    m_losses
                        .try_emplace(
                            {loss.file, certain, isConditional},
                            LostHeaders{loss.file, loss.name, {}, 0, certain, isConditional})
                        .first->second;
                entry.count += int(cause.headers.size());
                entry.causes.push_back(std::move(cause));
            }
        }
    }

    const IncludeDifference &m_both;
    const std::vector<bool> &m_isPublic;
    Progress &m_progress;
    Language m_language;
    /// The vertices of outside headers, by their spelling.
    QHash<QString, int> m_outside;
    /// From <cstdio> to <stdio.h>.
    Digraph::Pairs m_twins;
    std::vector<int> m_files;
    std::map<std::tuple<FileId, bool, bool>, LostHeaders> m_losses;
};

} // namespace

QStringList LostHeaders::headers(qsizetype most) const
{
    QStringList all;
    for (auto cause = causes.begin(); cause != causes.end() && all.size() < most; ++cause)
        all += cause->headers.mid(0, std::min(cause->headers.size(), most - all.size()));
    return all;
}

std::vector<LostHeaders> headersOutOfReach(const IncludeDifference &difference,
                                           const std::vector<bool> &isWanted, Progress &progress)
{
    LossFinder finder(difference, {difference.levelled(Before), difference.levelled(After)});
    const std::vector<int> files = wantedAmong(finder.suspects(), difference, isWanted);
    const Lists lost = finder.lostBy(files, progress);
    std::vector<LostHeaders> losses = finder.explain(files, lost, lost, progress);
    const std::vector<bool> isInDoubt = whoMayReachMore(difference);
    for (LostHeaders &loss : losses)
        loss.certain = loss.certain && loss.count > 0 && !isInDoubt[loss.file];
    return ranked(std::move(losses));
}

std::vector<LostHeaders> headersNoLongerProvided(const IncludeDifference &difference,
                                                 const std::vector<bool> &isPublic,
                                                 Progress &progress)
{
    if (difference.includeChanges[Before].empty() && difference.switched[Before].empty())
        return {};
    return ranked(UpgradeJudge(difference, isPublic, progress).losses());
}

} // namespace incmap
