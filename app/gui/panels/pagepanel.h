#pragma once

#include "gui/documents/document.h"
#include "gui/documents/page.h"
#include "gui/panels/rowview.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTextBrowser>
#include <QTimer>

namespace incmap {

/// The selected header's Doxygen page, or its source. In a comparison it shows either release's,
/// and the #include list of both.
class PagePanel final : public QWidget
{
    Q_OBJECT

public:
    explicit PagePanel(Document *document);

    /// Where the system's browser would show the page; empty if there is no such place.
    QUrl browserUrl() const;
    /// The source file on show, if it is a file on disk; else null.
    QString sourcePath() const;
    void openSourceInEditor();
    /// Brings the page to the front of the panel, with the keyboard focus.
    void showPage();
    /// Asks where the pages of a lone map or a patch are published.
    void chooseUrl();
    /// Asks where they lie on disk.
    void chooseFolder();

signals:
    void pageChanged();
    void refused(const QString &message);

private:
    enum Tab { AfterTab, BeforeTab, IncludesTab };

    void changeEvent(QEvent *event) override;

    QWidget *makeAbsentPage();
    QWidget *makeSourceBar();
    void updateTabs();
    void refresh();
    void present(const Page &page);
    void scrollToAnchor(const QString &anchor);
    void explain(const QString &text, bool offerLocation);
    void followLink(const QUrl &url);

    Document *m_document;
    QTabBar *m_tabs;
    QStackedWidget *m_stack = new QStackedWidget;
    QTextBrowser *m_browser = new QTextBrowser;
    RowView *m_includes;
    QLabel *m_name = nullptr;
    QLabel *m_path = nullptr;
    QLabel *m_explanation = nullptr;
    QWidget *m_offers = nullptr;
    QPushButton *m_openInBrowser = nullptr;
    QPushButton *m_confirmSite = nullptr;
    QWidget *m_absent;
    QLabel *m_sourceName = nullptr;
    QPushButton *m_openInEditor = nullptr;
    QWidget *m_sourceBar;
    Job *m_loading = new Job(this);
    QTimer m_slowPage;
    Page m_page;
    /// How far each page was scrolled when it was left.
    QHash<QString, int> m_scrolls;
    /// The browser does not own its document, and needs it even while hidden.
    std::shared_ptr<QTextDocument> m_shownText;
};

} // namespace incmap
