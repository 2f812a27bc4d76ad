#include "release/trialcuts.h"

#include "base/text.h"
#include "base/tr.h"
#include "compare/effects.h"

#include <numeric>

namespace incmap {

namespace {

std::vector<std::pair<FileId, Include>> takeIncludes(IncludeGraph &graph, const CutList &cuts)
{
    QHash<QString, QSet<QString>> targets;
    for (const Cut &cut : cuts)
        targets[cut.from].insert(cut.to);
    std::vector<std::pair<FileId, Include>> taken;
    for (FileId id = 0; id < graph.size(); ++id) {
        const auto own = targets.constFind(graph.files[id].path);
        if (own == targets.cend())
            continue;
        std::erase_if(graph.files[id].includes, [&](const Include &include) {
            const bool isCut = own->contains(graph.files[include.to].path);
            if (isCut)
                taken.emplace_back(id, include);
            return isCut;
        });
    }
    return taken;
}

} // namespace

Cut cutOf(const IncludeGraph &graph, FileId from, FileId to)
{
    return {graph.files[from].path, graph.files[to].path};
}

Result<Cut> parseCut(const IncludeGraph &graph, const QString &text)
{
    CutList found;
    // A path can hold a colon too.
    for (qsizetype colon = text.indexOf(u':'); colon >= 0; colon = text.indexOf(u':', colon + 1)) {
        const QString to = text.mid(colon + 1);
        for (const FileId from : graph.findFiles(text.left(colon))) {
            for (const Include &include : graph.files[from].includes) {
                if (endsWithPath(graph.files[include.to].path, to) || include.spelling == to)
                    found.push_back(cutOf(graph, from, include.to));
            }
        }
    }
    QStringList choices;
    for (const Cut &cut : found)
        choices << cut.from + u':' + cut.to;
    if (found.size() == 1 || choices.contains(text))
        return found[std::max<qsizetype>(0, choices.indexOf(text))];
    return failure({{},
                    0,
                    (!text.contains(u':') ? Tr::tr("--cut takes FROM:TO, and not %1")
                     : found.empty()      ? Tr::tr("%1 names no include of this project")
                                          : Tr::tr("%1 names several includes"))
                        .arg(text),
                    Problem::Cause::Other,
                    choices});
}

Result<ComparisonPtr> compareWithCuts(const Release &release, const CutList &cuts,
                                      Progress &progress)
{
    // Its maps would go on showing the includes.
    BothSides<Release> sides{release, release};
    sides[Before].docs = sides[After].docs = release.docs.withoutMaps();
    sides[Before].problems.clear();

    FileMatch same;
    for (const Side side : {Before, After}) {
        same.counterpart[side].resize(release.graph.files.size());
        std::iota(same.counterpart[side].begin(), same.counterpart[side].end(), 0);
        std::ranges::transform(release.graph.files, std::back_inserter(same.names[side]),
                               &File::path);
    }
    const auto diff = std::make_shared<Comparison>();
    static_cast<IncludeDifference &>(*diff) = {{&sides[Before].graph, &sides[After].graph},
                                               std::move(same)};
    for (const auto &[from, include] : takeIncludes(sides[After].graph, cuts)) {
        diff->setFate(Before, from, include.to,
                      include.certain ? Fate::Changed : Fate::LikelyChanged);
        diff->includeChanges[Before].push_back({from, include.to, release.graph.files[from].path,
                                                release.graph.files[include.to].path,
                                                include.certain});
    }
    applyRules(sides[After], progress);
    diff->adopt(std::move(sides));
    diff->isTrial = true;
    diff->hasChanges = !diff->isEmpty();
    addEffects(*diff, progress);
    return progress.isCancelled() ? Result<ComparisonPtr>(cancellation()) : diff;
}

} // namespace incmap
