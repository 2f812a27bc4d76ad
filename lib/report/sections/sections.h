#pragma once

#include "report/report.h"

namespace incmap {

/// The sections that reports are made of. Each adds nothing where it has nothing to say.

// About the graph on show:
/// The shortest chain to a box, and the other ways in.
void addReasons(Report &report, const Shown &here, int node);
/// What the graph would lose without a box; with -1, the includes that bring in most.
void addSavings(Report &report, const Shown &here, int node);

// About the latest release:
/// With a file, only the cycles that it is on.
void addCycles(Report &report, const Shown &here, FileId file = noFile);
void addViolations(Report &report, const Shown &here, const QString &heading,
                   const std::vector<Violation> &violations);
/// Those of its own for which `isWanted` holds.
void addViolations(Report &report, const Shown &here,
                   const std::function<bool(const Violation &)> &isWanted);
/// In a comparison, only the includes that are new there.
void addAgainstLayering(Report &report, const Shown &here);
/// Only in the window, where each leads to its box.
void addTangles(Report &report, const Shown &here);
/// For a tangle, or a folder in one.
void addWaysToUntangle(Report &report, const Shown &here, int item);
/// How many files are set aside, with a link that brings them in or sets them aside again.
void addSetAside(Report &report, const Shown &here);

// About a comparison:
void addChangesOfRelease(Report &report, const Shown &here);
void addChangesOfGraph(Report &report, const Shown &here);
/// Those that only `side` has.
void addChangedCycles(Report &report, const Shown &here, Side side);
/// The public headers that now include a private one.
void addExposures(Report &report, const Shown &here);
void addEffectsOfEdits(Report &report, const Shown &here);
/// What public headers no longer provide, and those that are gone.
void addWhatMayBreak(Report &report, const Shown &here);
/// By header. In the window, until they are compared, a line that says so or offers it.
void addDeclarations(Report &report, const Shown &here);
void addSwitchedIncludes(Report &report, const Shown &here);
/// The maps whose changes no changed include explains.
void addChangedMaps(Report &report, const Shown &here);
void addStrandedIncludes(Report &report, const Shown &here);
/// The cuts of a trial, and the files that lose headers and so may need to include them.
void addTrial(Report &report, const Shown &here, std::size_t mostFiles = SIZE_MAX);

// In a timeline:
/// The chart of what is selected, and what happened to it, newest first.
void addHistory(Report &report, const Shown &here);
/// The same with its name, for an include or for an item that the releases on show lack.
void addHistoryAlone(Report &report, const Shown &here);
/// Between two tags: a link to the timeline of their commits.
void addCommitsBetween(Report &report, const Shown &here);
/// Where nothing changed: links to the nearest releases in which something did.
void addNearestChanges(Report &report, const Shown &here);

/// The selected folder or arrow of a whole release; with neither, the release.
void addDetailsOfProject(Report &report, const Shown &here);

/// Only in print, since the window has a list of its own for them.
void addProblems(Report &report, const std::vector<Problem> &problems);

// The rows that they share:
/// With the last part of its folder beside it. Its key puts outside and unnamed headers last.
Row rowOfBox(const Shown &here, int node);
/// Its link selects its box if the graph on show has one, and otherwise draws its graph.
Row rowOfFile(const Shown &here, const FileRef &file, std::optional<GraphKind> kind = {});
/// "Graph.hpp → Layer.hpp", for an include of the project.
Row rowOfInclude(const Shown &here, int include);
Row buttonRow(const QString &text, Place place);
Row rowThatCuts(const Shown &here, const CutList &cuts);
Row lighting(Row row, Spotlight spotlight);
/// Makes rows light a file of the whole release, with its changed includes.
class FileLighter
{
public:
    explicit FileLighter(const AnalyzedProject &project);
    Row operator()(Row row, const FileRef &file, const QString &caption) const;

private:
    const AnalyzedProject &m_project;
    /// By file of the project.
    std::vector<std::vector<int>> m_changes;
};
Row rowOfPathChange(const Shown &here, const FileLighter &lighter, const PathChange &change);
/// A link to the same place with another request; null on the command line, which has none.
std::shared_ptr<const Place> linkToRequest(const Shown &here,
                                           const std::function<void(Request &)> &change);
/// The phrases for a file, and for a box and an edge of the graph on show.
QString nameOf(const Shown &here, const FileRef &file);
QString nameOfBox(const MarkedGraph &marked, int node);
QString nameOfEdge(const MarkedGraph &marked, int edge);
/// "a.h → b.h → a.h".
QString loopText(const IncludeGraph &graph, const Cycle &cycle);
/// "#if defined(X)", on the latest side that has the include; empty if there is no condition.
QString conditionText(const OpenedRelease &opened, const FileRef &from, const FileRef &to);

} // namespace incmap
