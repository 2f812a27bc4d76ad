#pragma once

#include "compare/changes.h"
#include "history/keptgraph.h"
#include "open/releaselist.h"

namespace incmap {

/// One release of a history, with what changed since the last that could be read.
struct HistoryStep
{
    /// Set for a gap: a release that could not be read. It then has nothing else.
    std::optional<Problem> failure = {};
    /// The release that it is compared with; -1 for the first.
    int previous = -1;
    QString title = {};
    /// Of the root of its docs or sources.
    QString description = {};
    bool isOnDisk = false;
    KeptGraph graph = {};
    std::vector<Problem> problems = {};

    int files = 0;
    int cycles = 0;
    /// What its roots pull in, as in Costs.
    qint64 total = 0;
    /// The same in lines, if they are known.
    std::optional<qint64> lines = {};
    /// This release or the one before lacks what the other's total rests on.
    bool hasGapInTotal = false;
    bool hasGapInLines = false;

    /// Each FileId in them is a Lineage.
    Changes changes = {};
    /// The violations of the project's rules that are new, and how many of those are only likely.
    int brokenRules = 0;
    int likelyBrokenRules = 0;

    qint64 totalIn(bool inLines) const { return inLines ? lines.value_or(0) : total; }
    bool hasGapIn(bool inLines) const { return inLines ? hasGapInLines : hasGapInTotal; }
    bool isGap() const { return failure.has_value(); }
};

/// The releases that have been read so far. It never changes once made.
struct History
{
    std::shared_ptr<const ReleaseList> list;
    /// For the first releases of the list.
    std::vector<std::shared_ptr<const HistoryStep>> steps = {};
    /// Each path that a file has had, as the newest release would write it.
    QStringList places = {};
    /// Every include between two places that some release has.
    QList<std::pair<PathId, PathId>> includes = {};
    int lineageCount = 0;

    int size() const { return int(steps.size()); }
    int listedCount() const { return int(list->releases().size()); }
    bool isComplete() const { return size() == listedCount(); }
    const HistoryStep &operator[](int release) const { return *steps[release]; }
    const ListedRelease &listed(int release) const { return list->releases()[release]; }
    /// The nearest that has been read and is no gap, from `release` on in steps of 1 or -1; else
    /// -1.
    int readableFrom(int release, int step) const;
    /// The nearest after `release`, or with -1 before it, that changed anything; else -1.
    int nextChange(int release, int step) const;
    /// Every release that could be read knows its lines.
    bool hasLines() const;
    int newest() const { return readableFrom(size() - 1, -1); }
    /// Those of the gaps, and then the warnings, each of which counts once.
    std::vector<Problem> problems() const;
    /// By lineage, the files of a release; null for one that it lacks.
    FilesByLineage filesOf(int release) const
    {
        return steps[release]->graph.byLineage(lineageCount);
    }
    /// It reads nothing until a page or a listing is asked for.
    Release rebuild(int release) const;
};

using HistoryPtr = std::shared_ptr<const History>;

} // namespace incmap
