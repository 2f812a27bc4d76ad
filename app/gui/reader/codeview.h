#pragma once

#include "reader/codetext.h"

#include <QPlainTextEdit>

namespace incmap {

/// Read-only code with its line numbers in a gutter. Lines get their colours as they come into
/// sight, so a long file opens at once.
class CodeView final : public QPlainTextEdit
{
    Q_OBJECT

public:
    CodeView();

    /// `marked` is the number of a line to highlight, or 0.
    void setCode(std::shared_ptr<const CodeText> code, int marked = 0);
    const CodeText &code() const { return *m_code; }
    /// Puts the first line that passes near the top; nothing if none does.
    void scrollTo(const std::function<bool(const CodeLine &)> &isWanted);

signals:
    void linkClicked(const QString &href, incmap::Side side);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

    /// With the rectangle of each in the viewport.
    void forEachLineInSight(const std::function<void(const QTextBlock &, const CodeLine &,
                                                     const QRectF &)> &visit) const;
    void colourLinesInSight();
    void fitGutter();
    void paintGutter();
    /// The line and its link; null if there is none.
    std::pair<const CodeLine *, const CodeLine::Run *> linkAt(QPoint point) const;

    QWidget *m_gutter = new QWidget(this);
    std::shared_ptr<const CodeText> m_code = std::make_shared<const CodeText>();
    std::vector<bool> m_isColoured;
    /// The highest number on each side.
    BothSides<int> m_lastNumbers{};
    bool m_hasMarks = false;
    int m_marked = 0;
};

} // namespace incmap
