#include "compare/edits.h"

#include "analysis/costs.h"
#include "compare/editweigher.h"

namespace incmap {
namespace {

using Credit = EditWeigher::Credit;

WeighedGraph weighedSide(const IncludeDifference &difference, Side side, const Measure &measure,
                         Language language, const StandardTable *table)
{
    std::vector<const File *> files;
    files.reserve(difference.size());
    for (int vertex = 0; vertex < difference.size(); ++vertex) {
        const FileId own = difference.bothOf(difference.refOf(vertex))[side];
        files.push_back(own == noFile ? &difference.fileAt(vertex)
                                      : &difference.graph(side).files[own]);
    }
    return {difference.asResolvedWhere(
                side, [&](const Include &include) { return measure.follows(include, language); }),
            files, measure, language, table};
}

/// `readers` are files of After. Those that are new have gained nothing.
std::vector<Credit> creditsOf(const IncludeDifference &difference,
                              const std::vector<EditEffect> &edits, const Measure &measure,
                              Language language, std::vector<FileId> readers, Progress &progress)
{
    std::erase_if(readers,
                  [&](FileId id) { return difference.files.counterpart[After][id] == noFile; });
    const Measurement *before = measure.measurementOf(difference.graph(Before));
    const Measurement *after = measure.measurementOf(difference.graph(After));
    const StandardTable ofBoth = before && after ? outsideOfBoth(*before, *after) : StandardTable();
    const StandardTable *table =
        before && after ? &ofBoth : measure.tableOf(difference.graph(After), language);
    const BothSides<WeighedGraph> graphs{weighedSide(difference, Before, measure, language, table),
                                         weighedSide(difference, After, measure, language, table)};
    const EditWeigher weigher(graphs, std::move(readers));
    std::vector<int> edited;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < edits.size(); ++place) {
        if (weigher.mayChangeReach(edits[place].file)) {
            edited.push_back(edits[place].file);
            places.push_back(place);
        }
    }
    std::vector<Credit> credits(edits.size());
    constexpr std::size_t batch = EditWeigher::batch;
    forEachInParallel((edited.size() + batch - 1) / batch, progress, [&](std::size_t i) {
        const std::span some =
            std::span(edited).subspan(i * batch, std::min(batch, edited.size() - i * batch));
        for (std::size_t at = i * batch; Credit & credit : weigher.weigh(some, progress))
            credits[places[at++]] = std::move(credit);
    });
    return credits;
}

/// Each root reads its headers in its own language. Empty if lines are not known.
std::vector<Credit> creditsInLines(const IncludeDifference &difference,
                                   const std::vector<EditEffect> &edits, Progress &progress)
{
    const IncludeGraph &latest = difference.graph(After);
    if (!linesMeasure()->isKnownIn(difference.graph(Before)) || !linesMeasure()->isKnownIn(latest))
        return {};
    ByLanguage<std::vector<FileId>> roots;
    for (const FileId root : rootsOf(latest))
        roots[latest.languageOf(latest.files[root])].push_back(root);
    std::vector<Credit> sums(edits.size());
    for (const Language language : bothLanguages) {
        if (roots[language].empty() && language != latest.dialects.ofHeaders)
            continue;
        const std::vector<Credit> credits =
            creditsOf(difference, edits, *linesMeasure(), language, roots[language], progress);
        for (std::size_t i = 0; i < edits.size(); ++i) {
            Effect &sum = sums[i].effect;
            const Effect &part = credits[i].effect;
            sum.gained += part.gained;
            sum.lost += part.lost;
            sum.files += part.files;
            std::ranges::copy(part.examples, std::back_inserter(sum.examples));
            if (latest.languageOf(latest.files[edits[i].file]) == language)
                sum.own = part.own;
            for (const auto &[include, share] : credits[i].ofInclude)
                sums[i].ofInclude[include] += share;
        }
    }
    return sums;
}

} // namespace

std::vector<EditEffect> effectsOfEdits(const IncludeDifference &difference, Progress &progress)
{
    std::map<FileId, EditEffect> byFile;
    for (const Side side : {Before, After}) {
        for (const auto *changes : {&difference.includeChanges[side], &difference.switched[side]}) {
            for (const IncludeChange &change : *changes) {
                const FileId twin = difference.files.counterpart[side][change.fromFile];
                if (twin == noFile)
                    continue;
                const FileId file = side == After ? change.fromFile : twin;
                EditEffect &edit =
                    byFile.try_emplace(file, EditEffect{file, change.from}).first->second;
                edit.changes[side].push_back(change);
                edit.certain = edit.certain && change.certain && !change.mayHoldThere;
            }
        }
    }
    if (byFile.empty())
        return {};
    std::vector<EditEffect> edits;
    edits.reserve(byFile.size());
    for (auto &entry : byFile)
        edits.push_back(std::move(entry.second));

    const IncludeGraph &latest = difference.graph(After);
    std::vector<FileId> counted;
    for (FileId id = 0; id < latest.size(); ++id) {
        if (latest.files[id].counts())
            counted.push_back(id);
    }
    std::vector<Credit> headers =
        creditsOf(difference, edits, *filesMeasure(), Language::Cpp, counted, progress);
    std::vector<Credit> lines = creditsInLines(difference, edits, progress);
    for (std::size_t i = 0; i < edits.size(); ++i) {
        edits[i].headers = headers[i].effect;
        if (!lines.empty())
            edits[i].lines = lines[i].effect;
        for (const Side side : {Before, After}) {
            std::ranges::stable_sort(
                edits[i].changes[side], std::greater(), [&](const IncludeChange &change) {
                    const std::pair include(side, change.toFile == noFile
                                                      ? -1
                                                      : difference.vertex(side, change.toFile));
                    return std::tuple(lines.empty() ? 0 : lines[i].ofInclude[include],
                                      headers[i].ofInclude[include], change.to.contains(u'/'));
                });
        }
    }
    std::ranges::sort(edits, {}, [](const EditEffect &edit) {
        return std::tuple(-edit.main().gained - edit.main().lost,
                          edit.lines ? -std::abs(edit.lines->own) : 0,
                          -edit.headers.gained - edit.headers.lost, edit.name);
    });
    return edits;
}

} // namespace incmap
