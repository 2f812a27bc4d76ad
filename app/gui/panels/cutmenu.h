#pragma once

#include "gui/documents/document.h"

#include <QMenu>

namespace incmap {

/// Adds Try Cutting and Copy a Rule for what the document has in hand, as far as they apply.
void addCutActions(QMenu *menu, Document *document);

/// Pops up a menu of those alone, unless it would be empty.
void showCutMenu(Document *document, QWidget *parent, const QPoint &globalPosition);

/// "Copy a rule that forbids this".
QString copyRuleText();
/// Puts ruleInHand() on the clipboard, and says so.
void copyRule(Document &document);

} // namespace incmap
