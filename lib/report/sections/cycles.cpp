#include "report/sections/sections.h"

#include "analysis/fewestcuts.h"
#include "base/text.h"
#include "base/tr.h"
#include "report/graphwords.h"
#include "report/reports.h"
#include "report/rulewords.h"

namespace incmap {
namespace {

/// Empty unless the graph holds the whole loop.
Spotlight spotlightOfLoop(const AnalyzedGraph &analyzed, const std::vector<FileId> &loop)
{
    Spotlight spotlight;
    for (const FileId file : loop)
        spotlight.nodes.push_back(analyzed.nodeOf({After, file}));
    if (std::ranges::count(spotlight.nodes, -1) > 0)
        return {};
    const bool inverse = analyzed.graph().kind == GraphKind::IncludedBy;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        for (const Digraph::Arc &arc :
             (inverse ? analyzed.marked.parents : analyzed.marked.children)
                 .from(spotlight.nodes[i])) {
            if (arc.to == spotlight.nodes[(i + 1) % loop.size()]
                && analyzed.marked.edges[arc.edge].on[After])
                spotlight.edges.push_back(arc.edge);
        }
    }
    return spotlight;
}

/// The few includes without which the cycle is none, as a line below its row.
Row rowThatBreaks(const Shown &here, const Cycle &cycle, const Digraph &includes)
{
    const IncludeGraph &graph = here.opened->release(After).graph;
    CutList cuts;
    QStringList names;
    for (const auto &[from, to] : includesThatBreak(cycle.files, includes)) {
        cuts.push_back(cutOf(graph, from, to));
        names << arrowBetween(namedFile(cuts.back().from), namedFile(cuts.back().to));
    }
    Row row = here.opened->hasSummary() ? rowThatCuts(here, cuts) : Row();
    row.cells = QStringList{Tr::tr("To break it, cut %Ln include(s)", nullptr, int(cuts.size()))};
    row.note = someOf(names, 3);
    if (const auto ends = conditionalIncludeOf(graph, cycle))
        row.note = Tr::tr("%1. But it exists only under an #if, such as that of %2: %3")
                       .arg(row.note,
                            arrowBetween(namedFile(graph.files[ends->first].path),
                                         namedFile(graph.files[ends->second].path)),
                            named(graph.find(ends->first, ends->second)->condition));
    row.tooltip = names.mid(0, 30);
    row.indent = 1;
    return row;
}

/// The rows, and below each of the first ones how to break its cycle.
std::vector<Row> withWaysToBreak(const Shown &here,
                                 const std::vector<std::pair<Row, const Cycle *>> &cycles)
{
    constexpr std::size_t mostRows = 200;
    const Digraph includes(here.opened->release(After).graph);
    std::vector<Row> rows;
    for (const auto &[row, cycle] : cycles) {
        rows.push_back(row);
        if (cycle && rows.size() < mostRows)
            rows.push_back(rowThatBreaks(here, *cycle, includes));
    }
    return rows;
}

Row rowOfChangedCycle(const Shown &here, Side side, const QStringList &cycle)
{
    const std::vector<QString> labels = shortestNames({cycle.begin(), cycle.end()});
    QStringList names;
    for (qsizetype i = 0; i < cycle.size(); ++i)
        names << named(cycle[i], labels[i]);
    Row row{.cells = {cycle.size() == 2 ? names.join(u" ↔ ") : someOf(names, 2)},
            .details = cycle.size() == 2 ? QStringList() : eachOf(cycle, named)};
    if (here.analyzed)
        return row;

    const AnalyzedProject &project = *here.opened->project;
    Spotlight spotlight;
    for (const QString &path : cycle) {
        if (const int index = project.indexOf(here.opened->fileAt(path)); index >= 0)
            spotlight.nodes.push_back(index);
    }
    const QSet<int> members(spotlight.nodes.begin(), spotlight.nodes.end());
    for (int i = 0; i < int(project.marked.includes.size()); ++i) {
        if (const MarkedProject::Include &include = project.marked.includes[i];
            include.isOn(side) && members.contains(include.from) && members.contains(include.to))
            spotlight.edges.push_back(i);
    }
    if (!spotlight.nodes.empty()) {
        row.file = project.fileRefOf(spotlight.nodes.front());
        row.link = linkTo(here.atGraph(row.file, GraphKind::Includes));
    }
    row.tone = Row::Tone::Link;
    return lighting(row, std::move(spotlight));
}

} // namespace

QString loopText(const IncludeGraph &graph, const Cycle &cycle)
{
    std::vector<FileId> loop = cycle.readableLoop();
    loop.push_back(loop.front());
    return chainText(graph, loop);
}

void addCycles(Report &report, const Shown &here, FileId file)
{
    const OpenedRelease &opened = *here.opened;
    const Release &release = opened.release(After);
    std::vector<std::pair<Row, const Cycle *>> rows;
    // In a graph, those of the whole release would follow the user around.
    const bool isOfGraph = here.analyzed && file == noFile && opened.hasSummary();
    for (const Cycle &cycle : opened.cycles()) {
        if (file != noFile && std::ranges::count(cycle.files, file) == 0)
            continue;
        Row row{.cells = {Tr::tr("Cycle of %Ln file(s)", nullptr, int(cycle.files.size()))},
                .tone = Row::Tone::Link,
                .note = loopText(release.graph, cycle)};
        row.tooltip << inFull(row.note);
        if (Spotlight loop =
                here.analyzed ? spotlightOfLoop(*here.analyzed, cycle.readableLoop()) : Spotlight();
            !loop.isEmpty()) {
            rows.emplace(rows.begin(), lighting(row, std::move(loop)), &cycle);
        } else if (!isOfGraph) {
            row.cells << (here.analyzed ? onlyInShort(Tr::tr("in another graph")) : QString());
            row.file = {After, cycle.files.front()};
            row.link = linkTo(here.atGraph(row.file));
            rows.emplace_back(row, &cycle);
        }
    }
    std::ranges::stable_partition(rows, [&](const std::pair<Row, const Cycle *> &row) {
        return here.analyzed || !release.graph.files[row.second->files.front()].isSetAside;
    });
    for (const FileId self : selfIncluders(release.graph)) {
        if (isOfGraph ? here.analyzed->nodeOf({After, self}) >= 0
                      : file == noFile || self == file) {
            Row &row = rows.emplace_back(rowOfFile(here, {After, self}), nullptr).first;
            row.cells = QStringList{Tr::tr("%1 includes itself.").arg(row.cells[0])};
        }
    }
    report.addSection(
        counted(file == noFile ? cyclesHeading() : Tr::tr("Cycles that it is on"), rows.size()),
        rows.empty() ? std::vector<Row>() : withWaysToBreak(here, rows), 6, Row::Tone::Danger);
    if (rows.empty() && file == noFile) {
        const bool isAllKnown =
            release.isProject() && std::ranges::all_of(release.graph.files, &File::hidesNothing);
        const QString text = isAllKnown ? (isOfGraph ? Tr::tr("This graph has no include cycle.")
                                                     : Tr::tr("This release has no include cycle."))
                                        : Tr::tr("The known includes form no cycle.");
        report.addHeading(onlyInFull(cyclesHeading()));
        report.addParagraph(onlyInFull(text));
        report.addNote(onlyInShort(text));
    }
}

void addChangedCycles(Report &report, const Shown &here, Side side)
{
    constexpr std::size_t mostListed = 1000;
    const std::vector<QStringList> &cycles = here.opened->diff->cycles[side];
    std::vector<Row> rows;
    for (const QStringList &cycle : std::span(cycles).first(std::min(mostListed, cycles.size())))
        rows.push_back(rowOfChangedCycle(here, side, cycle));
    report.addSection(
        counted(side == After ? Tr::tr("New cycles") : Tr::tr("Broken cycles"), cycles.size()),
        std::move(rows), 2, side == After ? Row::Tone::Danger : Row::Tone::Plain);
}

QString cyclesHeading()
{
    return Tr::tr("Cycles");
}

} // namespace incmap
