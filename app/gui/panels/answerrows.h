#pragma once

#include "gui/panels/insightpanel.h"

namespace incmap {

/// Turns the library's answers about the graph and its selected box into rows.
InsightPanel::AnswerRows answerRowsFor(InsightPanel::Question question,
                                       const NavigationState &state);

} // namespace incmap
