#pragma once

#include "gui/documents/document.h"

#include <QWidget>

namespace incmap {

/// Asks how to read the open tree: as docs or as sources, with which include folders, and without
/// which files. It returns at once, and deletes itself.
void showReadingDialog(QWidget *parent, Document *document);
/// Asks for the command that opens a file in the user's editor.
void showEditorDialog(QWidget *parent);

} // namespace incmap
