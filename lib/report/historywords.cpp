#include "report/historywords.h"

#include "analysis/measure.h"
#include "base/text.h"
#include "base/tr.h"
#include "report/projectwords.h"
#include "report/words.h"

#include <QLocale>

namespace incmap {
namespace {

QString sentenceOfEdit(const HistoryEvent::Edit &edit)
{
    const QString from = displayName(edit.from);
    const QString to = displayName(edit.to);
    if (edit.change.isSwitched)
        return switchedText(edit.side, QStringLiteral("%1 → %2").arg(from, to));
    return qualified((edit.side == After ? Tr::tr("%1 now includes %2")
                                         : Tr::tr("%1 dropped %2", "a whole sentence"))
                         .arg(from, to),
                     edit.change.certain);
}

} // namespace

QString eventText(const HistoryAnswer &history, const HistoryEvent &event)
{
    const bool isSwitched = event.isSwitched();
    switch (event.kind) {
    case HistoryEvent::Kind::Present:
        return qualified(Tr::tr("There from the start"), event.certain);
    case HistoryEvent::Kind::Added:
        return qualified(isSwitched ? Tr::tr("Switched on") : Tr::tr("Came in"), event.certain);
    case HistoryEvent::Kind::Removed:
        return qualified(isSwitched ? Tr::tr("Switched off") : Tr::tr("Left"), event.certain);
    case HistoryEvent::Kind::FirstKnown:
        return Tr::tr("First seen");
    case HistoryEvent::Kind::LastKnown:
        return Tr::tr("No longer seen");
    case HistoryEvent::Kind::Moved:
        return Tr::tr("Moved");
    case HistoryEvent::Kind::Changed:
        break;
    }
    if (event.gained + event.lost == 0 && event.counts[Before] == event.counts[After])
        return Tr::tr("Its own includes changed");
    const auto count = [&event](Side side) {
        const QString number = QLocale().toString(event.counts[side]);
        return !event.isLowerBound[side] ? number
               : event.counts[side] == 0 ? QStringLiteral("?")
                                         : u'≥' + number;
    };
    const QString counts =
        event.counts[Before] == event.counts[After]
            ? QStringLiteral("%1 (%2)").arg(count(After), gainsText(event.gained, event.lost))
            : QStringLiteral("%1 → %2").arg(count(Before), count(After));
    if (event.lines && !event.edits.empty()) {
        QStringList lines{figureText(history, (*event.lines)[Before]),
                          figureText(history, (*event.lines)[After])};
        if (lines.removeDuplicates() == 0)
            return Tr::tr("Reads %1 lines").arg(lines.join(u" → "));
    }
    return (history.countsIncludes() ? Tr::tr("Includes: %1") : Tr::tr("Pulls in %1")).arg(counts);
}

QStringList reasonsOfEvent(const HistoryAnswer &history, const HistoryEvent &event, int most)
{
    if (event.kind == HistoryEvent::Kind::Moved)
        return {Tr::tr("From %1 to %2").arg(event.from, event.to)};
    if (event.kind == HistoryEvent::Kind::FirstKnown)
        return {Tr::tr("Whether the release before had it is not known")};
    if (event.kind == HistoryEvent::Kind::LastKnown)
        return {Tr::tr("Whether this release has it is not known")};
    if (event.edits.empty() && std::ranges::count(event.isLowerBound, true) > 0)
        return {Tr::tr("No edit of an include explains this: one release leaves more unknown")};
    if (event.kind == HistoryEvent::Kind::Changed && event.edits.empty())
        return {Tr::tr("No edit of an include explains this: files moved, or the releases show "
                       "different things")};
    if (event.kind != HistoryEvent::Kind::Changed && history.subject.isOneInclude())
        return {};
    QStringList lines;
    for (const HistoryEvent::Edit &edit :
         std::span(event.edits).first(std::min<std::size_t>(event.edits.size(), most)))
        lines << sentenceOfEdit(edit);
    if (const int left = int(event.edits.size()) - most; left > 0)
        lines << Tr::tr("and %Ln more edit(s)", nullptr, left);
    return lines;
}

QString measureText(const HistoryAnswer &history)
{
    const QString measure =
        history.countsIncludes() ? Tr::tr("Includes between them")
        : !history.lines.empty()
            ? (history.subject.to ? Tr::tr("Lines read through it") : Tr::tr("Lines read for it"))
        : history.subject.to                    ? Tr::tr("Headers pulled in through it")
        : history.subject.from.folder.isEmpty() ? Tr::tr("Headers pulled in")
                                                : Tr::tr("Headers pulled in from elsewhere");
    return history.isExact() ? measure : Tr::tr("%1, as far as is known").arg(measure);
}

QString figureText(const HistoryAnswer &history, qint64 figure)
{
    return (history.lines.empty() ? filesMeasure() : linesMeasure())->numberText(figure);
}

QString totalOfStepText(const History &history, int release)
{
    const bool isInLines = history.hasLines();
    const HistoryStep &step = history[release];
    const QString total =
        isInLines
            ? Tr::tr("The compiler reads %1 lines").arg(linesMeasure()->numberText(*step.lines))
            : Tr::tr("Its source files pull in %L1 headers").arg(step.total);
    return step.hasGapIn(isInLines)
               ? Tr::tr("%1; not comparable with the release before").arg(total)
               : total;
}

QStringList alarmsOfStep(const HistoryStep &step)
{
    QStringList alarms;
    if (const std::vector<QStringList> &cycles = step.changes.cycles[After]; !cycles.empty()) {
        const std::vector<QString> names =
            shortestNames({cycles.front().begin(), cycles.front().end()});
        alarms << QStringLiteral("%1 (%2%3)")
                      .arg(Tr::tr("%Ln new cycle(s)", nullptr, int(cycles.size())),
                           printable(someOf({names.begin(), names.end()}, 2)),
                           cycles.size() > 1 ? QStringLiteral("; …") : QString());
    }
    const int certain = step.brokenRules - step.likelyBrokenRules;
    for (const auto &[count, isCertain] :
         {std::pair(certain, true), {step.likelyBrokenRules, false}}) {
        if (count > 0)
            alarms << qualified(Tr::tr("%Ln new violation(s) of the rules", nullptr, count),
                                isCertain);
    }
    return alarms;
}

QString changesOfStepText(const HistoryStep &step)
{
    if (step.previous < 0)
        return Tr::tr("the first release");
    QStringList parts;
    if (const QString includes = gainsText(std::ssize(step.changes.includeChanges[After]),
                                           std::ssize(step.changes.includeChanges[Before]));
        !includes.isEmpty())
        parts << Tr::tr("includes %1", "how many came and left").arg(includes);
    if (const int likely =
            step.changes.countLikelyIncludes(Before) + step.changes.countLikelyIncludes(After))
        parts << Tr::tr("%Ln of them only likely", nullptr, likely);
    if (const auto count = int(step.changes.switched[After].size()))
        parts << Tr::tr("%n include(s) switched on", nullptr, count);
    if (const auto count = int(step.changes.switched[Before].size()))
        parts << Tr::tr("%n include(s) switched off", nullptr, count);
    if (const QString files = gainsText(std::ssize(step.changes.loneFiles[After]),
                                        std::ssize(step.changes.loneFiles[Before]));
        !files.isEmpty()) {
        const auto allCertain = [](const std::vector<LoneFile> &lone) {
            return std::ranges::all_of(lone, &LoneFile::certain);
        };
        parts << qualified(Tr::tr("files %1").arg(files),
                           std::ranges::all_of(step.changes.loneFiles, allCertain));
    }
    if (!step.changes.moves.empty())
        parts << Tr::tr("%Ln moved", nullptr, int(step.changes.moves.size()));
    return parts.isEmpty() ? Tr::tr("no include changed")
                           : parts.join(Tr::tr(", ", "joins a list"));
}

QString commitText(const ListedRelease &release)
{
    constexpr qsizetype longest = 200;
    return QStringList{release.date.date().toString(Qt::ISODate), release.summary.left(longest)}
        .join(u' ')
        .trimmed();
}

} // namespace incmap
