#include "report/sections/sections.h"

#include "base/tr.h"
#include "place/cuts.h"
#include "report/graphwords.h"
#include "report/projectwords.h"
#include "report/reports.h"

#include <QLocale>

namespace incmap {
namespace {

/// How many boxes a box leads to on one side of its graph, which may know unnamed ones too.
int countBehind(const AnalyzedGraph &analyzed, int node, Side side)
{
    const int origin = node < 0 ? -1 : analyzed.marked.nodes[node].origin[side];
    if (origin < 0)
        return 0;
    const FileGraph &graph = analyzed.graphs[side];
    if (origin == graph.root)
        return int(std::ranges::count(graph.nodes, false, &Node::superseded)) - 1;
    return int(std::ranges::count_if(
               Digraph(graph).reachable(origin),
               [&graph](int other) { return !graph.nodes[other].superseded; }))
           - 1;
}

void addLines(Report &report, const OpenedRelease &opened, const BothSides<FileId> &ids)
{
    QStringList figures;
    for (const Side side : {Before, After}) {
        if (const std::optional<qint64> lines =
                ids[side] == noFile ? std::nullopt
                                    : linesReadBy(opened.release(side).graph, ids[side]))
            figures << linesMeasure()->numberText(*lines);
        else if (ids[side] != noFile)
            return;
    }
    figures.removeDuplicates();
    report.addFigures(
        {figures.join(u" → "), opened.release(After).graph.measured
                                   ? Tr::tr("lines that the compiler reads for it, as measured")
                                   : Tr::tr("lines that the compiler reads for it, as estimated")});
}

QString standingText(const File &file)
{
    const std::array roles{QString(), Tr::tr("This file is a test."),
                           Tr::tr("This file is an example."),
                           Tr::tr("This file is third-party code.")};
    return file.role == Role::Code && file.isPublic() ? Tr::tr("This is a public header.")
                                                      : roles[std::size_t(file.role)];
}

/// Returns the directions in which there is anything to draw.
ByDirection<bool> addCounts(Report &report, const Shown &here, int node, const FileRef &file)
{
    const BothSides<FileId> ids = here.opened->versionsOf(file);
    ByDirection<QStringList> figures;
    ByDirection<int> latest;
    for (const Side side : {Before, After}) {
        if (ids[side] == noFile)
            continue;
        const FileStats stats = statsOfFile(here.opened->release(side).graph, ids[side]);
        for (const GraphKind kind : bothDirections) {
            const bool isInverse = kind == GraphKind::IncludedBy;
            int count = isInverse ? stats.includedBy : stats.transitive;
            bool isExact = isInverse ? stats.includedByIsExact : stats.exact;
            if (!isExact && node >= 0 && here.analyzed->graph().kind == kind) {
                const FileGraph &graph = here.analyzed->graphs[side];
                count = std::max(count, countBehind(*here.analyzed, node, side));
                isExact = graph.size() > 0
                          && (node == here.analyzed->graph().root ? !mayLackBoxes(graph)
                                                                  : graph.isExact());
            }
            latest[kind] = count;
            figures[kind].append(isExact      ? QLocale().toString(count)
                                 : count == 0 ? QStringLiteral("?")
                                              : u'≥' + QLocale().toString(count));
            figures[kind].removeDuplicates();
        }
    }
    const QString arrow = QStringLiteral(" → ");
    QStringList cards;
    if (figures.includes != QStringList{QStringLiteral("?")})
        cards << figures.includes.join(arrow)
              << Tr::tr("header(s) pulled in", nullptr, latest.includes);
    if (figures.includedBy != QStringList{QStringLiteral("?")})
        cards << figures.includedBy.join(arrow)
              << Tr::tr("file(s) depend on it", nullptr, latest.includedBy);
    if (!cards.isEmpty())
        report.addFigures(cards);
    addLines(report, *here.opened, ids);
    const QStringList nothing{QLocale().toString(0)};
    return {figures.includes != nothing, figures.includedBy != nothing};
}

void addGraphLinks(Report &report, const Shown &here, int node, const FileRef &file,
                   ByDirection<bool> offered)
{
    for (const GraphKind kind : bothDirections) {
        if (!offered[kind])
            continue;
        if (node >= 0 && node == here.analyzed->graph().root
            && (here.analyzed->graph().kind == GraphKind::IncludedBy)
                   == (kind == GraphKind::IncludedBy))
            continue;
        report.rows.push_back(buttonRow(kind == GraphKind::Includes
                                            ? Tr::tr("Draw what it includes")
                                            : Tr::tr("Draw what includes it"),
                                        here.atGraph(file, kind)));
    }
}

Row markedLink(Row row, Mark mark, bool certain)
{
    row.cells[0] = qualified(withMark(mark, row.cells[0]), certain);
    row.tone = mark == Mark::None ? row.tone : toneOf(mark);
    return row;
}

void noteCondition(Row &row, const OpenedRelease &opened, const FileRef &from, const FileRef &to)
{
    row.note = conditionText(opened, from, to);
    row.tooltip << row.note;
}

/// The files at the other end of a box's edges.
struct Drawn
{
    QSet<int> nodes;
    QSet<QString> names;
};

/// The release's includes of, or in, a file that the graph on show has no edge for.
void addUndrawn(std::vector<Row> &rows, const Shown &here, const FileRef &file, GraphKind kind,
                const Drawn &drawn)
{
    const OpenedRelease &opened = *here.opened;
    const BothSides<FileId> ids = opened.versionsOf(file);
    for (const Side side : {After, Before}) {
        if (ids[side] == noFile)
            continue;
        const IncludeGraph &graph = opened.release(side).graph;
        const auto add = [&](FileId from, const Include &include) {
            const FileId other = kind == GraphKind::Includes ? include.to : from;
            const Fate fate =
                opened.diff ? opened.diff->fateOf(side, from, include.to) : Fate::Unchanged;
            if (!drawn.names.contains(graph.files[other].path) && !include.guessed
                && (isChange(fate) || side == After || ids[After] == noFile)
                && !(here.analyzed && drawn.nodes.contains(here.analyzed->nodeOf({side, other})))) {
                rows.push_back(markedLink(rowOfFile(here, {side, other}),
                                          isChange(fate) ? markOfOnly(side) : Mark::None,
                                          include.certain && fate != Fate::LikelyChanged));
                noteCondition(rows.back(), opened, {side, from}, {side, include.to});
                rows.back().cuts = cutsBetween(opened, {side, from}, {side, include.to});
            }
        };
        if (kind == GraphKind::Includes) {
            for (const Include &include : graph.files[ids[side]].includes)
                add(ids[side], include);
        }
        for (FileId from = 0; kind == GraphKind::IncludedBy && from < graph.size(); ++from) {
            if (const Include *include = graph.find(from, ids[side]))
                add(from, *include);
        }
    }
}

void addNeighbours(Report &report, const Shown &here, int node, const FileRef &file, GraphKind kind)
{
    std::vector<Row> rows;
    Drawn drawn;
    if (node >= 0) {
        const MarkedGraph &marked = here.analyzed->marked;
        const bool isOutward =
            (marked.graph.kind == GraphKind::IncludedBy) == (kind == GraphKind::IncludedBy);
        for (const auto &[other, edge] :
             (isOutward ? marked.children : marked.parents).from(node)) {
            const MarkedGraph::EdgeInfo &info = marked.edges[edge];
            drawn.nodes << other;
            drawn.names << marked.graph.nodes[other].name;
            if (marked.graph.nodes[other].superseded)
                continue;
            rows.push_back(markedLink(rowOfBox(here, other), info.isEdit ? info.mark : Mark::None,
                                      info.certain && marked.graph.edges[edge].certain));
            rows.back().cuts = cutsOfEdges(here, {edge});
            const auto [from, to] = here.endsOf(edge);
            noteCondition(rows.back(), *here.opened, from, to);
        }
    }
    addUndrawn(rows, here, file, kind, drawn);
    if (rows.empty())
        return;
    // Changes first, and outside and unnamed headers last.
    for (Row &row : rows)
        row.sortName = inShort(row.cells[0]).toLower();
    std::ranges::stable_sort(rows, {}, [](const Row &row) {
        return std::tuple(row.tone != Row::Tone::Added, row.tone != Row::Tone::Removed,
                          row.keys.value(0), row.sortName);
    });
    report.addHeading(counted(kind == GraphKind::Includes ? Tr::tr("Includes")
                              : here.opened->release(After).graph.coversProject()
                                  ? Tr::tr("Direct includers")
                                  : Tr::tr("Known includers"),
                              rows.size()));
    report.addList(std::move(rows));
}

void addIdentityOfBox(Report &report, const Shown &here, int node)
{
    const AnalyzedGraph &analyzed = *here.analyzed;
    const Node &box = analyzed.graph().nodes[node];
    const QString name = box.name.isEmpty() ? Tr::tr("An unnamed header")
                         : box.hasFile()    ? baseName(box.name)
                                            : box.name;
    report.addTitle(name, box.hasFile()
                              ? directoryOf(here.opened->placedPathOf(analyzed.fileOf(node)))
                              : QString());
    QStringList lines = descriptionOf(analyzed.marked, node).mid(1);
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    if (box.name.isEmpty())
        lines.append(Tr::tr(
            "Doxygen's maps do not name headers that have no page, such as system headers."));
    for (const QString &line : std::as_const(lines))
        report.addParagraph(printable(line));
}

} // namespace

Report detailsOf(const Shown &here)
{
    Report report;
    if (here.opened->timeline && here.litInclude()) {
        addHistoryAlone(report, here);
        return report;
    }
    const FileRef file = here.fileInHand();
    const int node = !here.analyzed            ? -1
                     : here.selectedBox() >= 0 ? here.selectedBox()
                                               : here.analyzed->graph().root;
    if (node >= 0) {
        addIdentityOfBox(report, here, node);
    } else if (here.analyzed) {
        report.addTitle(baseName(here.analyzed->graph().title()),
                        Tr::tr("%n box(es)", nullptr, here.analyzed->graph().size()));
        report.addParagraph(Tr::tr("Select a box to see what is known about it."));
        return report;
    } else if (file.exists()) {
        const QString path = here.opened->placedPathOf(file);
        report.addTitle(displayName(baseName(path)), directoryOf(path));
        if (const int index = here.opened->project->indexOf(file); index >= 0)
            report.addParagraph(printable(changesOfItemText(
                *here.opened->project, here.opened->project->tree.itemOfFile(index))));
    } else {
        addDetailsOfProject(report, here);
        return report;
    }

    if (file.exists() && here.opened->file(file).isProject()) {
        if (here.opened->release(file.side).graph.coversProject())
            report.addParagraph(standingText(here.opened->file(file)));
        addGraphLinks(report, here, node, file, addCounts(report, here, node, file));
    }
    addHistory(report, here);
    if (const FileId latest = here.opened->versionsOf(file)[After]; latest != noFile)
        addViolations(report, here,
                      [latest](const Violation &violation) { return violation.from() == latest; });
    const bool isWholeGraph = here.analyzed && here.selectedBox() < 0;
    if (here.analyzed) {
        addReasons(report, here, node);
        addSavings(report, here, node == here.analyzed->graph().root ? -1 : node);
    }
    if (!isWholeGraph && file.exists() && file.side == After)
        addCycles(report, here, file.file);
    for (const GraphKind kind : bothDirections)
        addNeighbours(report, here, node, file, kind);
    if (isWholeGraph)
        addCycles(report, here);
    return report;
}

} // namespace incmap
