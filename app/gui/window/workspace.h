#pragma once

#include "gui/canvas/canvas.h"
#include "gui/panels/pagepanel.h"
#include "gui/panels/sidepanel.h"
#include "gui/project/projectpane.h"

#include <QSplitter>
#include <QStackedWidget>

namespace incmap {

class FilterBar;
class Reloader;
class TimelineStrip;
class TimeTravel;

/// One tab: a document, with its canvas and panels.
class Workspace final : public QWidget
{
    Q_OBJECT

public:
    /// The document may be loading, but must not be open yet.
    explicit Workspace(std::unique_ptr<Document> document);

    Document *document() const { return m_document; }
    Canvas *canvas() const { return m_canvas; }
    ProjectPane *projectPane() const { return m_project; }
    /// The graph's or the overview's; null for a view that does not zoom.
    ZoomView *zoomView() const;
    /// The picture on show; empty for a table, and while it is being arranged.
    std::optional<Poster> poster() const;
    FilterBar *filterBar() const { return m_filterBar; }
    SidePanel *panel() const { return m_panel; }
    PagePanel *pagePanel() const { return m_panel->page(); }
    Reloader *reloader() const { return m_reloader; }
    TimeTravel *timeTravel() const { return m_travel; }
    TimelineStrip *timeline() const { return m_timeline; }

    /// Nothing is loading, being arranged or moving.
    bool isSettled() const;
    /// The graph or the whole release, whichever shows.
    void focusContent();
    void focusSidebar();
    /// Remembers the choice.
    void setSidebarShown(bool shown);
    /// What a cut of the selected box would save, or with none the best cuts.
    void showSavings();
    /// In the whole release; with an empty path, that itself.
    void showFolder(const QString &folder);
    bool showsSidebar() const { return !m_sidebar->isHidden(); }
    /// That of the panel, unless a page is on show.
    PageWidth widthOfPage() const;
    /// Applies the remembered choice of panels and minimap.
    void applyLayoutSettings();

signals:
    /// Anything that actions or the status bar depend on.
    void stateChanged();
    void message(const QString &text);

private:
    void resizeEvent(QResizeEvent *event) override;
    void fitColumns();
    void fitPage();
    QWidget *makeSidebar();
    QWidget *makeCentre();

    void updateParts();
    void showNodeMenu(int node, const QPoint &at);

    Document *m_document;
    Reloader *m_reloader;
    TimeTravel *m_travel;
    QSplitter *m_columns = nullptr;

    QWidget *m_sidebar = nullptr;
    QTabBar *m_sidebarTabs = nullptr;
    QStackedWidget *m_sidebarPages = new QStackedWidget;
    QStackedWidget *m_centre = new QStackedWidget;

    Canvas *m_canvas = nullptr;
    ProjectPane *m_project = nullptr;
    FilterBar *m_filterBar = nullptr;
    TimelineStrip *m_timeline = nullptr;

    SidePanel *m_panel = nullptr;
    /// Shown for now, whatever the settings say.
    bool m_sidebarAskedFor = false;
    PageWidth m_fittedWidth = PageWidth::Panel;
};

} // namespace incmap
