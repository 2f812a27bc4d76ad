#pragma once

#include "gui/editing/editor.h"

namespace incmap {

/// The map is saved on disk, and its boxes have their names.
bool canUpdatePage(const Editor &editor);

/// Lists the files that would change, and changes all or none if the user agrees.
void updatePage(Editor &editor);

} // namespace incmap
