#pragma once

#include "gui/documents/document.h"

#include <QWidget>

namespace incmap {

/// Asks whether the compiler may run, and then turns the cuts on trial, or with none the best ones,
/// into a patch to save or to copy. It returns at once.
void askForPatch(QWidget *parent, const OpenedRelease &opened);

} // namespace incmap
