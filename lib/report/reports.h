#pragma once

#include "place/placecosts.h"
#include "release/lint.h"
#include "release/why.h"
#include "report/report.h"
#include "trim/trim.h"

namespace incmap {

/// The reports that the window and the command line both give. All may take long, so keep them off
/// the UI thread.

/// Describes what is selected; with nothing, the graph or the release on show.
Report detailsOf(const Shown &here);
/// What changed in the graph or the release on show.
Report changesOf(const Shown &here);
/// The part of a box's details that says why it is there, or else that it is not.
Report whyReport(const ReleasePtr &release, const WhyAnswerInGraph &why);
Report lintReport(const Lint &lint);
/// What the patch does, without the patch. It lists `top` of what stays; 0 is all.
Report trimReport(const QString &title, const Trim &trim, int top);

/// The includes between the folders of a folded graph, with their counts.
Report foldersReport(const QString &title, const IncludeGraph &folded);

Report costReport(const Shown &here, const Costs &costs);
/// `here` is a trial, and `costs` are those without its cuts. It lists `top` files; 0 is all.
Report trialReport(const Shown &here, const Costs &costs, qint64 totalAfterCuts, int top);
/// The sentences on the total, on how it has changed, and on what is doubtful in it.
QString costSummaryText(const OpenedRelease &opened, const Costs &costs, const CostOptions &options,
                        Progress &progress);
/// It brings in the files that are set aside, or sets them aside again. Empty if all are code.
std::optional<Row> rowThatTogglesRoles(const Shown &here);
/// Those of an include or a header whose path holds `filter`. Their figures are their `keys`, and
/// an include leads from `file` to `item`.
std::vector<Row> rowsOfIncludeCosts(const Shown &here, const Costs &costs, const QString &filter);
std::vector<Row> rowsOfHeaderCosts(const Shown &here, const Costs &costs, const QString &filter);

/// A row for each release.
Report releasesReport(const History &history);
Report answerReport(const History &history, const HistoryAnswer &subject);
/// For the one include that is lit, else for what is selected, else for the file of the graph. Null
/// if there is none, and outside a timeline.
std::shared_ptr<const HistoryChartData> chartOfSelection(const Shown &here);

/// Which of the columns that a table of files may have it does have.
struct FileColumns
{
    /// One after each count.
    bool changes = false;
    /// They come last, in this order.
    bool lines = false;
    bool roles = false;

    bool operator==(const FileColumns &) const = default;
};

FileColumns columnsOfFiles(const OpenedRelease &opened);
/// The files of a whole release, with their counts and, in a comparison, how those changed.
std::vector<Row> rowsOfFiles(const Shown &here, const QString &filter, bool onlyChanged);
/// The includes of the file in hand in the order of its source, then those that it no longer has.
/// The place must be in a comparison.
std::vector<Row> rowsOfComparedIncludes(const Shown &here);
QString whyNoComparedIncludes(const Shown &here);
/// The short name of the selected box or file, as plain text; empty if neither is.
QString labelOfSelection(const Shown &here);
/// What can be done with an item of the tree, or with -1 with the whole.
std::vector<Row> actionsOnItem(const Shown &here, int item);

/// How some headings of the details start.
QString savingsHeading(bool aboutSelection);
QString cyclesHeading();

} // namespace incmap
