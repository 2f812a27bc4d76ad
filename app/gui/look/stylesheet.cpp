#include "gui/look/stylesheet.h"

namespace incmap {

QString styleSheetOf(const Theme &theme)
{
    QString sheet = QStringLiteral(R"(
        QToolBar { border: none; border-bottom: 1px solid @line; padding: 3px 6px 5px; spacing: 2px; background: @chrome; }
        QToolBar::separator { background: @line; width: 1px; margin: 6px 7px; }
        QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 4px 6px; }
        QToolButton:hover { background: @hover; }
        QToolButton:checked, QToolButton:pressed { background: @fill; }
        QToolButton:focus { border-color: @accent; }
        QToolButton#qt_toolbar_ext_button, QLineEdit QToolButton { padding: 0; }
        QToolButton#closeTab { padding: 1px; margin-right: 4px; }
        #segments { background: @hover; border-radius: 7px; }
        #segments QToolButton { color: @muted; padding: 3px 9px; background: none; }
        #segments QToolButton:hover { color: @text; }
        #segments QToolButton:checked { color: @text; background: @raised; border-color: @line; }
        #segments QToolButton:focus { border-color: @accent; }
        QStatusBar QToolButton { padding: 1px 5px; color: @muted; }
        QMenuBar { border: none; background: @chrome; padding: 2px 4px 0; }
        QMenuBar::item { padding: 4px 9px; border-radius: 4px; }
        QMenuBar::item:selected { background: @fill; }
        QMenu { background: @panel; border: 1px solid @border; padding: 4px; }
        QMenu::item { padding: 4px 22px 4px 10px; border-radius: 4px; }
        QMenu::item:selected { background: @fill; }
        QMenu::separator { background: @line; height: 1px; margin: 4px 6px; }
        QStatusBar { border-top: 1px solid @line; }
        QStatusBar::item { border: none; }
        QSplitter::handle { background: @line; }
        QLineEdit { border: 1px solid @border; border-radius: 6px; padding: 4px 6px; background: @canvas; }
        QLineEdit:disabled { border-color: @line; background: transparent; }
        QLineEdit:focus { border-color: @accent; }
        QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: none; padding: 0; }
        QPushButton { border: 1px solid @border; border-radius: 5px; padding: 5px 11px; background: @canvas; }
        QPushButton:hover, QPushButton:focus, QPushButton:default { border-color: @accent; }
        QPushButton:pressed { background: @fill; }
        QPushButton:disabled { border-color: @line; }
        QTabBar { qproperty-drawBase: 0; }
        QTabBar::tab { border: none; border-right: 1px solid @line; padding: 6px 12px; color: @muted; }
        QTabBar::tab:selected { color: @text; background: @canvas; }
        QTabBar#heading { font-weight: 600; }
        QTabBar#heading::tab { border: none; background: none; margin: 6px 4px 0 14px; padding: 6px 1px; border-bottom: 2px solid transparent; }
        QTabBar#heading::tab:selected:!only-one { border-bottom-color: @accent; }
        QTabWidget::pane { border: none; }
        #panel { background: @panel; }
        #page { background: @canvas; }
        QGraphicsView { border: none; }
        incmap--RowView, QTextBrowser { border: none; background: transparent; }
        #code { border: none; background: @canvas; }
        #code, QTextBrowser { selection-background-color: @accent; selection-color: @canvas; }
        #contents { outline: none; padding: 10px 4px; background: transparent; border-right: 1px solid @line; }
        #contents::item { padding: 4px 6px; }
        incmap--RowView { outline: none; padding: 0 4px; }
        QDialog incmap--RowView { background: @canvas; border: 1px solid @line; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QTreeView::item { padding: 3px 0; }
        QTreeView::item:selected { background: @fill; }
        QCheckBox::indicator:unchecked { border: 1px solid @muted; border-radius: 2px; width: 12px; height: 12px; }
        QHeaderView, QHeaderView::section { background: transparent; }
        QHeaderView::section { border: none; border-bottom: 1px solid @line; color: @muted; padding: 3px 4px; }
        QScrollBar { background: transparent; width: 10px; height: 10px; }
        QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
        QScrollBar::handle:vertical { min-height: 24px; }
        QScrollBar::handle:horizontal { min-width: 24px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QToolTip { color: @text; background: @canvas; border: 1px solid @border; padding: 4px; }
        QProgressBar { border: none; border-radius: 3px; background: @line; max-height: 6px; }
        QProgressBar::chunk { border-radius: 3px; background: @accent; }
        #results { background: @canvas; border: 1px solid @border; border-radius: 6px; }
        #footer { border-top: 1px solid @line; }
        #divided { background: @line; }
        #link { color: @accent; }
        #hint { color: @muted; }
        #banner { background: @banner; }
        #message { background: @alarm; border-bottom: 1px solid @line; }
        #trialBar { background: @fill; border-bottom: 1px solid @line; }
        #bar { background: @panel; border-bottom: 1px solid @line; }
    )");
    for (const auto &[name, colour] :
         {std::pair("@line", theme.line), std::pair("@chrome", theme.chrome),
          std::pair("@fill", theme.accentFill), std::pair("@hover", theme.hover()),
          std::pair("@accent", theme.accent), std::pair("@border", theme.boxBorder),
          std::pair("@canvas", theme.canvas), std::pair("@muted", theme.muted),
          std::pair("@text", theme.text), std::pair("@panel", theme.panel),
          std::pair("@banner", theme.bannerFill),
          std::pair("@raised", theme.isDark ? blend(theme.chrome, theme.text, 0.18) : theme.canvas),
          std::pair("@alarm", theme.dangerFill)}) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return sheet;
}

} // namespace incmap
