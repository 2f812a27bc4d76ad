#pragma once

#include "gui/window/actions.h"

namespace incmap {

class SearchBox;

void fillFileMenu(QMenu *menu, Actions &actions, MessageBar *messages);
void fillViewMenu(QMenu *menu, Actions &actions, MessageBar *messages);
void fillGoMenu(QMenu *menu, Actions &actions, SearchBox *search);
void fillCompareMenu(QMenu *menu, Actions &actions);
/// The entries for copying and finding.
void fillEditMenu(QMenu *menu, Actions &actions, MessageBar *messages, SearchBox *search);
void fillHelpMenu(QMenu *menu, Actions &actions);

/// The bundled comparison, beside the program.
Request sampleRequest();

} // namespace incmap
