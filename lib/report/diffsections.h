#pragma once

#include "report/projectwords.h"

namespace incmap {

/// A part of the report on a comparison.
struct DiffSection
{
    struct Item
    {
        QString text;
        bool nested = false;
    };

    QString title;
    std::vector<Item> items;
    /// Part of the summary, which is never folded.
    bool isSummary = false;
};

/// The summary first. None is empty.
std::vector<DiffSection> sectionsOfDiff(const ReleaseDiff &diff, const AnalyzedProject &project,
                                        Quote quote);

} // namespace incmap
