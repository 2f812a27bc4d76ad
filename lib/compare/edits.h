#pragma once

#include "base/progress.h"
#include "compare/difference.h"

namespace incmap {

/// What the changed includes of one file do to the whole of the new release.
struct EditEffect
{
    FileId file = noFile; ///< In After.
    QString name;
    /// Switched includes too. Those that bring in, or brought in, most come first.
    BothSides<std::vector<IncludeChange>> changes = {};
    /// Summed over all files: the headers that are pulled in only with the edit, and only without
    /// it.
    qint64 gained = 0;
    qint64 lost = 0;
    /// The files for which it makes a difference.
    int files = 0;
    /// Every one of the changes is.
    bool certain = true;

    /// Whether an #if switched each of the changes on that side.
    bool isSwitched(Side side) const
    {
        return std::ranges::all_of(changes[side], &IncludeChange::isSwitched);
    }
};

/// One for each file on both sides whose includes changed, by gained + lost.
std::vector<EditEffect> effectsOfEdits(const IncludeDifference &difference, Progress &progress);

} // namespace incmap
