#pragma once

#include "base/progress.h"
#include "compare/difference.h"

namespace incmap {

/// What the files that pull in an edited one on both sides really gained and lost by way of its
/// changed includes. Where two edits lead to the same header, both are credited with it.
struct Effect
{
    /// Summed over those files.
    qint64 gained = 0;
    qint64 lost = 0;
    /// How many of them gained or lost anything, and the first few, in After.
    int files = 0;
    std::vector<FileId> examples = {};
    /// What the edited file itself gained, less what it lost.
    qint64 own = 0;
};

/// The changed includes of one file, and what came of them.
struct EditEffect
{
    FileId file = noFile; ///< In After.
    QString name;
    /// Switched includes too. Those that brought or took most come first.
    BothSides<std::vector<IncludeChange>> changes = {};
    /// Over all files that count.
    Effect headers = {};
    /// Over the roots, as in the costs; empty unless the lines of both sides are known.
    std::optional<Effect> lines = {};
    /// Every one of the changes is.
    bool certain = true;

    /// In lines, where they are known.
    const Effect &main() const { return lines ? *lines : headers; }
    /// Whether an #if switched each of the changes on that side.
    bool isSwitched(Side side) const
    {
        return std::ranges::all_of(changes[side], &IncludeChange::isSwitched);
    }
};

/// One for each file on both sides whose includes changed, by what was gained and lost together.
std::vector<EditEffect> effectsOfEdits(const IncludeDifference &difference, Progress &progress);

} // namespace incmap
