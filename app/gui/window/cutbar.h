#pragma once

#include "gui/documents/document.h"

#include <QWidget>

namespace incmap {

/// Shows above everything while cuts are being tried: what they are and what they save, and what
/// can be done with them.
QWidget *makeCutBar(Document *document);

} // namespace incmap
