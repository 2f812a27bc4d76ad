#include "report/reports.h"

#include "base/tr.h"
#include "report/graphwords.h"
#include "report/projectwords.h"

#include <QLocale>

namespace incmap {
namespace {

/// What one file gained and lost, in each of its three figures.
using FileChanges = std::array<BothSides<int>, 3>;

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
    for (const ReachChange &graph : opened.reachChanges()) {
        if (const int file = project.indexOf({graph.side, graph.file});
            file >= 0 && hasDirection(graph.kind))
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

} // namespace

FileColumns columnsOfFiles(const OpenedRelease &opened)
{
    const IncludeGraph &graph = opened.release(After).graph;
    return {opened.isComparison(), linesMeasure()->isKnownIn(graph),
            std::ranges::count(graph.files, Role::Code, &File::role) < graph.size()};
}

std::vector<Row> rowsOfFiles(const Shown &here, const QString &filter, bool onlyChanged)
{
    const OpenedRelease &opened = *here.opened;
    const AnalyzedProject &project = *opened.project;
    const Folds folds(project.marked, project.tree, here.place.folds);
    const std::vector<FileChanges> changes = changesByFile(opened);
    std::vector<FileStats> stats(project.marked.files.size());
    for (const FileStats &each : opened.fileStats()) {
        if (const int file = project.indexOf({After, each.file}); file >= 0)
            stats[file] = each;
    }

    const FileColumns columns = columnsOfFiles(opened);
    std::vector<Row> rows;
    for (int file = 0; file < int(stats.size()); ++file) {
        const int item = project.tree.itemOfFile(file);
        const MarkedProject::File &marked = project.marked.files[file];
        const QString path = project.tree.shortPathOf(item);
        const bool declares =
            here.declarations && here.declarations->touches(project.fileRefOf(file));
        const bool hasChanged = project.tree[item].changeCount() > 0 || declares;
        if (!folds.isKept(item) || !path.contains(filter, Qt::CaseInsensitive)
            || (onlyChanged && !hasChanged))
            continue;
        Row &row = rows.emplace_back(
            Row{.cells = {qualified(withMark(marked.mark, printable(path)), marked.certain)},
                .tone = marked.isSetAside && marked.mark == Mark::None ? Row::Tone::Muted
                                                                       : toneOf(marked.mark),
                .file = project.fileRefOf(file),
                .tooltip = {marked.path, changesOfItemText(project, item)},
                .sortName = path,
                .keys = {0}});
        if (declares) {
            row.cells[0] += QStringLiteral("  ƒ");
            row.tooltip << Tr::tr("ƒ: its declarations changed");
        }
        addFigures(row, stats[file], opened.diff ? &changes[file] : nullptr);
        if (columns.lines) {
            row.cells << (stats[file].lines ? linesMeasure()->numberText(*stats[file].lines)
                                            : QString());
            row.keys << stats[file].lines.value_or(0);
        }
        if (columns.roles) {
            row.cells << roleText(opened.file(row.file).role);
            row.keys << qint64(opened.file(row.file).role);
        }
    }
    return rows;
}

} // namespace incmap
