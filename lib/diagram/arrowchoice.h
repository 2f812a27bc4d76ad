#pragma once

#include "analysis/folds.h"
#include "base/progress.h"

#include <map>

namespace incmap {

/// Which of the bundles between the children of one open item get an arrow.
struct ArrowChoice
{
    /// By bundle.
    std::vector<bool> isDrawn;
    /// By child, where the arrows alone would not keep the order of a tangle: its row.
    std::map<int, int> bands = {};
    /// Those of what stands aside do not count.
    int leftOut = 0;
};

/// Outside a tangle, drawn arrows lead from one box to another whenever includes do. Inside one,
/// where each reaches every other, only the heaviest are drawn, and of the red ones only the new.
ArrowChoice chooseArrows(const Folds &folds, int item, const std::vector<IncludeBundle> &bundles,
                         const Progress &progress);

} // namespace incmap
