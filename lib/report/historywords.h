#pragma once

#include "history/historyanswer.h"

/// The words for a history that the window and the reports share. All of it is plain text.
namespace incmap {

/// What happened, without when: "Added", or "Pulls in 12 → 53".
QString eventText(const HistoryAnswer &history, const HistoryEvent &event);
/// Why, or how far it is known: a line for each of the first `most` edits. It may be empty.
QStringList reasonsOfEvent(const HistoryAnswer &history, const HistoryEvent &event, int most);
/// What the figures of a subject count: "Headers pulled in".
QString measureText(const HistoryAnswer &history);
QString figureText(const HistoryAnswer &history, qint64 figure);
QString totalOfStepText(const History &history, int release);

/// "1 new cycle", "2 rules newly broken"; empty for a release that gives no cause for alarm.
QStringList alarmsOfStep(const HistoryStep &step);
/// "14 includes added, 3 removed; 2 files added", or that nothing changed.
QString changesOfStepText(const HistoryStep &step);
/// The date and the subject of its commit; empty if it has none.
QString commitText(const ListedRelease &release);

} // namespace incmap
