#pragma once

#include "place/shown.h"
#include "release/lint.h"

namespace incmap {

// Phrases:
/// What is wrong, without the name of the file that it starts at.
QString violationText(const IncludeGraph &graph, const Violation &violation);
/// "a.h → b.h → c.h".
/// A sentence on the flags that would settle a likely one; empty if none would.
QString howToSettleText(const Violation &violation);
QString chainText(const IncludeGraph &graph, const std::vector<FileId> &chain);
QString verdictOfLint(const Lint &lint);

// For .incmap.toml:
/// An entry that forbids the includes of the selected arrow, or the one cut; empty if there is
/// neither.
QString ruleThatForbids(const Shown &here, const CutList &cuts);
/// A file to start from, with the project's own folders.
QString startingRulesText(const AnalyzedProject &project, const IncludeGraph &graph);
QString copyRuleText();

} // namespace incmap
