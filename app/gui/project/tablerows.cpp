#include "gui/project/tablerows.h"

#include "base/tr.h"
#include "report/graphwords.h"
#include "report/projectwords.h"

#include <QLocale>

namespace incmap {
namespace {

/// What one file gained and lost, in each of its three figures.
using FileChanges = std::array<BothSides<int>, 3>;
constexpr FileChanges unchanged{};

std::vector<FileChanges> changesByFile(const OpenedRelease &opened)
{
    const AnalyzedProject &project = *opened.project;
    std::vector<FileChanges> changes(project.marked.files.size());
    if (!opened.diff)
        return changes;
    for (const Side side : {Before, After}) {
        for (const auto *list :
             {&opened.diff->includeChanges[side], &opened.diff->switched[side]}) {
            for (const IncludeChange &change : *list) {
                if (const int file = project.indexOf({side, change.fromFile}); file >= 0)
                    ++changes[file][0][side];
            }
        }
    }
    for (const GraphChange &graph : opened.graphChanges) {
        if (const int file = project.indexOf(graph.root); file >= 0 && hasDirection(graph.kind))
            changes[file][graph.kind == GraphKind::Includes ? 1 : 2] = {graph.removed, graph.added};
    }
    return changes;
}

void addFigures(Row &row, const FileStats &stats, const FileChanges *changes)
{
    const std::array figures{std::pair(stats.direct, stats.directIsExact),
                             std::pair(stats.transitive, stats.exact),
                             std::pair(stats.includedBy, stats.includedByIsExact)};
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const auto [count, isExact] = figures[i];
        row.cells << (stats.file == noFile ? QString()
                                           : (isExact ? QString() : QStringLiteral("≥"))
                                                 + QLocale().toString(count));
        row.keys << count;
        if (changes) {
            row.cells << gainsText((*changes)[i][After], (*changes)[i][Before]);
            row.keys << (*changes)[i][After] - (*changes)[i][Before];
        }
    }
}

QString changeOfGraphText(const GraphChange &graph)
{
    const QString counts = gainsText(graph.added, graph.removed);
    if (graph.status != MapChange::Status::Changed)
        return statusText(graph.status);
    return counts.isEmpty() ? Tr::tr("other includes") : counts;
}

} // namespace

TableColumns columnsOfFiles(bool isComparison)
{
    TableColumns columns{{Tr::tr("File")}, {Tr::tr("Sort by path")}, {isComparison ? 4 : 2, true}};
    for (const auto &[header, tooltip] :
         {std::pair(Tr::tr("Includes"), Tr::tr("Direct includes")),
          std::pair(Tr::tr("Pulls in"), Tr::tr("Transitive includes: all that the file brings in")),
          std::pair(Tr::tr("Included by"),
                    Tr::tr("Included by: the files that include it, directly or not"))}) {
        columns.headers << header;
        columns.tooltips << tooltip;
        if (isComparison) {
            columns.headers << Tr::tr("Change");
            columns.tooltips << Tr::tr("How many came (+) and went (−) since the earlier release");
        }
    }
    return columns;
}

std::vector<Row> rowsOfFiles(const NavigationState &state, const TableChoice &choice)
{
    const OpenedRelease &opened = *state.opened;
    const AnalyzedProject &project = *opened.project;
    const Folds folds(project.marked, project.tree, state.project.folds);
    const std::vector<FileChanges> changes = changesByFile(opened);
    std::vector<FileStats> stats(project.marked.files.size());
    for (const FileStats &each : opened.stats) {
        if (const int file = project.indexOf({After, each.file}); file >= 0)
            stats[file] = each;
    }

    std::vector<Row> rows;
    for (int file = 0; file < int(stats.size()); ++file) {
        const int item = project.tree.itemOfFile(file);
        const MarkedProject::File &marked = project.marked.files[file];
        const QString path = project.tree.shortPathOf(item);
        const bool hasChanged = changes[file] != unchanged || project.tree[item].changeCount() > 0;
        if (!folds.isKept(item) || !path.contains(choice.filter, Qt::CaseInsensitive)
            || (choice.isTicked && !hasChanged))
            continue;
        Row &row = rows.emplace_back(
            Row{.cells = {qualified(withMark(marked.mark, printable(path)), marked.certain)},
                .tone = toneOf(marked.mark),
                .file = project.fileRefOf(file),
                .tooltip = {marked.path, changesOfItemText(project, item)},
                .sortName = path,
                .keys = {0}});
        addFigures(row, stats[file], opened.diff ? &changes[file] : nullptr);
    }
    sortRows(rows, {0});
    sortRows(rows, choice.order);
    return rows;
}

TableColumns columnsOfGraphs()
{
    return {{Tr::tr("Graph"), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Change")},
            {Tr::tr("Sort by name"), Tr::tr("How many files it pulls in, or how many include it"),
             Tr::tr("How many files it pulls in, or how many include it"),
             Tr::tr("How many came (+) and went (−) since the earlier release")},
            {3, true}};
}

std::vector<Row> rowsOfGraphs(const NavigationState &state, const TableChoice &choice)
{
    const std::vector<GraphChange> &graphs = state.opened->graphChanges;
    const ReleaseDiff &diff = *state.opened->diff;
    std::vector<QString> paths;
    for (const GraphChange &graph : graphs) {
        if (paths.empty() || paths.back() != graph.name)
            paths.push_back(graph.name);
    }
    const std::vector<QString> names = shortestNames(paths);
    const std::vector<FileId> holders =
        state.file.exists() ? graphsHolding(diff, state.file) : std::vector<FileId>();
    const auto holdsSelection = [&](const GraphChange &graph) {
        const FileId root = diff.bothOf(graph.root)[state.file.side];
        return root == state.file.file
               || (graph.kind != GraphKind::IncludedBy
                   && std::ranges::binary_search(holders, root));
    };

    std::vector<Row> rows;
    for (const GraphChange &graph : graphs) {
        if (graph.status
                < (choice.isTicked ? MapChange::Status::LayoutOnly : MapChange::Status::Changed)
            || !graph.name.contains(choice.filter, Qt::CaseInsensitive)
            || (state.file.exists() && !holdsSelection(graph)))
            continue;
        const QString name = printable(
            displayName(names[std::ranges::lower_bound(paths, graph.name) - paths.begin()]));
        const bool isOnBothSides = graph.status <= MapChange::Status::Changed;
        rows.push_back(
            {.cells = {graph.kind == GraphKind::IncludedBy ? Tr::tr("What includes %1").arg(name)
                                                           : name,
                       QLocale().toString(graph.counts[Before]),
                       QLocale().toString(graph.counts[After]), changeOfGraphText(graph)},
             .tone = graph.status < MapChange::Status::Changed ? Row::Tone::Muted : Row::Tone::Link,
             .file = graph.root,
             .graph = graph.kind,
             .tooltip = {graph.name, kindText(graph.kind)},
             .sortName = name,
             .keys = {0, graph.counts[Before], graph.counts[After],
                      isOnBothSides ? graph.counts[After] - graph.counts[Before] : 0}});
    }
    sortRows(rows, {0});
    sortRows(rows, choice.order);
    return rows;
}

} // namespace incmap
