#pragma once

#include "code/sourcetree.h"

namespace incmap {

/// Runs the preprocessor on each unit that counts, and puts what it read in place of the estimated
/// lines. A unit that fails becomes a problem; if all do, so does this.
Result<void> measureSources(const Input &input, ImportedSources &sources, Progress &progress);

} // namespace incmap
