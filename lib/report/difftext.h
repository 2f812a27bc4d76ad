#pragma once

#include "release/releasediff.h"

namespace incmap {

/// Opens with a summary that fits one screen; every change follows.
QString diffText(const ReleaseDiff &diff);

/// The same for a pull request: long lists fold away, and the whole stays under the 65,536
/// characters that GitHub allows in a comment.
QString diffMarkdown(const ReleaseDiff &diff);

} // namespace incmap
