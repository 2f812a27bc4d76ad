#pragma once

#include "gui/reader/codeview.h"
#include "gui/reader/page.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

namespace incmap {

/// Shows one page, source file or text of changes, with its contents, a search and a zoom.
class Reader final : public QWidget
{
    Q_OBJECT

public:
    /// A place in a text, which can be found again in another version of it.
    struct Position
    {
        QString topLine;
        int scroll = 0;
        double share = 0;
        int width = 0;
    };

    Reader();

    /// Scrolls to the link's anchor.
    void present(const Page &page, bool isSideBySide);
    Position position() const;
    /// With `isSameText`, and at the same width, to the pixel.
    void scrollTo(const Position &position, bool isSameText);
    void scrollToAnchor(const QString &anchor);
    /// The list at the left shows them, so no button need.
    bool showsContents() const;

    void startFind();
    /// `step` is 1 or -1; both go round.
    void findNext(int step);
    bool isFinding() const { return m_findBar->isVisible(); }
    bool isFindFocused() const { return m_findField->hasFocus(); }
    /// 0 goes back to the usual size. The choice is remembered.
    void zoomBySteps(int steps);

signals:
    /// `side` is unset unless the text tells of both releases.
    void linkClicked(const QUrl &url, std::optional<incmap::Side> side);
    void resized();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    QWidget *makeFindBar();
    void applyFonts();
    void alignColumnWith(Side leader);
    /// Calls `work` with the browser or the main view of code, whichever shows.
    template<typename Work>
    auto withText(const Work &work) const;
    void find(int step, bool staysOnMatch);

    QListWidget *m_contents = new QListWidget;
    QTextBrowser *m_browser = new QTextBrowser;
    /// That of Before shows only side by side.
    BothSides<CodeView *> m_code{new CodeView, new CodeView};
    QLineEdit *m_findField = new QLineEdit;
    QLabel *m_findResult = nullptr;
    QWidget *m_findBar;
    /// The browser does not own its document, and needs it even while hidden.
    std::shared_ptr<QTextDocument> m_shownText;
    Page m_page;
    /// While the page is being given another width.
    std::optional<Position> m_heldPosition;
    /// The step of a search that goes on in the part that is loading, or 0.
    int m_pendingFind = 0;
};

} // namespace incmap
