#pragma once

#include "gui/documents/timetravel.h"
#include "gui/timeline/timelinechart.h"

#include <QWidget>

class QAbstractButton;

namespace incmap {

/// The timeline under the picture. A click or an arrow key steps to a release, and a drag compares
/// the ends of a range. It shows only while a history is open.
class TimelineStrip final : public QWidget
{
    Q_OBJECT

public:
    TimelineStrip(Document *document, TimeTravel *travel);

    /// Needs a history.
    TimelineChart chart() const;

private:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    void refresh();
    /// -1 over the heading.
    int releaseAt(QPointF point) const;
    /// Between the readable releases at or inside these two; empty if there is none.
    std::optional<ReleaseSpan> spanBetween(int one, int other) const;

    Document *m_document;
    TimeTravel *m_travel;
    QWidget *m_buttons = new QWidget;
    QAbstractButton *m_readRest;
    /// To the earlier release, and to the later one.
    BothSides<QAbstractButton *> m_steps{};
    int m_hovered = -1;
    /// Where a drag began, or -1.
    int m_pressed = -1;
    std::optional<ReleaseSpan> m_dragged;
};

} // namespace incmap
