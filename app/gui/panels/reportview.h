#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

namespace incmap {

/// Renders a report on a document, as headings, figures, sentences and links. A click or Enter
/// follows a link; the arrow keys only light it up. With setSelectsFiles(), the first click lights
/// an entry in the picture, and the second shows it in its graph.
class ReportView final : public RowView
{
    Q_OBJECT

public:
    /// Runs off the UI thread.
    using Maker = std::function<Report(const Shown &)>;

    ReportView(const char *name, const QString &accessibleName, Document *document, Maker make);

    /// Lighting an entry then selects its file too. Only for a report that does not follow the
    /// selection.
    void setSelectsFiles() { m_selectsFiles = true; }
    /// Makes the report anew: now if it is in sight, and otherwise once it is.
    void refresh();
    /// Scrolls to the first heading that starts with `text`, once the report is made.
    void showHeading(const QString &text);

private:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;

    /// What the scissors at a point would cut; empty if there are none.
    CutList cutsAt(const QPoint &point) const;
    void fillFreeSpace();
    void present();
    void light(const Row &row);
    void follow(const Row &row);

    Document *m_document;
    Maker m_make;
    Job *m_making = new Job(this);
    /// Those of the report, of which those that light something are numbered by `item`.
    std::vector<Row> m_rows;
    /// Where the report was made.
    Place m_origin;

    QSet<int> m_openLists;
    QString m_wantedHeading;
    bool m_isStale = true;
    /// The row that was followed last, which another click leads on from.
    int m_followed = -1;
    bool m_selectsFiles = false;
};

} // namespace incmap
