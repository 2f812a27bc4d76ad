#pragma once

#include "history/historyquery.h"

namespace incmap {

/// Something that happened to a subject in one release.
struct HistoryEvent
{
    enum class Kind {
        /// The first release has it already.
        Present,
        Added,
        Removed,
        /// It starts or stops to show, but nothing proves that the sources changed.
        FirstKnown,
        LastKnown,
        Moved,
        /// What it pulls in has changed, or the includes that it has or stands for.
        Changed,
    };

    /// An include that came or left.
    struct Edit
    {
        IncludeChange change;
        /// The side that has it.
        Side side = After;
        /// The names of its ends, with their folder where another file has had that name.
        QString from = {};
        QString to = {};
    };

    Kind kind = Kind::Present;
    int release = 0;
    bool certain = true;
    /// Of a move.
    QString from = {};
    QString to = {};
    /// Of a change: the figure on both sides, how many came and went, and the edits behind it, the
    /// widest first. With no edit, only what the releases show has changed.
    BothSides<int> counts{};
    std::optional<BothSides<qint64>> lines = {};
    BothSides<bool> isLowerBound{};
    int gained = 0;
    int lost = 0;
    std::vector<Edit> edits = {};

    /// It came or went only because an #if switched it.
    bool isSwitched() const
    {
        return (kind == Kind::Added || kind == Kind::Removed) && !edits.empty()
               && std::ranges::all_of(edits, &IncludeChange::isSwitched, &Edit::change);
    }
};

struct HistoryAnswer
{
    HistoryQuery subject;
    /// By release: how many headers it pulls in, or for folders with includes between them how many
    /// those are. Empty for a gap, and where it is not there.
    std::vector<std::optional<int>> figures = {};
    /// The same in lines; empty unless the history knows them, and the figures count headers.
    std::vector<std::optional<qint64>> lines = {};
    /// By release: some file on the way may include more than is known.
    std::vector<bool> isLowerBound = {};
    /// Oldest first.
    std::vector<HistoryEvent> events = {};

    /// In lines, where they are known.
    std::optional<qint64> mainFigure(int release) const
    {
        return lines.empty() ? std::optional<qint64>(figures[release]) : lines[release];
    }
    bool isExact() const { return std::ranges::count(isLowerBound, true) == 0; }
    bool countsIncludes() const { return subject.to && !subject.isOneInclude(); }
};

HistoryAnswer historyOf(const History &history, const HistoryQuery &subject);

} // namespace incmap
