#pragma once

#include "release/analyzedproject.h"

namespace incmap {

/// Opens with a summary that fits one screen; every change follows.
QString diffText(const ReleaseDiff &diff, const AnalyzedProject &project);

/// The same for a pull request: long lists fold away, and the whole stays under the 65,536
/// characters that GitHub allows in a comment.
QString diffMarkdown(const ReleaseDiff &diff, const AnalyzedProject &project);
/// Only its summary, for release notes.
QString summaryMarkdown(const ReleaseDiff &diff, const AnalyzedProject &project);

} // namespace incmap
