#pragma once

#include "gui/window/actions.h"

#include <QToolBar>

namespace incmap {

/// The window's one toolbar. Its switches and tools show only while they apply.
QToolBar *makeToolBar(Actions &actions, QWidget *search);

} // namespace incmap
