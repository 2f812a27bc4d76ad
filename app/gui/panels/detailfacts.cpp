#include "gui/panels/detailfacts.h"

#include "base/tr.h"
#include "gui/documents/cuts.h"
#include "gui/panels/answerfacts.h"
#include "gui/panels/cutfacts.h"
#include "gui/panels/historyfacts.h"
#include "gui/panels/projectfacts.h"
#include "report/graphwords.h"
#include "report/projectwords.h"

#include <QLocale>

namespace incmap {
namespace {

/// The file on each side that has it.
BothSides<FileId> versionsOf(const OpenedRelease &opened, const FileRef &file)
{
    if (!file.exists())
        return {noFile, noFile};
    return opened.diff ? opened.diff->bothOf(file) : BothSides<FileId>{noFile, file.file};
}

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

/// Returns the directions in which there is anything to draw.
ByDirection<bool> addCounts(Facts &facts, const NavigationState &state, int node,
                            const FileRef &file)
{
    const BothSides<FileId> ids = versionsOf(*state.opened, file);
    ByDirection<QStringList> figures;
    ByDirection<int> latest;
    for (const Side side : {Before, After}) {
        if (ids[side] == noFile)
            continue;
        const FileStats stats = statsOfFile(state.opened->release(side).graph, ids[side]);
        for (const GraphKind kind : bothDirections) {
            const bool isInverse = kind == GraphKind::IncludedBy;
            int count = isInverse ? stats.includedBy : stats.transitive;
            bool isExact = isInverse ? stats.includedByIsExact : stats.exact;
            if (!isExact && node >= 0 && state.analyzed->graph().kind == kind) {
                const FileGraph &graph = state.analyzed->graphs[side];
                count = std::max(count, countBehind(*state.analyzed, node, side));
                isExact = graph.size() > 0
                          && (node == state.analyzed->graph().root ? !mayLackBoxes(graph)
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
        facts.addFigures(cards);
    const QStringList nothing{QLocale().toString(0)};
    return {figures.includes != nothing, figures.includedBy != nothing};
}

void addGraphLinks(Facts &facts, const NavigationState &state, int node, const FileRef &file,
                   ByDirection<bool> offered)
{
    for (const GraphKind kind : bothDirections) {
        if (!offered[kind])
            continue;
        if (node >= 0 && node == state.analyzed->graph().root
            && (state.analyzed->graph().kind == GraphKind::IncludedBy)
                   == (kind == GraphKind::IncludedBy))
            continue;
        facts.rows.push_back(
            {.cells = {kind == GraphKind::Includes ? Tr::tr("Draw what it includes")
                                                   : Tr::tr("Draw what includes it")},
             .tone = Row::Tone::Link,
             .file = file,
             .graph = kind});
    }
}

Row markedLink(Row row, Mark mark, bool certain)
{
    row.cells[0] = qualified(withMark(mark, row.cells[0]), certain);
    row.tone = mark == Mark::None ? row.tone : toneOf(mark);
    return row;
}

void noteCondition(Row &row, const Include *include)
{
    row.note = conditionText(include);
    row.tooltip << row.note;
}

/// The files at the other end of a box's edges.
struct Drawn
{
    QSet<int> nodes;
    QSet<QString> names;
};

/// The release's includes of, or in, a file that the graph on show has no edge for.
void addUndrawn(std::vector<Row> &rows, const NavigationState &state, const FileRef &file,
                GraphKind kind, const Drawn &drawn)
{
    const OpenedRelease &opened = *state.opened;
    const BothSides<FileId> ids = versionsOf(opened, file);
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
                && !(state.analyzed
                     && drawn.nodes.contains(state.analyzed->nodeOf({side, other})))) {
                rows.push_back(markedLink(linkToFile(state, {side, other}),
                                          isChange(fate) ? markOfOnly(side) : Mark::None,
                                          include.certain && fate != Fate::LikelyChanged));
                noteCondition(rows.back(), &include);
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

void addNeighbours(Facts &facts, const NavigationState &state, int node, const FileRef &file,
                   GraphKind kind)
{
    std::vector<Row> rows;
    Drawn drawn;
    if (node >= 0) {
        const MarkedGraph &marked = state.analyzed->marked;
        const bool isOutward =
            (marked.graph.kind == GraphKind::IncludedBy) == (kind == GraphKind::IncludedBy);
        for (const auto &[other, edge] :
             (isOutward ? marked.children : marked.parents).from(node)) {
            const MarkedGraph::EdgeInfo &info = marked.edges[edge];
            drawn.nodes << other;
            drawn.names << marked.graph.nodes[other].name;
            if (marked.graph.nodes[other].superseded)
                continue;
            rows.push_back(markedLink(linkToNode(*state.analyzed, other),
                                      info.isEdit ? info.mark : Mark::None,
                                      info.certain && marked.graph.edges[edge].certain));
            const FileRef end = fileOrHeaderOf(state, other);
            rows.back().cuts = cutsOfEdges(state, {edge});
            noteCondition(rows.back(),
                          kind == GraphKind::Includes
                              ? includeBetween(*state.opened, file, end)
                              : includeBetween(*state.opened, end, fileOrHeaderOf(state, node)));
        }
    }
    addUndrawn(rows, state, file, kind, drawn);
    if (rows.empty())
        return;
    // Changes first, and outside and unnamed headers last.
    std::ranges::stable_sort(rows, {}, [](const Row &row) {
        return std::tuple(row.tone != Row::Tone::Added, row.tone != Row::Tone::Removed,
                          row.keys.value(0), row.cells[0].toLower());
    });
    facts.addHeading(counted(kind == GraphKind::Includes ? Tr::tr("Includes")
                             : state.opened->release(After).graph.coversProject()
                                 ? Tr::tr("Direct includers")
                                 : Tr::tr("Known includers"),
                             rows.size()));
    facts.addList(std::move(rows));
}

void addIdentityOfBox(Facts &facts, const NavigationState &state, int node)
{
    const AnalyzedGraph &analyzed = *state.analyzed;
    const Node &box = analyzed.graph().nodes[node];
    const QString name = box.name.isEmpty() ? Tr::tr("An unnamed header")
                         : box.hasFile()    ? baseName(box.name)
                                            : box.name;
    facts.addTitle(name, box.hasFile()
                             ? directoryOf(state.opened->placedPathOf(analyzed.fileOf(node)))
                             : QString());
    QStringList lines = descriptionOf(analyzed.marked, node).mid(1);
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    if (box.name.isEmpty())
        lines.append(Tr::tr(
            "Doxygen's maps do not name headers that have no page, such as system headers."));
    for (const QString &line : std::as_const(lines))
        facts.addParagraph(line);
}

} // namespace

Facts detailsOf(const NavigationState &state)
{
    if (state.include && state.opened->timeline)
        return historyAlone(state);
    Facts facts;
    const FileRef file = state.subject();
    const int node = !state.analyzed        ? -1
                     : state.selection >= 0 ? state.selection
                                            : state.analyzed->graph().root;
    if (node >= 0) {
        addIdentityOfBox(facts, state, node);
    } else if (state.analyzed) {
        facts.addTitle(baseName(state.analyzed->graph().title()),
                       Tr::tr("%n box(es)", nullptr, state.analyzed->graph().size()));
        facts.addParagraph(Tr::tr("Select a box to see what is known about it."));
        return facts;
    } else if (file.exists()) {
        const QString path = state.opened->placedPathOf(file);
        facts.addTitle(displayName(baseName(path)), directoryOf(path));
        if (const int index = state.opened->project->indexOf(file); index >= 0)
            facts.addParagraph(changesOfItemText(*state.opened->project,
                                                 state.opened->project->tree.itemOfFile(index)));
    } else {
        return detailsOfProject(state);
    }

    if (file.exists() && state.opened->release(file.side).graph.files[file.file].isProject())
        addGraphLinks(facts, state, node, file, addCounts(facts, state, node, file));
    addHistory(facts, state);
    if (const FileId latest = versionsOf(*state.opened, file)[After]; latest != noFile)
        addViolations(facts, state,
                      [latest](const Violation &violation) { return violation.from() == latest; });
    const bool isWholeGraph = state.analyzed && state.selection < 0;
    if (state.analyzed) {
        addReasons(facts, state, node);
        addSavings(facts, state, node == state.analyzed->graph().root ? -1 : node);
    }
    if (!isWholeGraph && file.exists() && file.side == After)
        addCycles(facts, state, file.file);
    for (const GraphKind kind : bothDirections)
        addNeighbours(facts, state, node, file, kind);
    if (isWholeGraph)
        addCycles(facts, state);
    return facts;
}

} // namespace incmap
