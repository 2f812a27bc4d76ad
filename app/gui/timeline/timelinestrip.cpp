#include "gui/timeline/timelinestrip.h"

#include "base/tr.h"
#include "gui/look/icons.h"
#include "gui/look/theme.h"
#include "gui/look/widgets.h"

#include <QKeyEvent>
#include <QToolTip>

namespace incmap {

TimelineStrip::TimelineStrip(Document *document, TimeTravel *travel)
    : m_document(document)
    , m_travel(travel)
    , m_readRest(new QToolButton)
{
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    setFixedHeight(TimelineChart::height);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);

    auto *buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    m_readRest->setObjectName("link");
    buttons->addWidget(m_readRest);
    connect(m_readRest, &QAbstractButton::clicked, travel, &TimeTravel::readRest);
    for (const Side side : {Before, After}) {
        QAbstractButton *button = m_steps[side] = new QToolButton;
        button->setObjectName(side == After ? "laterButton" : "earlierButton");
        button->setIcon(themedIcon(QLatin1String(side == After ? "forward" : "back")));
        button->setIconSize({13, 13});
        button->setToolTip(side == After ? Tr::tr("The next release (Ctrl+Right)")
                                         : Tr::tr("The release before (Ctrl+Left)"));
        button->setAccessibleName(button->toolTip());
        button->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(button);
        connect(button, &QAbstractButton::clicked, travel,
                [travel, side] { travel->step(side == After ? 1 : -1); });
    }
    auto *corner = new QHBoxLayout(this);
    corner->setContentsMargins(0, 3, 6, 0);
    corner->addWidget(m_buttons, 0, Qt::AlignTop | Qt::AlignRight);
    hide();
    connect(travel, &TimeTravel::changed, this, &TimelineStrip::refresh);
}

TimelineChart TimelineStrip::chart() const
{
    return {m_travel->history(), m_dragged.value_or(m_travel->span()), double(width())};
}

bool TimelineStrip::event(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        m_hovered = -1;
        update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const int release = releaseAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           plainTooltip(release < 0
                                            ? QStringList(chart().caption())
                                            : descriptionOfRelease(*m_travel->history(), release)),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void TimelineStrip::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.panel);
    painter.fillRect(0, 0, width(), 1, hasFocus() ? theme.accent : theme.line);
    chart().paint(painter, m_buttons->width(), m_hovered);
}

void TimelineStrip::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton) {
        QWidget::mousePressEvent(event);
        return;
    }
    m_pressed = releaseAt(event->position());
    if (const auto [before, after] = m_travel->span();
        m_pressed >= 0 && event->modifiers().testFlag(Qt::ShiftModifier))
        m_pressed = before == (*m_travel->history())[after].previous ? after : before;
}

void TimelineStrip::mouseMoveEvent(QMouseEvent *event)
{
    m_hovered = releaseAt(event->position());
    setCursor(m_hovered < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (m_pressed >= 0)
        m_dragged = spanBetween(m_pressed, chart().releaseNear(event->position().x()));
    update();
}

void TimelineStrip::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_pressed < 0 || event->button() != Qt::LeftButton)
        return;
    const int release = chart().releaseNear(event->position().x());
    const std::optional<ReleaseSpan> span = spanBetween(std::exchange(m_pressed, -1), release);
    m_dragged.reset();
    if (span)
        m_travel->show(*span);
    else
        emit m_document->noticed(
            descriptionOfRelease(*m_travel->history(), release).join(QLatin1String(": ")));
    update();
}

void TimelineStrip::mouseDoubleClickEvent(QMouseEvent *event)
{
    // The first click may not have arrived at its release yet.
    if (const std::optional<Place> commits = m_document->here().atCommitsBetween(m_travel->span());
        commits && event->button() == Qt::LeftButton
        && releaseAt(event->position()) == m_travel->span()[After])
        m_document->go(*commits);
    else
        mousePressEvent(event);
}

void TimelineStrip::keyPressEvent(QKeyEvent *event)
{
    if (isBackOrForward(*event))
        return;
    const History &history = *m_travel->history();
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        m_travel->step(event->key() == Qt::Key_Left ? -1 : 1,
                       event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        m_travel->show(stepTo(history, event->key() == Qt::Key_End ? history.newest()
                                                                   : history.readableFrom(0, 1)));
    else if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        m_travel->stepToChange(event->key() == Qt::Key_PageUp ? -1 : 1);
    else if (const auto commits = m_document->here().atCommitsBetween(m_travel->span());
             commits && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_document->go(*commits);
    else
        QWidget::keyPressEvent(event);
}

void TimelineStrip::refresh()
{
    const HistoryPtr &history = m_travel->history();
    setVisible(history != nullptr);
    if (!history)
        return;
    const bool isReading = m_travel->reading()->isRunning();
    m_readRest->setText(
        Tr::tr("Read the other %Ln release(s)", nullptr, history->listedCount() - history->size()));
    m_readRest->setVisible(!history->isComplete() && !isReading);
    for (const Side side : {Before, After})
        m_steps[side]->setEnabled(m_travel->canStep(side == After ? 1 : -1));
    setAccessibleDescription(chart().caption());
    update();
}

int TimelineStrip::releaseAt(QPointF point) const
{
    return point.y() < TimelineChart::headingHeight ? -1 : chart().releaseNear(point.x());
}

std::optional<ReleaseSpan> TimelineStrip::spanBetween(int one, int other) const
{
    const History &history = *m_travel->history();
    const int first = history.readableFrom(std::min(one, other), 1);
    const int last = history.readableFrom(std::min(std::max(one, other), history.size() - 1), -1);
    if (first < 0 || last < first)
        return std::nullopt;
    return first == last ? stepTo(history, last) : ReleaseSpan{first, last};
}

} // namespace incmap
