#include "report/sections/sections.h"

#include "base/tr.h"
#include "place/cuts.h"
#include "report/costwords.h"
#include "report/graphwords.h"
#include "report/projectwords.h"
#include "report/reports.h"
#include "report/rulewords.h"

#include <QLocale>

namespace incmap {
namespace {

/// `file` is one of the latest release.
bool holdsFile(const AnalyzedProject &project, int item, FileId file)
{
    const int index = project.indexOf({After, file});
    return index >= 0 && project.tree.holds(item, project.tree.itemOfFile(index));
}

BothSides<int> countOnSides(const MarkedProject &marked, const std::vector<int> &includes)
{
    BothSides<int> counts{};
    for (const Side side : {Before, After})
        counts[side] = int(std::ranges::count_if(
            includes, [&](int include) { return marked.includes[include].isOn(side); }));
    return counts;
}

/// Changes first.
void addIncludeList(Report &report, const Shown &here, std::vector<int> includes,
                    std::size_t mostShown)
{
    constexpr std::size_t mostListed = 5000;
    const MarkedProject &marked = here.opened->project->marked;
    std::ranges::sort(includes, {}, [&marked](int index) {
        const MarkedProject::Include &include = marked.includes[index];
        return std::tuple<bool, Mark, const QString &, const QString &>(
            include.mark == Mark::None, include.mark, marked.files[include.from].path,
            marked.files[include.to].path);
    });
    std::vector<Row> rows;
    for (std::size_t i = 0; i < std::min(includes.size(), mostListed); ++i) {
        Row &row = rows.emplace_back(rowOfInclude(here, includes[i]));
        const auto [from, to] = here.endsOf(includes[i]);
        row.note = conditionText(*here.opened, from, to);
    }
    report.addList(std::move(rows), mostShown);
    if (includes.size() > mostListed)
        report.addParagraph(
            Tr::tr("Only the first %L1 are listed. Open a folder to see fewer at a time.")
                .arg(mostListed));
}

/// `counts` says whether an include, by its ends, is to be counted.
void addMostIncluded(Report &report, const Shown &here,
                     const std::function<bool(FileId, FileId)> &counts, bool ranksAll = false)
{
    const auto isRanked = [ranksAll](const File &file) { return ranksAll || !file.isSetAside; };
    constexpr std::size_t mostRanked = 20;
    const IncludeGraph &graph = here.opened->release(After).graph;
    std::vector<std::pair<int, FileId>> ranked(graph.files.size());
    for (FileId from = 0; from < graph.size(); ++from) {
        for (const Include &include : graph.files[from].includes) {
            if (graph.files[include.to].isProject() && isRanked(graph.files[from])
                && isRanked(graph.files[include.to]) && counts(from, include.to))
                ranked[include.to] = {ranked[include.to].first - 1, include.to};
        }
    }
    std::erase(ranked, std::pair(0, 0));
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), mostRanked));
    std::vector<Row> rows;
    for (const auto &[negativeCount, file] : ranked) {
        Row &row = rows.emplace_back(rowOfFile(here, {After, file}, GraphKind::IncludedBy));
        row.cells[1] = Tr::tr("%Ln includer(s)", nullptr, -negativeCount);
        if (const AnalyzedProjectPtr &project = here.opened->project)
            row.spotlight = {{project->indexOf({After, file})}};
    }
    report.addSection(Tr::tr("Most included headers"), std::move(rows), 6);
}

/// Those in a folder, by the includes that are not hidden.
void addMostIncluded(Report &report, const Shown &here, const Folds &folds, int folder)
{
    const AnalyzedProject &project = *here.opened->project;
    const auto isKept = [&](FileId file) {
        const int index = project.indexOf({After, file});
        return index >= 0 && folds.isKept(project.tree.itemOfFile(index));
    };
    addMostIncluded(
        report, here,
        [&](FileId from, FileId to) {
            return holdsFile(project, folder, to) && isKept(from) && isKept(to);
        },
        project.tree[folder].isSetAside());
}

void addNeighbourFolders(Report &report, const Shown &here, const Folds &folds, int item)
{
    const AnalyzedProject &project = *here.opened->project;
    std::vector<IncludeBundle> bundles = folds.bundlesAround(item);
    std::ranges::stable_sort(bundles, std::greater(),
                             [](const IncludeBundle &bundle) { return bundle.includes.size(); });
    for (const bool isOutward : {true, false}) {
        std::vector<Row> rows;
        for (const IncludeBundle &bundle : bundles) {
            if ((bundle.from == item) != isOutward)
                continue;
            Row &row = rows.emplace_back(
                Row{.cells = {qualified(
                        named(pathOfItem(project.tree, isOutward ? bundle.to : bundle.from)),
                        bundle.certain)},
                    .tone = Row::Tone::Link,
                    .link = linkTo(here.place.selecting(
                        {project.tree[bundle.from].path, project.tree[bundle.to].path}))});
            row.cells << (QLocale().toString(bundle.counts[After]) + QLatin1String("  ")
                          + gainsText(bundle.added, bundle.removed))
                             .trimmed();
            row.tone = bundle.isAlarming() ? Row::Tone::Danger : row.tone;
            row.tooltip =
                QStringList{bundleText(project.tree, bundle), alarmText(project.tree, bundle)};
        }
        report.addSection(isOutward ? Tr::tr("Includes files in") : Tr::tr("Included by files in"),
                          std::move(rows), 6);
    }
}

void addFolder(Report &report, const Shown &here, const Folds &folds, int index)
{
    const AnalyzedProject &project = *here.opened->project;
    const FolderTree::Item &item = project.tree[index];
    report.addTitle(labelOfItem(project.tree, index), directoryOf(project.tree.shortPathOf(index)));
    const BothSides<int> inside = countOnSides(project.marked, folds.includesBetween(index, index));
    report.addFigures({bothCountsText(item.fileCounts),
                       Tr::tr("file(s)", nullptr, item.fileCounts[After]), bothCountsText(inside),
                       Tr::tr("include(s) among them", nullptr, inside[After])});
    report.addParagraph(changesOfItemText(project, index));
    report.addParagraph(meaningOfItemText(project.tree, index));
    addWaysToUntangle(report, here, index);
    for (Row &row : actionsOnItem(here, index))
        report.rows.push_back(std::move(row));
    addHistory(report, here);
    addViolations(report, here, [&](const Violation &violation) {
        return holdsFile(project, index, violation.from());
    });
    std::vector<Row> changed;
    for (int inner = index; inner < item.end; ++inner) {
        if (const int file = project.tree[inner].file;
            file >= 0 && project.tree[inner].changeCount() > 0) {
            const MarkedProject::File &marked = project.marked.files[file];
            Row row = rowOfFile(here, project.fileRefOf(file));
            row.cells[0] = qualified(withMark(marked.mark, row.cells[0]), marked.certain);
            row.tone = marked.mark == Mark::None ? row.tone : toneOf(marked.mark);
            row.tooltip << changesOfItemText(project, inner);
            changed.push_back(lighting(row, {{file}, {}}));
        }
    }
    std::ranges::stable_sort(changed, {}, [](const Row &row) {
        return std::pair(row.tone != Row::Tone::Edited, inShort(row.cells[0]));
    });
    const QString heading = counted(Tr::tr("Changed files"), changed.size());
    report.addSection(heading, std::move(changed));
    addNeighbourFolders(report, here, folds, index);
    addMostIncluded(report, here, folds, index);
}

void addBundle(Report &report, const Shown &here, const Folds &folds, int from, int to)
{
    const OpenedRelease &opened = *here.opened;
    const AnalyzedProject &project = *opened.project;
    const FolderTree &tree = project.tree;
    const std::vector<int> includes = folds.includesBetween(from, to);
    report.addTitle(arrowBetween(labelOfItem(tree, from), labelOfItem(tree, to)),
                    arrowBetween(pathOfItem(tree, from), pathOfItem(tree, to)));
    const std::vector<IncludeBundle> bundles =
        folds.bundle(includes, [=](int, int) { return std::pair(from, to); });
    if (bundles.empty()) {
        report.addParagraph(Tr::tr("No known include leads this way."));
        addHistory(report, here);
        return;
    }
    report.addParagraph(bundleText(tree, bundles.front()));
    report.addParagraph(alarmText(project.tree, bundles.front()), Row::Tone::Danger);
    if (const CutList cuts = cutsOfEdges(here, includes); !cuts.empty())
        report.rows.push_back(rowThatCuts(here, cuts));
    report.rows.push_back({.cells = {onlyInShort(copyRuleText())},
                           .tone = Row::Tone::Link,
                           .rule = ruleThatForbids(here, {})});
    addHistory(report, here);
    addViolations(report, here, [&](const Violation &violation) {
        return violation.to() != noFile && holdsFile(project, from, violation.from())
               && holdsFile(project, to, violation.chain[1]);
    });
    report.addHeading(counted(Tr::tr("Includes"), includes.size()));
    addIncludeList(report, here, includes, 30);
}

/// "50 files, 8 folders, …", and how far those can be trusted.
std::pair<QString, QString> countsOfGraph(const IncludeGraph &graph, std::size_t cycles)
{
    QSet<QString> folders;
    std::vector<bool> isOutside(graph.files.size());
    int own = 0;
    int includes = 0;
    Costs doubts;
    for (const File &file : graph.files) {
        if (!file.isProject() || file.path.isEmpty())
            continue;
        ++own;
        folders.insert(directoryOf(file.path));
        doubts.incompleteFiles += int(file.coverage < Coverage::Linked || file.hasUnknownIncludes);
        for (const Include &include : file.includes) {
            const File &header = graph.files[include.to];
            if (header.path.isEmpty())
                continue;
            ++includes;
            isOutside[include.to] = !header.isProject();
            doubts.likelyIncludes += int(!include.certain);
            doubts.conditionalIncludes += int(include.isConditional() && !file.isSetAside);
        }
    }
    const QStringList counts{
        Tr::tr("%Ln file(s)", nullptr, own), Tr::tr("%Ln folder(s)", nullptr, int(folders.size())),
        Tr::tr("%Ln outside header(s)", nullptr, int(std::ranges::count(isOutside, true))),
        Tr::tr("%Ln include(s)", nullptr, includes), Tr::tr("%Ln cycle(s)", nullptr, int(cycles))};
    return {counts.join(Tr::tr(", ", "joins a list")),
            ((doubts.likelyIncludes == 0 ? Tr::tr("Every include is certain.") : QString()) + u' '
             + doubtsAboutCostsText(doubts))
                .trimmed()};
}

/// Without a summary there are no `folds`, and nothing on the layering.
void addWholeProject(Report &report, const Shown &here, const Folds *folds)
{
    const OpenedRelease &opened = *here.opened;
    const Release &latest = opened.release(After);
    const auto [counts, trust] = countsOfGraph(latest.graph, opened.cycles().size());
    report.title = named(latest.title());
    report.addTitle(opened.title(), {});
    if (folds) {
        const BothSides<int> &files = folds->tree()[FolderTree::root].fileCounts;
        const BothSides<int> includes = countOnSides(folds->project(), folds->includes());
        report.addFigures({bothCountsText(files), Tr::tr("file(s)", nullptr, files[After]),
                           bothCountsText(includes),
                           Tr::tr("include(s) among them", nullptr, includes[After])},
                          counts);
    } else {
        report.addParagraph(counts);
    }
    report.addParagraph(trust);
    addSetAside(report, here);
    addViolations(report, here, [](const Violation &) { return true; });
    if (latest.ruleReport.isChecked && latest.ruleReport.violations.empty())
        report.addParagraph(Tr::tr("No known include breaks a rule of %1.")
                                .arg(named(baseName(latest.input.tree.project->name))));
    if (folds)
        addMostIncluded(report, here, *folds, FolderTree::root);
    else
        addMostIncluded(report, here, [](FileId, FileId) { return true; });
    if (folds)
        addTangles(report, here);
    addCycles(report, here);
    if (folds && !opened.diff)
        addAgainstLayering(report, here);
}

} // namespace

void addDetailsOfProject(Report &report, const Shown &here)
{
    if (!here.opened->hasSummary()) {
        addWholeProject(report, here, nullptr);
        return;
    }
    const AnalyzedProject &project = *here.opened->project;
    const Selection &selection = here.place.selection;
    const Folds folds(project.marked, project.tree, here.place.folds);
    const int from = selection.isEmpty() ? -1 : project.tree.find(selection.from);
    const int to = selection.to.isEmpty() ? -1 : project.tree.find(selection.to);
    if (from < 0 || (to < 0 && !selection.to.isEmpty()))
        addHistoryAlone(report, here);
    if (!report.rows.empty())
        return;
    if (from >= 0 && to >= 0)
        addBundle(report, here, folds, from, to);
    else if (from >= 0)
        addFolder(report, here, folds, from);
    else
        addWholeProject(report, here, &folds);
}

std::vector<Row> actionsOnItem(const Shown &here, int index)
{
    const AnalyzedProject &project = *here.opened->project;
    const Place &place = here.place;
    std::vector<Row> rows;
    if (index >= 0) {
        const FolderTree::Item &item = project.tree[index];
        if (item.isFile()) {
            const FileRef file = project.fileRefOf(item.file);
            rows = {
                buttonRow(Tr::tr("Draw what it includes"), here.atGraph(file, GraphKind::Includes)),
                buttonRow(Tr::tr("Draw what includes it"),
                          here.atGraph(file, GraphKind::IncludedBy))};
        } else if (!item.isAlwaysOpen()) {
            const bool opens = !place.folds.open.contains(item.path);
            rows = {buttonRow(opens ? Tr::tr("Open this folder") : Tr::tr("Close this folder"),
                              place.withFolderOpen(item.path, opens))};
        }
        const auto &[open, hidden, narrowedTo] = place.folds;
        if (narrowedTo != item.path)
            rows.push_back(buttonRow(Tr::tr("Show only this and its neighbours"),
                                     place.withFolds({open, hidden, item.path})));
        rows.push_back(buttonRow(
            Tr::tr("Hide this"),
            place.selecting({}).withFolds({open, hidden + QSet{item.path},
                                           narrowedTo == item.path ? QString() : narrowedTo})));
    }
    if (!limitsText(project.tree, place.folds).isEmpty())
        rows.push_back(buttonRow(Tr::tr("Show all folders"), place.withAllFoldersShown()));
    return rows;
}

} // namespace incmap
