#pragma once

#include "gui/canvas/canvas.h"
#include "gui/panels/insightpanel.h"

#include <QSplitter>
#include <QStackedWidget>

namespace incmap {

class ChangesPanel;
class FilterBar;
class PagePanel;
class Reloader;
class SummaryPage;

/// One tab: a document, with its canvas and panels.
class Workspace final : public QWidget
{
    Q_OBJECT

public:
    /// The document may be loading, but must not be open yet.
    explicit Workspace(std::unique_ptr<Document> document);

    Document *document() const { return m_document; }
    Canvas *canvas() const { return m_canvas; }
    FilterBar *filterBar() const { return m_filterBar; }
    PagePanel *pagePanel() const { return m_page; }
    Reloader *reloader() const { return m_reloader; }

    /// Nothing is loading, being arranged or moving.
    bool isSettled() const;
    /// The canvas or the summary, whichever shows.
    void focusContent();
    void focusSidebar();
    void showPage();
    void ask(InsightPanel::Question question);
    /// Applies the remembered choice of panels and minimap.
    void applyLayoutSettings();

signals:
    /// Anything that actions or the status bar depend on.
    void stateChanged();
    void message(const QString &text);

private:
    void resizeEvent(QResizeEvent *event) override;
    void fitColumns();
    QWidget *makeSidebar();
    QWidget *makeCentre();
    QWidget *makeDetails();
    void updateParts();
    void showNodeMenu(int node, const QPoint &at);

    Document *m_document;
    Reloader *m_reloader;
    QSplitter *m_columns = nullptr;
    QSplitter *m_details = nullptr;
    QWidget *m_sidebar = nullptr;
    QTabBar *m_sidebarTabs = nullptr;
    QStackedWidget *m_sidebarPages = new QStackedWidget;
    QStackedWidget *m_centre = new QStackedWidget;

    Canvas *m_canvas = nullptr;
    SummaryPage *m_summary = nullptr;
    FilterBar *m_filterBar = nullptr;
    ChangesPanel *m_changes = nullptr;
    InsightPanel *m_insight = nullptr;
    PagePanel *m_page = nullptr;
};

} // namespace incmap
