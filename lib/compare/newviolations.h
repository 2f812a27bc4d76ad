#pragma once

#include "analysis/violations.h"
#include "compare/difference.h"

namespace incmap {

/// The violations of After that Before did not have already, and the files that grew past
/// max_growth. Knowing more about After breaks no rule. `difference` must have its effects.
RuleReport newViolations(const IncludeDifference &difference, const Rules &rules,
                         const QString &root, Progress &progress);

} // namespace incmap
