#include "gui/panels/cutfacts.h"

#include "analysis/fewestcuts.h"
#include "base/text.h"
#include "base/tr.h"
#include "gui/documents/cuts.h"
#include "report/graphwords.h"
#include "report/linttext.h"
#include "report/projectwords.h"
#include "report/words.h"

namespace incmap {

namespace {

using IncludeIndex = QHash<std::pair<int, int>, int>;

/// Those of the whole project, by their ends; empty while a graph shows.
IncludeIndex indexOfIncludes(const NavigationState &state)
{
    IncludeIndex index;
    if (state.analyzed)
        return index;
    const std::vector<MarkedProject::Include> &includes = state.opened->project->marked.includes;
    for (int i = 0; i < int(includes.size()); ++i)
        index.insert({includes[i].from, includes[i].to}, i);
    return index;
}

/// The chain, in the graph or the project on show, as far as that holds it.
Spotlight spotlightOfFiles(const NavigationState &state, const IncludeIndex &includes,
                           const std::vector<FileId> &chain)
{
    Spotlight spotlight;
    for (const FileId file : chain)
        spotlight.nodes.push_back(state.analyzed ? state.analyzed->nodeOf({After, file})
                                                 : state.opened->project->indexOf({After, file}));
    for (std::size_t i = 1; i < chain.size(); ++i) {
        const int from = spotlight.nodes[i - 1];
        const int to = spotlight.nodes[i];
        if (from < 0 || to < 0)
            continue;
        if (state.analyzed) {
            const MarkedGraph &marked = state.analyzed->marked;
            for (const Digraph::Arc &arc :
                 (marked.graph.kind == GraphKind::IncludedBy ? marked.parents : marked.children)
                     .from(from)) {
                if (arc.to == to)
                    spotlight.edges.push_back(arc.edge);
            }
        } else if (const int include = includes.value({from, to}, -1); include >= 0) {
            spotlight.edges.push_back(include);
        }
    }
    std::erase(spotlight.nodes, -1);
    return spotlight;
}

QString bareName(const QString &path)
{
    return printable(baseName(path));
}

QString nameOrPattern(const QString &text)
{
    return text.contains(u'*') ? printable(text) : bareName(text);
}

void listViolations(Facts &facts, const NavigationState &state, const QString &heading,
                    const std::vector<Violation> &violations,
                    const std::function<bool(const Violation &)> &isWanted)
{
    constexpr std::size_t mostListed = 500;
    const OpenedRelease &opened = *state.opened;
    const Release &release = opened.release(After);
    std::vector<Row> rows;
    std::size_t count = 0;
    const IncludeIndex includes = violations.empty() ? IncludeIndex() : indexOfIncludes(state);
    for (const Violation &violation : violations) {
        if (!isWanted(violation) || ++count > mostListed)
            continue;
        const FileRef file{After, violation.from()};
        const FileRef next =
            violation.to() == noFile ? FileRef() : FileRef{After, violation.chain[1]};
        const QString &path = release.graph.files[file.file].path;
        const QString what = violationText(release.graph, violation, nameOrPattern);
        rows.push_back(facts.lighting(
            {.cells = {qualified(bareName(path), violation.certain)},
             .tone = Row::Tone::Link,
             .file = file,
             .graph = GraphKind::Includes,
             .select = next,
             .tooltip = {path, violationText(release.graph, violation, printable),
                         QStringLiteral("%1:%2")
                             .arg(release.input.tree.project->name)
                             .arg(violation.rule.line)},
             .note = printable(what + QLatin1String(". ") + violation.rule.why).trimmed(),
             .cuts = cutsBetween(opened, file, next)},
            spotlightOfFiles(state, includes, violation.chain)));
    }
    if (count == 0)
        return;
    facts.addHeading(counted(heading, count), Row::Tone::Danger);
    facts.addList(std::move(rows), 3);
    if (count > mostListed)
        facts.addParagraph(Tr::tr("Only the first %L1 are listed; incmap-cli lint lists them all.")
                               .arg(mostListed));
}

} // namespace

Row rowThatCuts(const CutList &cuts)
{
    return {.cells = {tryCutsText(cuts)},
            .tone = Row::Tone::Link,
            .cuts = cuts,
            .action = [cuts](Document &document) { document.tryCuts(cuts); }};
}

void addFewestCuts(Facts &facts, const NavigationState &state, int node)
{
    const AnalyzedGraph &analyzed = *state.analyzed;
    const FileGraph &graph = analyzed.graph();
    const FileGraph &own = analyzed.graphs[analyzed.latest()];
    if (graph.root < 0 || node < 0 || node == graph.root || !canCountSavings(own))
        return;
    const std::vector<int> edges =
        minimumCut(graph, graph.root, node, analyzed.marked.edgesMissingOn(analyzed.latest()));
    if (edges.empty())
        return;
    facts.addParagraph(fewestCutsText(int(edges.size()), !doubtAboutCounts(own).exists()));
    std::vector<Row> rows;
    rows.reserve(edges.size());
    for (const int edge : edges)
        rows.push_back(facts.lighting({.cells = {edgeLabelOf(analyzed.marked, edge)},
                                       .tone = Row::Tone::Link,
                                       .cuts = cutsOfEdges(state, {edge})},
                                      {{}, {edge}}));
    facts.addList(std::move(rows), 4);
    if (const CutList cuts = cutsOfEdges(state, edges);
        cuts.size() > 1 && cuts.size() == edges.size())
        facts.rows.push_back(rowThatCuts(cuts));
}

Row rowThatBreaks(const OpenedRelease &opened, const Cycle &cycle, const Digraph &includes)
{
    const IncludeGraph &graph = opened.release(After).graph;
    CutList cuts;
    QStringList names;
    for (const auto &[from, to] : includesThatBreak(cycle.files, includes)) {
        cuts.push_back(cutOf(graph, from, to));
        names << QStringLiteral("%1 → %2").arg(bareName(cuts.back().from),
                                               bareName(cuts.back().to));
    }
    Row row = opened.hasSummary() ? rowThatCuts(cuts) : Row();
    row.cells = QStringList{Tr::tr("To break it, cut %Ln include(s)", nullptr, int(cuts.size()))};
    row.note = someNames(names, 3, printable);
    row.tooltip = names.mid(0, 30);
    row.indent = 1;
    return row;
}

void addLossesOfTrial(Facts &facts, const NavigationState &state)
{
    const AnalyzedProject &project = *state.opened->project;
    const auto affected = int(state.opened->diff->growth.size());
    facts.addHeading(counted(Tr::tr("Files that lose headers"), affected));
    facts.addParagraph(
        affected == 0 ? Tr::tr("None does: each header still comes in another way.")
                      : Tr::tr("A file that still needs one of them must include it directly."));
    std::vector<Row> rows;
    for (const LostHeaders &loss : project.lostHeaders) {
        QStringList names = loss.headers(30);
        Row row = linkToFile(state, {After, loss.file});
        row.cells = QStringList{qualified(row.cells[0], loss.certain), gainsText(0, loss.count)};
        row.tooltip << names.mid(0, 30);
        names.resize(std::min<qsizetype>(names.size(), 3));
        for (QString &name : names)
            name = project.tree.find(name) >= 0 ? baseName(name) : name;
        row.note = firstNames(names, loss.count, printable);
        row.file = {After, loss.file};
        row.graph = GraphKind::Includes;
        rows.push_back(std::move(row));
    }
    facts.addList(std::move(rows));
    if (affected > mostFilesAfterCuts)
        facts.addParagraph(
            Tr::tr("Only the %L1 nearest to the cuts are listed.").arg(mostFilesAfterCuts));
}

void addViolations(Facts &facts, const NavigationState &state,
                   const std::function<bool(const Violation &)> &isWanted)
{
    listViolations(facts, state, Tr::tr("Broken rules"),
                   state.opened->release(After).ruleReport.violations, isWanted);
}

void addNewViolations(Facts &facts, const NavigationState &state)
{
    listViolations(facts, state, Tr::tr("Newly broken rules"), state.opened->project->newViolations,
                   [](const Violation &) { return true; });
}

void addCutsOfTrial(Facts &facts, const OpenedRelease &opened)
{
    std::vector<Row> rows;
    for (const Cut &cut : opened.cuts())
        rows.push_back(
            {.cells = {QStringLiteral("%1 → %2").arg(bareName(cut.from), bareName(cut.to)),
                       Tr::tr("take back")},
             .tone = Row::Tone::Link,
             .tooltip = {cut.from, cut.to},
             .action = [cut](Document &document) { document.takeBack(cut); }});
    facts.addHeading(counted(Tr::tr("Cuts"), rows.size()));
    facts.addList(std::move(rows), 4);
}

} // namespace incmap
