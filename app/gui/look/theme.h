#pragma once

#include <QColor>
#include <QEvent>
#include <QFont>

namespace incmap {

/// Every colour of the window. Text colours keep a contrast of 4.5 or more on their backgrounds.
struct Theme
{
    QColor chrome;
    QColor panel;
    QColor canvas;
    QColor band;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentFill;
    QColor bannerFill;
    QColor removed;
    QColor removedFill;
    QColor edited;
    QColor editedFill;
    QColor found;
    QColor foundFill;
    QColor danger;
    QColor dangerFill;
    QColor boxBorder;
    QColor unlinkedFill;
    QColor rootFill;
    QColor rootText;
    QColor edge;
    /// Of code.
    QColor keyword;
    QColor literal;
    bool isDark = false;

    static const Theme &light();
    static const Theme &dark();
    /// The one that the application's palette was made from.
    static const Theme &current();

    /// Behind what is pointed at, or has the focus.
    QColor hover() const;
    /// For one of the colours of FolderColours. None is blue, orange, violet or red, which have
    /// meanings.
    QColor folderFill(int colour) const;
    QColor folderBorder(int colour) const;
};

enum class ThemeChoice { System, Light, Dark };

void applyTheme(ThemeChoice choice);

/// Gives a window, and all in it, the theme's style sheet. One for the whole application would be
/// worked out again at every step of building a panel.
void styleWindow(QWidget *window);

bool isThemeChange(const QEvent &event);

/// The font of the boxes in every layout but Original.
QFont boxFont();

QColor blend(const QColor &from, const QColor &to, double share);

} // namespace incmap
