#pragma once

#include "gui/panels/rowview.h"
#include "gui/reader/absentpage.h"
#include "gui/reader/reader.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace incmap {

/// How much of the window a page has while it is on show.
enum class PageWidth { Panel, Half, Whole };

/// The selected header's Doxygen page, or its source. In a comparison it shows what changed there,
/// either release's, and the #include list of both.
class PagePanel final : public QWidget
{
    Q_OBJECT

public:
    explicit PagePanel(Document *document);

    Reader *reader() const { return m_reader; }
    AbsentPage *absentPage() const { return m_absent; }
    /// A page shows, and the keys go to it.
    bool isBeingRead() const;
    /// Where the system's browser would show the page; empty if there is no such place.
    QUrl browserUrl() const;
    /// The source file on show, if it is a file on disk; else null.
    QString sourcePath() const;
    void openSourceInEditor();
    /// Brings the page to the front of the panel, with the keyboard focus.
    void showPage();

    static PageWidth pageWidth();
    /// Goes back to the panel's own width if it has that one already. The choice is remembered.
    void toggleWidth(PageWidth width);

signals:
    void pageChanged();
    void pageWidthChanged();
    /// A link has led to the canvas.
    void graphRequested();
    void refused(const QString &message);

private:
    enum Tab { ChangesTab, BeforeTab, AfterTab, IncludesTab };

    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

    QWidget *makeBar();
    void updateBar();
    void updateTabs();
    void followPlace();
    void refresh();
    void present(const Page &page);
    void followLink(const QUrl &url, std::optional<Side> side);

    Document *m_document;
    QTabBar *m_tabs;
    QStackedWidget *m_stack = new QStackedWidget;
    Reader *m_reader = new Reader;
    RowView *m_includes;
    AbsentPage *m_absent;
    QLabel *m_name = nullptr;
    QToolButton *m_contents = new QToolButton;
    QToolButton *m_sideBySide = new QToolButton;
    QToolButton *m_openInEditor = new QToolButton;
    std::array<QToolButton *, 2> m_widths{new QToolButton, new QToolButton};
    QWidget *m_bar;
    Job *m_loading = new Job(this);
    QTimer m_slowPage;
    Page m_page;
    /// The one that the user has chosen, which a link to one side leaves for as long as it lasts.
    Tab m_chosenTab = ChangesTab;
    /// The link of the place that the tabs have followed.
    std::optional<PageLink> m_followed;
    QStringList m_unfolded;
    /// Where each page was when it was left.
    QHash<QString, Reader::Position> m_positions;
    /// The next page is the same one in the other release.
    bool m_keepsPosition = false;
    bool m_isStale = true;
};

} // namespace incmap
