#include "report/sections/sections.h"

#include "base/tr.h"
#include "report/data/mermaid.h"
#include "report/reports.h"

namespace incmap {
namespace {

QString titleOfComparison(const Comparison &diff)
{
    if (diff.subject)
        return named(displayName(diff.subject->name));
    const QString before = diff.releases[Before]->title();
    const QString after = diff.releases[After]->title();
    return before == after ? named(after) : arrowBetween(named(before), named(after));
}

} // namespace

void addProblems(Report &report, const std::vector<Problem> &problems)
{
    if (!problems.empty())
        report.addHeading(onlyInFull(Tr::tr("Problems")));
    for (const QString &text : eachOnce(problems))
        report.rows.push_back({.cells = {onlyInFull(named(text))}});
}

Report changesOf(const Shown &here)
{
    const OpenedRelease &opened = *here.opened;
    Report report{Tr::tr("Include changes")};
    if (!opened.diff) {
        if (opened.timeline) {
            report.addHeading(Tr::tr("This is the first release of the timeline."));
            report.addParagraph(
                Tr::tr("There is nothing before it to compare it with. Details describes it."));
        }
        addNearestChanges(report, here);
        return report;
    }

    report.title = titleOfComparison(*opened.diff);
    if (here.analyzed) {
        addChangesOfGraph(report, here);
        if (opened.diff->subject) {
            addSwitchedIncludes(report, here);
            if (here.declarations)
                addDeclarations(report, here);
            for (const Side side : {After, Before})
                addChangedCycles(report, here, side);
        }
        return report;
    }
    addCommitsBetween(report, here);
    addChangesOfRelease(report, here);
    addNearestChanges(report, here);
    report.picture = changedFoldersMermaid(*opened.project);
    report.pictureCaption =
        Tr::tr("Boxes count the files added (+), removed (−) and edited (~), and "
               "arrows the includes. Only the largest changes are drawn. A red "
               "arrow runs against the layering.");
    addProblems(report, opened.diff->problems());
    return report;
}

} // namespace incmap
