#pragma once

#include "gui/panels/insightpanel.h"

namespace incmap {

/// `node` is the selected one, or -1.
InsightPanel::Answer answerTo(InsightPanel::Question question, const Sheet &sheet, int node);

} // namespace incmap
