#include "report/sections/sections.h"

#include "base/text.h"
#include "base/tr.h"
#include "report/costwords.h"
#include "report/historywords.h"
#include "report/reports.h"
#include "report/words.h"

#include <QLocale>

namespace incmap {
namespace {

FileGroup groupOfFile(const OpenedRelease &opened, const FileRef &file)
{
    return {opened.placedPathOf(file), {opened.timeline->versionOf(file).lineage}};
}

/// By the frame, which also has what the releases on show lack.
std::optional<FileGroup> groupAtPath(const Timeline &timeline, const QString &path)
{
    const FolderTree &tree = timeline.frame->tree;
    const int item = path.isEmpty() ? -1 : tree.find(path);
    if (item <= FolderTree::root || (tree[item].isGroup() && !tree[item].path.endsWith(u"/*")))
        return std::nullopt;
    return tree[item].isFile()
               ? fileAtPath(*timeline.history, timeline.frame->marked.files[tree[item].file].path,
                            timeline.span[After])
               : FileGroup{tree[item].path, {}, tree[item].path};
}

std::optional<HistoryQuery> subjectOfSelection(const Shown &here)
{
    const OpenedRelease &opened = *here.opened;
    if (const auto include = here.litInclude())
        return HistoryQuery{groupOfFile(opened, include->first),
                            groupOfFile(opened, include->second)};
    // An outside header has no history of its own, but the include that brings it in has.
    if (const int node = here.selectedBox(); node >= 0 && here.analyzed->marked.isOutside(node)) {
        const Chain chain = here.analyzed->chainTo(node);
        const FileRef header = here.fileOrHeaderOf(node);
        if (chain.empty() || !header.exists())
            return std::nullopt;
        return HistoryQuery{
            groupOfFile(opened,
                        here.analyzed->fileOf(here.analyzed->graph().edges[chain.back()].parent)),
            groupOfFile(opened, header)};
    }
    if (const FileRef file = here.fileInHand(); file.exists())
        return opened.release(file.side).graph.files[file.file].isProject()
                   ? std::optional(HistoryQuery{groupOfFile(opened, file)})
                   : std::nullopt;
    const Selection &selection = here.place.selection;
    const std::optional<FileGroup> from = groupAtPath(*opened.timeline, selection.from);
    if (!from || !here.showsWholeRelease())
        return std::nullopt;
    return HistoryQuery{*from, groupAtPath(*opened.timeline, selection.to)};
}

Row::Tone toneOfEvent(const HistoryEvent &event)
{
    return event.kind == HistoryEvent::Kind::Added     ? Row::Tone::Added
           : event.kind == HistoryEvent::Kind::Removed ? Row::Tone::Removed
                                                       : Row::Tone::Link;
}

QString shortNameOf(const HistoryQuery &subject)
{
    const QString from = baseName(subject.from.name);
    return subject.to ? arrowBetween(from, baseName(subject.to->name)) : from;
}

qsizetype widestLabelOf(const History &history)
{
    constexpr qsizetype widest = 40;
    qsizetype width = 0;
    for (const ListedRelease &release : history.list->releases())
        width = std::max(width, std::min(widest, release.label.size()));
    return width;
}

std::shared_ptr<const Place> linkToRelease(const Shown &here, const History &history, int release)
{
    Place place = here.place;
    place.span = stepTo(history, release);
    return linkTo(place);
}

QString commitAfterText(const ListedRelease &release)
{
    const QString commit = commitText(release);
    return commit.isEmpty() ? commit : QStringLiteral("  [%1]").arg(named(commit));
}

/// Oldest first. Each row's `item` is its release.
std::vector<Row> rowsOfEvents(const History &history, const HistoryAnswer &subject)
{
    const qsizetype width = widestLabelOf(history);
    std::vector<Row> rows;
    for (const HistoryEvent &event : subject.events) {
        const ListedRelease &release = history.listed(event.release);
        QStringList notes = reasonsOfEvent(subject, event, 3) << commitText(release);
        notes.removeAll(QString());
        rows.push_back(
            {.cells = {onlyInFull(named(release.label.leftJustified(width)) + QLatin1String("  "))
                           + eventText(subject, event) + onlyInFull(commitAfterText(release)),
                       onlyInShort(printable(release.label))},
             .tone = toneOfEvent(event),
             .item = event.release,
             .note = onlyInShort(eachOf(notes, printable).join(u'\n')),
             .tooltip = {release.label},
             .details = eachOf(reasonsOfEvent(subject, event, 10), printable)});
    }
    return rows;
}

void addChart(Report &report, const Shown &here,
              const std::shared_ptr<const HistoryChartData> &chart, bool namesInclude)
{
    const HistoryQuery &subject = chart->subject.subject;
    report.addHeading(namesInclude && subject.isOneInclude()
                          ? Tr::tr("The history of %1").arg(printable(shortNameOf(subject)))
                          : Tr::tr("History"));
    report.rows.push_back(
        {.cells = {measureText(chart->subject)}, .style = Row::Style::Chart, .chart = chart});
    std::vector<Row> rows = rowsOfEvents(*chart->history, chart->subject);
    for (Row &row : rows) {
        row.link = linkToRelease(here, *chart->history, row.item);
        row.bold = row.item == chart->current;
    }
    std::ranges::reverse(rows);
    report.addList(std::move(rows), 4);
}

} // namespace

std::shared_ptr<const HistoryChartData> chartOfSelection(const Shown &here)
{
    const std::optional<Timeline> &timeline = here.opened->timeline;
    const std::optional<HistoryQuery> subject = timeline ? subjectOfSelection(here) : std::nullopt;
    if (!subject)
        return nullptr;
    return std::make_shared<const HistoryChartData>(HistoryChartData{
        timeline->history, historyOf(*timeline->history, *subject), timeline->span[After]});
}

void addHistory(Report &report, const Shown &here)
{
    if (const std::shared_ptr<const HistoryChartData> chart = chartOfSelection(here))
        addChart(report, here, chart, here.analyzed != nullptr);
}

void addHistoryAlone(Report &report, const Shown &here)
{
    const std::shared_ptr<const HistoryChartData> chart = chartOfSelection(here);
    if (!chart)
        return;
    const HistoryQuery &subject = chart->subject.subject;
    report.addTitle(shortNameOf(subject), subject.name());
    if (!chart->subject.figures[chart->current])
        report.addParagraph(
            Tr::tr("It is not in %1.").arg(named(chart->history->listed(chart->current).label)));
    addChart(report, here, chart, false);
}

void addCommitsBetween(Report &report, const Shown &here)
{
    if (const std::optional<Place> commits = here.atCommitsBetween(here.place.span)) {
        report.rows.push_back(buttonRow(Tr::tr("Show the commits between these tags"), *commits));
        report.rows.back().tooltip =
            QStringList{Tr::tr("Or double-click the step in the timeline")};
    }
}

void addNearestChanges(Report &report, const Shown &here)
{
    const OpenedRelease &opened = *here.opened;
    if (!opened.timeline || (opened.diff && opened.diff->hasChanges))
        return;
    const History &history = *opened.timeline->history;
    for (const int direction : {-1, 1}) {
        const int release = history.nextChange(opened.timeline->span[After], direction);
        if (release < 0)
            continue;
        report.addHeading(direction < 0 ? Tr::tr("The last change before this")
                                        : Tr::tr("The next change"));
        const QStringList notes{changesOfStepText(history[release]),
                                printable(commitText(history.listed(release)))};
        report.rows.push_back({.cells = {printable(history.listed(release).label)},
                               .tone = Row::Tone::Link,
                               .link = linkToRelease(here, history, release),
                               .note = notes.join(u'\n').trimmed()});
    }
}

Report answerReport(const History &history, const HistoryAnswer &subject)
{
    Report report;
    report.addHeading(named(subject.subject.name()));
    report.addList(rowsOfEvents(history, subject));
    if (const std::optional<qint64> figure = subject.mainFigure(history.newest()))
        report.addNote(QStringLiteral("%1 (%2): %3")
                           .arg(measureText(subject), named(history.listed(history.newest()).label),
                                figureText(subject, *figure)));
    return report;
}

Report releasesReport(const History &history)
{
    const qsizetype width = std::max(widestLabelOf(history), Tr::tr("Release").size()) + 2;
    const bool isInLines = history.hasLines();
    Report report;
    report.rows.push_back(
        {.cells = {Tr::tr("Release").leftJustified(width) + Tr::tr("What changed"), Tr::tr("Files"),
                   isInLines ? Tr::tr("Lines") : Tr::tr("Total"), Tr::tr("Cycles")},
         .style = Row::Style::Columns});
    for (int release = 0; release < history.size(); ++release) {
        const HistoryStep &step = history[release];
        const QString label =
            named(history.listed(release).label.leftJustified(width - 2)) + QLatin1String("  ");
        const QString changes =
            (QStringList(changesOfStepText(step)) + alarmsOfStep(step)
             + (step.hasGapIn(isInLines) ? QStringList(Tr::tr("total not comparable"))
                                         : QStringList()))
                .join(Tr::tr(", ", "joins a list"));
        report.rows.push_back(
            {step.isGap() ? QStringList{label + Tr::tr("cannot be read"), {}, {}, {}}
                          : QStringList{label + changes + commitAfterText(history.listed(release)),
                                        QLocale().toString(step.files),
                                        (isInLines ? linesMeasure() : filesMeasure())
                                            ->numberText(step.totalIn(isInLines)),
                                        QLocale().toString(step.cycles)}});
    }
    report.addNote(
        isInLines
            ? Tr::tr("The lines are those that the compiler reads, summed over the source files.")
                  + u' ' + originOfLinesText(history[history.newest()].graph.withoutFiles())
            : Tr::tr("The total counts the headers that each source file pulls in, summed over all "
                     "of them."));
    return report;
}

} // namespace incmap
