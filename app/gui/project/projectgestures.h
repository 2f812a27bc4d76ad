#pragma once

#include "gui/project/projectlayout.h"

namespace incmap {

/// What the overview and the matrix both do with an item of the tree.

void selectItem(Document &document, const ProjectLayout &layout, int item);
void selectBundle(Document &document, const ProjectLayout &layout, int from, int to);
/// Opens or closes a folder; shows a file's graph.
void activateItem(Document &document, const ProjectLayout &layout, int item);
/// Lines for a tooltip.
QStringList descriptionOfItem(const ProjectLayout &layout, int item);
QStringList descriptionOfBundle(const ProjectLayout &layout, const IncludeBundle &bundle);
/// Selects the item, and pops up what can be done with it. With -1, what can be done with the
/// whole.
void showItemMenu(Document *document, const ProjectLayout &layout, int item, QWidget *parent,
                  const QPoint &globalPosition);

} // namespace incmap
