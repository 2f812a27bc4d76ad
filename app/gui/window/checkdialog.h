#pragma once

#include "gui/window/tabs.h"

namespace incmap {

/// Checks every map of the current workspace's docs, and lists what it finds. A row opens its map.
void showCheckDialog(Tabs *tabs);

} // namespace incmap
