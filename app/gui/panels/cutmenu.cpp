#include "gui/panels/cutmenu.h"

#include "base/tr.h"
#include "gui/documents/cuts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace incmap {

void addCutActions(QMenu *menu, Document *document)
{
    if (const CutList cuts = cutsInHand(*document); !cuts.empty())
        menu->addAction(tryCutsText(cuts), menu, [document, cuts] { document->tryCuts(cuts); });
    if (!ruleInHand(*document).isEmpty())
        menu->addAction(copyRuleText(), menu, [document] { copyRule(*document); });
}

void showCutMenu(Document *document, QWidget *parent, const QPoint &globalPosition)
{
    auto *menu = new QMenu(parent);
    menu->setObjectName("cutMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addCutActions(menu, document);
    QObject::connect(document, &Document::graphChanged, menu, &QMenu::close);
    if (menu->isEmpty())
        menu->deleteLater();
    else
        menu->popup(globalPosition);
}

QString copyRuleText()
{
    return Tr::tr("Copy a rule that forbids this");
}

void copyRule(Document &document)
{
    QGuiApplication::clipboard()->setText(ruleInHand(document));
    emit document.noticed(Tr::tr("The rule is on the clipboard. Paste it into .incmap.toml."));
}

} // namespace incmap
