#pragma once

#include "gui/panels/reportview.h"

#include <QStackedWidget>
#include <QTabBar>

namespace incmap {

class ChangesPanel;
class PagePanel;

/// The one panel at the right, with its tabs.
class SidePanel final : public QWidget
{
    Q_OBJECT

public:
    enum Tab { ChangesTab, DetailsTab, PageTab };

    explicit SidePanel(Document *document);

    PagePanel *page() const { return m_page; }
    /// Brings a tab to the front, with the keyboard focus.
    void open(Tab tab);
    Tab currentTab() const { return Tab(m_tabs->currentIndex()); }
    /// Opens Details at a heading.
    void openDetailsAt(const QString &heading);

signals:
    void tabChanged();
    void menuRequested(int node, const QPoint &globalPosition);

private:
    QTabBar *m_tabs;
    QStackedWidget *m_pages = new QStackedWidget;
    ChangesPanel *m_changes;
    ReportView *m_details;
    PagePanel *m_page;
    /// The tab that a selection has put aside, until nothing is selected again.
    std::optional<Tab> m_tabBefore;
};

} // namespace incmap
