#pragma once

#include "gui/window/actions.h"

namespace incmap {

/// Pops up every command, to be found by typing and run by Enter. Those that do not apply come
/// last, and cannot be run.
void showCommandList(const Actions &actions);

} // namespace incmap
