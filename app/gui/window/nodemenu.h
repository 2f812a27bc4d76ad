#pragma once

#include <QMenu>

namespace incmap {

class Workspace;

/// The context menu of a box, which must be the selected one. It is a child of `workspace`.
QMenu *makeNodeMenu(Workspace *workspace, int node);

} // namespace incmap
