#pragma once

#include "gui/canvas/graphlayout.h"

namespace incmap {

/// The node that an arrow key or Home leads to, or -1. Up and Down follow edges where there are
/// any; Left and Right read along the rows. With no node to start from, every key leads to the
/// root.
int nodeInDirection(const GraphLayout &graphLayout, int from, Qt::Key key);

} // namespace incmap
