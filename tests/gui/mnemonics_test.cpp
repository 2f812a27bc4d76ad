#include "gui/windowtest.h"

#include "report/language.h"

#include <QMenuBar>

namespace incmap::test {
namespace {

/// Returns how many mnemonics the menu and its submenus have.
int expectDistinctMnemonics(const QWidget &menu)
{
    QMap<QKeySequence, QString> owners;
    int count = 0;
    for (const QAction *action : menu.actions()) {
        if (const QKeySequence key = QKeySequence::mnemonic(action->text()); !key.isEmpty()) {
            EXPECT_FALSE(owners.contains(key))
                << qPrintable(action->text() + " clashes with " + owners.value(key));
            owners.insert(key, action->text());
            ++count;
        }
        if (const QMenu *submenu = action->menu())
            count += expectDistinctMnemonics(*submenu);
    }
    return count;
}

using Mnemonics = WindowTest;

TEST_F(Mnemonics, AreDistinctInEveryLanguage)
{
    for (const QString &code : availableLanguages()) {
        QObject translators;
        installLanguage(code, &translators);
        restart();
        EXPECT_GT(expectDistinctMnemonics(*window->menuBar()), 50) << qPrintable(code);
    }
}

} // namespace
} // namespace incmap::test
