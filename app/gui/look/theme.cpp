#include "gui/look/theme.h"

#include "gui/look/stylesheet.h"

#include <QApplication>
#include <QStyle>
#include <QStyleHints>
#include <QWidget>

namespace incmap {
namespace {

/// Green, slate, teal, yellow and khaki.
constexpr std::array<QRgb, 5> folderHues{0x84bb4a, 0x8591a3, 0x3cb4c4, 0xd9c335, 0xa08f66};

bool systemPrefersDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // With nothing of ours set, the palette is the platform's own.
    QApplication::setPalette(QPalette());
    return QApplication::palette().window().color().lightness() < 128
           || qEnvironmentVariable("GTK_THEME")
                  .contains(QLatin1String("dark"), Qt::CaseInsensitive);
}

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.chrome, theme.chrome);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
          QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.muted, theme.chrome, 0.4));
    }
    palette.setColor(QPalette::Base, theme.canvas);
    palette.setColor(QPalette::AlternateBase, theme.band);
    palette.setColor(QPalette::ToolTipBase, theme.canvas);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accentFill);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::LinkVisited, theme.accent);
    return palette;
}

} // namespace

const Theme &Theme::light()
{
    static const Theme theme{.chrome = 0xf3f4f6,
                             .panel = 0xf8f9fb,
                             .canvas = 0xffffff,
                             .band = 0xf5f7f9,
                             .line = 0xd9dee4,
                             .text = 0x1f2328,
                             .muted = 0x59626d,
                             .accent = 0x0a56bd,
                             .accentFill = 0xd9e8fd,
                             .bannerFill = 0xe9f2fe,
                             .removed = 0xa84a00,
                             .removedFill = 0xffecd9,
                             .edited = 0x6b3fc4,
                             .editedFill = 0xefe7fd,
                             .found = 0x7a5b00,
                             .foundFill = 0xfff0a8,
                             .danger = 0xc21f2c,
                             .dangerFill = 0xfdeceb,
                             .boxBorder = 0xbfc7d0,
                             .unlinkedFill = 0xeceef1,
                             .rootFill = 0x4d5661,
                             .rootText = 0xffffff,
                             .edge = 0xa3adba,
                             .keyword = 0x8a2d8f,
                             .literal = 0x1a7048};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{.chrome = 0x22262c,
                             .panel = 0x1c2025,
                             .canvas = 0x14171b,
                             .band = 0x1a1e23,
                             .line = 0x363c45,
                             .text = 0xe4e8ed,
                             .muted = 0xa1abb7,
                             .accent = 0x7db7ff,
                             .accentFill = 0x1d3a5f,
                             .bannerFill = 0x182a42,
                             .removed = 0xffb066,
                             .removedFill = 0x432a12,
                             .edited = 0xc9adff,
                             .editedFill = 0x33275a,
                             .found = 0xf5d75e,
                             .foundFill = 0x4a3e0c,
                             .danger = 0xff8a8a,
                             .dangerFill = 0x44211f,
                             .boxBorder = 0x4b5460,
                             .unlinkedFill = 0x262b32,
                             .rootFill = 0xc5cdd7,
                             .rootText = 0x14171b,
                             .edge = 0x5f6b79,
                             .keyword = 0xd9a0dc,
                             .literal = 0x86cfa4,
                             .isDark = true};
    return theme;
}

const Theme &Theme::current()
{
    return QGuiApplication::palette().window().color().lightness() < 128 ? dark() : light();
}

QColor Theme::hover() const
{
    return blend(chrome, text, 0.07);
}

QColor Theme::folderFill(int colour) const
{
    return blend(canvas, folderHues[colour], isDark ? 0.2 : 0.17);
}

QColor Theme::folderBorder(int colour) const
{
    return blend(canvas, folderHues[colour], isDark ? 0.58 : 0.68);
}

void applyTheme(ThemeChoice choice)
{
    if (QApplication::style()->name().compare(u"fusion", Qt::CaseInsensitive) != 0)
        QApplication::setStyle(QStringLiteral("Fusion"));
    // Inter is narrow and clear at small sizes, so more of a graph fits. The desktop still sets the
    // size.
    if (QFont font = QApplication::font(); font.families().value(0) != u"Inter") {
        font.setFamilies({QStringLiteral("Inter"), font.family()});
        QApplication::setFont(font);
    }
    // A style sheet keeps a new palette from the widgets under it, so it comes off meanwhile.
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf(
        [](const QWidget *window) { return window->parent() || window->styleSheet().isEmpty(); });
    for (QWidget *window : std::as_const(windows))
        window->setStyleSheet({});
    const bool dark =
        choice == ThemeChoice::Dark || (choice == ThemeChoice::System && systemPrefersDark());
    const Theme &theme = dark ? Theme::dark() : Theme::light();
    QApplication::setPalette(paletteOf(theme));
    for (QWidget *window : std::as_const(windows))
        styleWindow(window);
}

void styleWindow(QWidget *window)
{
    window->setStyleSheet(styleSheetOf(Theme::current()));
}

bool isThemeChange(const QEvent &event)
{
    return event.type() == QEvent::PaletteChange || event.type() == QEvent::StyleChange;
}

QFont boxFont()
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(12);
    // Hinted widths would not scale with the zoom.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QColor blend(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace incmap
