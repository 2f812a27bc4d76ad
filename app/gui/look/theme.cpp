#include "gui/look/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QStyle>
#include <QStyleHints>
#include <QSvgRenderer>
#include <QWidget>

namespace incmap {
namespace {

class ThemedIconEngine final : public QIconEngine
{
public:
    explicit ThemedIconEngine(QString name)
        : m_name(std::move(name))
    {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const Theme &theme = Theme::current();
        const QColor colour =
            mode == QIcon::Disabled ? blend(theme.muted, theme.chrome, 0.5) : theme.text;
        QFile file(QStringLiteral(":/icons/%1.svg").arg(m_name));
        if (file.open(QIODevice::ReadOnly))
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1()))
                .render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine *clone() const override { return new ThemedIconEngine(m_name); }

private:
    QString m_name;
};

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
        QMenuBar { border: none; background: @chrome; padding: 2px 4px 0; }
        QMenuBar::item { padding: 4px 9px; border-radius: 4px; }
        QMenuBar::item:selected { background: @fill; }
        QStatusBar { border-top: 1px solid @line; }
        QStatusBar::item { border: none; }
        QSplitter::handle { background: @line; }
        QLineEdit { border: 1px solid @border; border-radius: 5px; padding: 4px 6px; background: @canvas; }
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
        QTabBar#heading { font-weight: bold; }
        QTabBar#heading::tab { border: none; background: none; margin: 4px 2px 2px 10px; padding: 4px 1px; border-bottom: 2px solid transparent; }
        QTabBar#heading::tab:selected:!only-one { border-bottom-color: @accent; }
        QTabWidget::pane { border: none; }
        #panel { background: @panel; }
        #page { background: @canvas; }
        QGraphicsView { border: none; }
        incmap--RowView, QTextBrowser { border: none; background: transparent; }
        incmap--RowView { outline: none; padding-left: 4px; }
        QDialog incmap--RowView { background: @canvas; border: 1px solid @line; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QTreeView::item { padding: 3px 0; }
        incmap--RowView::item:last { padding-right: 6px; }
        incmap--RowView::item:focus { background: @hover; }
        QTreeView::item:selected, incmap--RowView::item:selected:focus { background: @fill; }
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
        #divided { background: @line; }
        #hint { color: @muted; }
        #banner { background: @banner; }
        #message { background: @alarm; border-bottom: 1px solid @line; }
        #bar { background: @panel; border-bottom: 1px solid @line; }
    )");
    for (const auto &[name, colour] :
         {std::pair("@line", theme.line), std::pair("@chrome", theme.chrome),
          std::pair("@fill", theme.accentFill),
          std::pair("@hover", blend(theme.chrome, theme.text, 0.07)),
          std::pair("@accent", theme.accent), std::pair("@border", theme.boxBorder),
          std::pair("@canvas", theme.canvas), std::pair("@muted", theme.muted),
          std::pair("@text", theme.text), std::pair("@panel", theme.panel),
          std::pair("@banner", theme.bannerFill), std::pair("@alarm", theme.dangerFill)}) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return sheet;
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
                             .removed = 0x9c4400,
                             .removedFill = 0xffecd9,
                             .rewired = 0x6b3fc4,
                             .rewiredFill = 0xefe7fd,
                             .found = 0x7a5b00,
                             .foundFill = 0xfff0a8,
                             .danger = 0xc21f2c,
                             .dangerFill = 0xfdeceb,
                             .boxBorder = 0xbfc7d0,
                             .unlinkedFill = 0xeceef1,
                             .rootFill = 0x4d5661,
                             .rootText = 0xffffff,
                             .edge = 0x9aa5b1};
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
                             .rewired = 0xc9adff,
                             .rewiredFill = 0x33275a,
                             .found = 0xf5d75e,
                             .foundFill = 0x4a3e0c,
                             .danger = 0xff8a8a,
                             .dangerFill = 0x44211f,
                             .boxBorder = 0x4b5460,
                             .unlinkedFill = 0x262b32,
                             .rootFill = 0xc5cdd7,
                             .rootText = 0x14171b,
                             .edge = 0x5f6b79,
                             .isDark = true};
    return theme;
}

const Theme &Theme::current()
{
    return QGuiApplication::palette().window().color().lightness() < 128 ? dark() : light();
}

QColor Theme::directoryFill(int index) const
{
    // The golden angle keeps any number of neighbours apart.
    const int hue = (200 + index * 137) % 360;
    return isDark ? QColor::fromHsl(hue, 90, 52) : QColor::fromHsl(hue, 170, 222);
}

void applyTheme(ThemeChoice choice)
{
    if (QApplication::style()->name().compare(u"fusion", Qt::CaseInsensitive) != 0)
        QApplication::setStyle(QStringLiteral("Fusion"));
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
    font.setPixelSize(11);
    // Hinted widths would not scale with the zoom.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QIcon themedIcon(const QString &name)
{
    return QIcon(new ThemedIconEngine(name));
}

QColor blend(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace incmap
