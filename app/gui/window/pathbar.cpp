#include "gui/window/pathbar.h"

#include "base/tr.h"
#include "gui/editing/editor.h"
#include "gui/look/theme.h"
#include "report/words.h"

namespace incmap {

PathBar::PathBar(Tabs *tabs)
    : m_tabs(tabs)
{
    setObjectName("path");
    setAccessibleName(Tr::tr("Path"));
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setContentsMargins(10, 0, 8, 0);
    connect(tabs, &Tabs::stateChanged, this, &PathBar::refresh);
    connect(this, &QLabel::linkActivated, this, [this](const QString &step) {
        m_tabs->current()->showFolder(QString(*m_steps[step.toInt()].folder));
    });
}

void PathBar::resizeEvent(QResizeEvent *event)
{
    QLabel::resizeEvent(event);
    refresh();
}

void PathBar::changeEvent(QEvent *event)
{
    QLabel::changeEvent(event);
    if (isThemeChange(*event))
        refresh();
}

std::vector<PathBar::Step> PathBar::steps() const
{
    if (const Editor *editor = m_tabs->currentEditor())
        return {{editor->title()}};
    if (!m_tabs->current())
        return {};
    const Document &document = *m_tabs->current()->document();
    const OpenedRelease &opened = document.opened();
    if (!document.analyzed())
        return {{opened.title()}};

    const auto linkTo = [&opened](const QString &folder) {
        return opened.hasSummary() ? std::optional(folder) : std::nullopt;
    };
    const FileGraph &graph = document.analyzed()->graph();
    constexpr qsizetype longestPath = 300;
    const QString inProject =
        opened.hasSummary() ? opened.pathOf(document.analyzed()->root()) : QString();
    const QString path = (inProject.isEmpty() ? graph.title() : inProject).right(longestPath);
    std::vector<Step> steps{{opened.title(), linkTo({})}};
    for (qsizetype end = path.indexOf(u'/', 1); end > 0; end = path.indexOf(u'/', end + 1))
        steps.push_back({baseName(path.left(end)), linkTo(path.left(end))});
    steps.push_back({graph.kind == GraphKind::IncludedBy
                         ? Tr::tr("What includes %1").arg(baseName(path))
                         : baseName(path)});
    if (steps.size() == 2 && steps[0].text == steps[1].text)
        steps.pop_back();
    return steps;
}

void PathBar::refresh()
{
    const QString separator = QStringLiteral("  ›  ");
    const QString gap = QStringLiteral("…");
    m_steps = steps();
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    const auto excess = [&] {
        int length = -contentsRect().width() + 2;
        for (const Step &step : m_steps)
            length += &step == &m_steps.back()
                          ? QFontMetrics(bold).horizontalAdvance(step.text)
                          : fontMetrics().horizontalAdvance(step.text + separator);
        return length;
    };
    // The outer folders give way first, and then the release.
    for (bool first = true; excess() > 0 && m_steps.size() > (first ? 2 : 3); first = false) {
        if (!first)
            m_steps.erase(m_steps.begin() + 1);
        m_steps[1].text = gap;
    }
    if (excess() > 0 && m_steps.size() == 3)
        m_steps.erase(m_steps.begin() + 1);
    for (Step &step : m_steps) {
        const QFontMetrics metrics(&step == &m_steps.back() ? bold : font());
        if (const int over = excess(); over > 0)
            step.text =
                metrics.elidedText(step.text, Qt::ElideMiddle,
                                   std::max(16, metrics.horizontalAdvance(step.text) - over));
    }

    QStringList parts;
    const QString muted = Theme::current().muted.name();
    for (const Step &step : m_steps) {
        const QString text = printable(step.text).toHtmlEscaped();
        parts.append(
            &step == &m_steps.back()
                ? QStringLiteral("<span style=\"font-weight: 600; color: %1\">%2</span>")
                      .arg(Theme::current().text.name(), text)
            : step.folder
                ? QStringLiteral("<a href=\"%1\" style=\"color: %2; text-decoration: none\">%3</a>")
                      .arg(QString::number(parts.size()), muted, text)
                : text);
    }
    setText(QStringLiteral("<span style=\"white-space: pre; color: %1\">%2</span>")
                .arg(muted, parts.join(separator)));
}

} // namespace incmap
