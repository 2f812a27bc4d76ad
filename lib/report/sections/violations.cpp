#include "report/sections/sections.h"

#include "base/text.h"
#include "base/tr.h"
#include "place/cuts.h"
#include "report/reports.h"
#include "report/rulewords.h"
#include "report/words.h"

namespace incmap {

namespace {

using IncludeIndex = QHash<std::pair<int, int>, int>;

/// Those of the whole project, by their ends; empty while a graph shows.
IncludeIndex indexOfIncludes(const Shown &here)
{
    IncludeIndex index;
    if (here.analyzed || !here.opened->project)
        return index;
    const std::vector<MarkedProject::Include> &includes = here.opened->project->marked.includes;
    for (int i = 0; i < int(includes.size()); ++i)
        index.insert({includes[i].from, includes[i].to}, i);
    return index;
}

/// The chain, in the graph or the project on show, as far as that holds it.
Spotlight spotlightOfFiles(const Shown &here, const IncludeIndex &includes,
                           const std::vector<FileId> &chain)
{
    Spotlight spotlight;
    if (!here.analyzed && !here.opened->project)
        return spotlight;
    for (const FileId file : chain)
        spotlight.nodes.push_back(here.analyzed ? here.analyzed->nodeOf({After, file})
                                                : here.opened->project->indexOf({After, file}));
    for (std::size_t i = 1; i < chain.size(); ++i) {
        const int from = spotlight.nodes[i - 1];
        const int to = spotlight.nodes[i];
        if (from < 0 || to < 0)
            continue;
        if (here.analyzed) {
            const MarkedGraph &marked = here.analyzed->marked;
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

} // namespace

void addViolations(Report &report, const Shown &here, const QString &heading,
                   const std::vector<Violation> &violations)
{
    constexpr std::size_t mostListed = 500;
    if (violations.empty())
        return;
    const Release &release = here.opened->release(After);
    const IncludeIndex includes = indexOfIncludes(here);
    std::vector<Row> rows;
    for (const Violation &violation :
         std::span(violations).first(std::min(mostListed, violations.size()))) {
        const FileRef file{After, violation.from()};
        const FileRef next =
            violation.to() == noFile ? FileRef() : FileRef{After, violation.chain[1]};
        const QString &path = release.graph.files[file.file].path;
        const int line = next.exists() ? release.graph.find(file.file, next.file)->line : 0;
        const QString what = violationText(release.graph, violation);
        const QString &why = violation.rule.why;
        const auto located = [](const QString &name, int number) {
            return number > 0 ? QStringLiteral("%1:%2").arg(name, QString::number(number)) : name;
        };
        rows.push_back(
            {.cells = {qualified(named(located(displayName(path), line), baseName(path)),
                                 violation.certain)},
             .tone = Row::Tone::Link,
             .file = file,
             .link = linkTo(here.atGraph(file, GraphKind::Includes, next)),
             .spotlight = spotlightOfFiles(here, includes, violation.chain),
             .cuts = cutsBetween(*here.opened, file, next),
             .note = what + u'.' + (why.isEmpty() ? why : u' ' + named(why.simplified()))
                     + (violation.settlingFolders.isEmpty() ? QString()
                                                            : u' ' + howToSettleText(violation)),
             .tooltip = {path, inFull(what),
                         located(release.input.tree.project->name, violation.rule.line)},
             .details = violation.chain.size() > 2
                            ? QStringList(chainText(release.graph, violation.chain))
                            : QStringList()});
    }
    report.addSection(counted(heading, violations.size()), std::move(rows), 3, Row::Tone::Danger);
    if (violations.size() > mostListed)
        report.addParagraph(Tr::tr("Only the first %L1 are listed; incmap-cli lint lists them all.")
                                .arg(mostListed));
}

void addViolations(Report &report, const Shown &here,
                   const std::function<bool(const Violation &)> &isWanted)
{
    std::vector<Violation> wanted;
    std::ranges::copy_if(here.opened->release(After).ruleReport.violations,
                         std::back_inserter(wanted), isWanted);
    addViolations(report, here, Tr::tr("Broken rules"), wanted);
}

Report lintReport(const Lint &lint)
{
    Report report{Tr::tr("Include rules"), named(lint.release->title())};
    report.addParagraph(verdictOfLint(lint));
    addViolations(report, wholeOf(openedOf(lint.release)),
                  lint.since ? Tr::tr("Newly broken rules") : Tr::tr("Broken rules"),
                  lint.violations);
    addProblems(report, lint.problems);
    return report;
}

} // namespace incmap
