#pragma once

#include "analysis/costs.h"
#include "graph/sides.h"

namespace incmap {

/// "20.7%".
QString shareText(qint64 part, qint64 whole);
/// "+1.2%" or "−20.7%".
QString changeOfTotalText(const BothSides<qint64> &totals);
/// With all their digits, if rounding would hide that they differ.
BothSides<QString> numbersText(const BothSides<qint64> &totals, const Measure &measure);
/// A sentence on the total before and after.
QString totalsText(const BothSides<qint64> &totals, const Measure &measure);
/// A sentence on the roots and their total.
QString totalText(const Costs &costs);
/// What is likely, conditional or unknown in the figures; empty if nothing is.
QString doubtsAboutCostsText(const Costs &costs);
/// A sentence on whether a compiler measured the lines.
QString originOfLinesText(const IncludeGraph &graph);
/// How the lines were found, the standard that was taken, and the headers that weigh nothing; empty
/// if the measure has no table.
QString basisOfCostsText(const IncludeGraph &graph, const Costs &costs);
/// A phrase on the files that do not count; empty if all are code.
QString setAsideText(const IncludeGraph &graph);
QString notComparableText();
/// That a cut may need a forward declaration, and that savings do not add up.
QString cutAdviceText();

} // namespace incmap
