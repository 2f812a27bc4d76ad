#pragma once

#include "analysis/costs.h"
#include "release/analyzedproject.h"
#include "release/trialcuts.h"

namespace incmap {

/// "20.7%".
QString shareText(qint64 part, qint64 whole);
/// "+1.2%" or "−20.7%".
QString changeOfTotalText(const BothSides<qint64> &totals);
/// A sentence on the total before and after.
QString totalsText(const BothSides<qint64> &totals, Weight weight = Weight::Files);
/// A sentence on the roots and their total.
QString totalText(const Costs &costs);
/// What is likely, conditional or unknown in the figures; empty if nothing is.
QString doubtsAboutCostsText(const Costs &costs);
/// That a cut may need a forward declaration, and that savings do not add up.
QString cutAdviceText();

struct CostReport
{
    const Release &release;
    Costs costs;
    /// How many rows of each list; 0 for all.
    int top = 0;
    CutList cuts = {};
    qint64 totalAfterCuts = 0;
    std::vector<LostHeaders> losses = {};
};

QString costText(const CostReport &report);
QString costMarkdown(const CostReport &report);
QString costCsv(const CostReport &report);
QByteArray costJson(const CostReport &report);

} // namespace incmap
