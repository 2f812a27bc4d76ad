#include "gui/panels/pagepanel.h"

#include "base/tr.h"
#include "doxygen/pages/pagecleaner.h"
#include "gui/documents/settings.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"
#include "gui/reader/outsideeditor.h"
#include "gui/reader/pagechoice.h"
#include "place/includelines.h"
#include "reader/changestext.h"
#include "report/reports.h"

#include <QEvent>
#include <QMenu>

namespace incmap {
namespace {

QString keyOf(const PageLink &link)
{
    return link.source
               ? link.source->describe(link.path) + (link.showsChanges ? u'?' : u'#') + link.anchor
               : QString();
}

bool showsChangesSideBySide()
{
    return Settings().layout(QStringLiteral("changesSideBySide"), false).toBool();
}

} // namespace

PagePanel::PagePanel(Document *document)
    : m_document(document)
    , m_tabs(headingBar({Tr::tr("Changes"), Tr::tr("Before"), Tr::tr("After"), Tr::tr("Includes")}))
    , m_includes(new RowView("includes", Tr::tr("Includes before and after")))
    , m_absent(new AbsentPage(document))
    , m_bar(makeBar())
{
    m_includes->setRootIsDecorated(false);
    m_includes->setColumns({QStringLiteral("#include"), Tr::tr("Before"), Tr::tr("After")}, {});
    m_includes->setSortable({});
    connect(m_includes, &RowView::orderChanged, this, &PagePanel::refresh);
    for (QWidget *page : QWidgetList{m_absent, m_reader, m_includes})
        m_stack->addWidget(page);
    QVBoxLayout *layout = makeSurface(this, "panel");
    layout->addWidget(m_tabs);
    layout->addWidget(m_bar);
    layout->addWidget(m_stack, 1);

    connect(document, &Document::releaseChanged, this, &PagePanel::updateTabs);
    connect(document, &Document::selectionChanged, this, &PagePanel::followPlace);
    connect(document, &Document::declarationsChanged, this, [this] {
        if (m_tabs->currentIndex() == ChangesTab)
            refresh();
    });
    connect(document, &Document::spotlightChanged, this, [this] {
        if (m_document->opened().hasEveryLine())
            refresh();
    });
    connect(document->pages(), &PageFinder::changed, this, &PagePanel::refresh);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_chosenTab = Tab(tab);
        m_keepsPosition = tab != ChangesTab && !m_page.link.showsChanges;
        refresh();
    });
    connect(m_reader, &Reader::linkClicked, this, &PagePanel::followLink);
    connect(m_reader, &Reader::resized, this, &PagePanel::updateBar);
    connect(m_absent, &AbsentPage::refused, this, &PagePanel::refused);
    // The last page must not stand in for one that is slow to come.
    m_slowPage.setSingleShot(true);
    m_slowPage.setInterval(std::chrono::milliseconds(400));
    connect(&m_slowPage, &QTimer::timeout, this, [this] {
        if (!m_loading->isRunning())
            return;
        m_absent->explain(Tr::tr("The page is loading…"));
        m_stack->setCurrentWidget(m_absent);
    });
}

bool PagePanel::isBeingRead() const
{
    return m_reader->isVisible()
           && (isAncestorOf(window()->focusWidget()) || pageWidth() == PageWidth::Whole);
}

QUrl PagePanel::browserUrl() const
{
    return m_page.isSource ? QUrl() : browserUrlOf(m_page.link, m_document->pages()->address());
}

QString PagePanel::sourcePath() const
{
    return m_page.isSource && m_page.link.source ? m_page.link.source->localPath(m_page.link.path)
                                                 : QString();
}

void PagePanel::openSourceInEditor()
{
    if (const Result<void> opened =
            openInEditor(sourcePath(), lineOf(m_page.link), Settings().editorCommand());
        !opened)
        emit refused(opened.error().text());
}

PageWidth PagePanel::pageWidth()
{
    return PageWidth(std::clamp(Settings().layout(QStringLiteral("pageWidth"), 0).toInt(), 0, 2));
}

void PagePanel::toggleWidth(PageWidth width)
{
    Settings().setLayout(QStringLiteral("pageWidth"),
                         int(width == pageWidth() ? PageWidth::Panel : width));
    updateBar();
    emit pageWidthChanged();
}

QWidget *PagePanel::makeBar()
{
    m_name = new ElidedLabel;
    m_name->setObjectName("sourceName");
    auto *row = new QHBoxLayout;
    row->setContentsMargins(14, 2, 6, 2);
    row->setSpacing(2);
    row->addWidget(m_name, 1);
    for (const auto &[button, name, icon, tip] :
         {std::tuple(m_contents, "pageContents", "contents", Tr::tr("Contents")),
          std::tuple(m_sideBySide, "changesSideBySide", "sidebyside",
                     Tr::tr("Show the changes side by side")),
          std::tuple(m_openInEditor, "openSourceInEditor", "edit", Tr::tr("Open in Editor")),
          std::tuple(m_widths[0], "pageHalf", "half", Tr::tr("Give the page half the window (F4)")),
          std::tuple(m_widths[1], "pageWhole", "whole",
                     Tr::tr("Give the page the whole window (Shift+F4)"))}) {
        button->setObjectName(name);
        button->setIcon(themedIcon(QLatin1String(icon)));
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setCheckable(button != m_contents && button != m_openInEditor);
        row->addWidget(button);
    }
    connect(m_contents, &QToolButton::clicked, this, [this] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const auto &[title, anchor] : m_page.contents)
            menu->addAction(withoutMnemonic(title.left(80)), this,
                            [this, url = QUrl(u'#' + anchor)] { followLink(url, {}); });
        menu->popup(m_contents->mapToGlobal(m_contents->rect().bottomLeft()));
    });
    connect(m_sideBySide, &QToolButton::clicked, this, [this](bool isOn) {
        Settings().setLayout(QStringLiteral("changesSideBySide"), isOn);
        // Two columns of code are of no use in the panel's own width.
        if (isOn && pageWidth() == PageWidth::Panel)
            toggleWidth(PageWidth::Whole);
        m_reader->present(m_page, isOn);
    });
    connect(m_openInEditor, &QToolButton::clicked, this, &PagePanel::openSourceInEditor);
    for (const PageWidth width : {PageWidth::Half, PageWidth::Whole})
        connect(m_widths[int(width) - 1], &QToolButton::clicked, this,
                [this, width] { toggleWidth(width); });
    auto *bar = new QWidget;
    makeSurface(bar, "bar")->addLayout(row);
    return bar;
}

void PagePanel::updateBar()
{
    const PageLink &link = m_page.link;
    const bool isShown = m_page.state == Page::State::Shown;
    const FileId file =
        isShown && m_document->opened().releases[link.side]
            ? fileOfPage(m_document->opened().release(link.side), {link.source, link.path, {}})
            : noFile;
    const int line = link.showsChanges ? 0 : lineOf(link);
    m_name->setText(!isShown                    ? QString()
                    : !m_page.message.isEmpty() ? m_page.message
                    : file == noFile || !m_page.code
                        ? QString()
                        : printable(m_document->opened().placedPathOf({link.side, file}))
                              + (line > 0 ? QStringLiteral(":%1").arg(line) : QString()));
    m_contents->setVisible(m_page.contents.size() > 1 && !m_reader->showsContents());
    m_sideBySide->setVisible(link.showsChanges);
    m_sideBySide->setChecked(showsChangesSideBySide() && pageWidth() != PageWidth::Panel);
    m_openInEditor->setVisible(!sourcePath().isEmpty());
    for (const PageWidth width : {PageWidth::Half, PageWidth::Whole})
        m_widths[int(width) - 1]->setChecked(width == pageWidth());
}

void PagePanel::showPage()
{
    if (m_tabs->currentIndex() == IncludesTab)
        m_tabs->setCurrentIndex(AfterTab);
    m_stack->currentWidget()->setFocus();
}

void PagePanel::changeEvent(QEvent *event)
{
    if (isThemeChange(*event) && m_page.text)
        refresh();
    QWidget::changeEvent(event);
}

void PagePanel::showEvent(QShowEvent * /*event*/)
{
    if (m_isStale && m_document->isOpen())
        refresh();
}

void PagePanel::updateTabs()
{
    const OpenedRelease &opened = m_document->opened();
    // A patch or a pair of lone maps has one set of pages at most.
    const bool twoSided =
        opened.isComparison()
        && (opened.release(Before).graph.coversProject()
            || std::ranges::any_of(opened.release(Before).graph.files, &File::documented));
    const QSignalBlocker blocker(m_tabs);
    m_tabs->setTabVisible(ChangesTab, !opened.isTrial());
    m_tabs->setVisible(twoSided);
    m_followed.reset();
}

void PagePanel::followPlace()
{
    const std::optional<PageLink> &link = m_document->place().page;
    if (std::exchange(m_followed, link) != link || !link) {
        const Tab tab = !link                  ? m_chosenTab
                        : link->showsChanges   ? ChangesTab
                        : link->side == Before ? BeforeTab
                                               : AfterTab;
        const QSignalBlocker blocker(m_tabs);
        m_tabs->setCurrentIndex(m_tabs->isHidden() || !m_tabs->isTabVisible(tab) ? AfterTab : tab);
    }
    refresh();
}

void PagePanel::refresh()
{
    m_loading->cancel();
    const Shown &here = m_document->here();
    const auto tab = Tab(m_tabs->currentIndex());
    // The changes take two listings, which nobody may want to see.
    m_isStale = tab == ChangesTab && !isVisible();
    if (tab == IncludesTab) {
        m_page = {};
        std::vector<Row> rows = rowsOfComparedIncludes(here);
        sortRows(rows, m_includes->order());
        m_includes->setRows(std::move(rows));
        m_includes->setGuidance(whyNoComparedIncludes(here));
        m_stack->setCurrentWidget(m_includes);
        updateBar();
        return;
    }
    const PageChoice choice = choosePage(here, tab == BeforeTab ? std::optional(Before)
                                               : tab == AfterTab || m_isStale ? std::optional(After)
                                                                              : std::nullopt);
    if (!choice.whyNone.isEmpty()) {
        m_page = {};
        m_absent->explain(choice.whyNone);
        m_stack->setCurrentWidget(m_absent);
        updateBar();
        return;
    }
    m_slowPage.start();
    m_loading->start(
        [here, choice, locations = m_document->pages()->locations(),
         options = PageOptions{Theme::current(), std::max(100, width() - 40), m_unfolded}](
            Progress &progress) {
            return loadChosenPage(here, choice, locations, options, progress);
        },
        [this](const Page &page) { present(page); });
}

void PagePanel::present(const Page &page)
{
    const Reader::Position left =
        m_page.state == Page::State::Shown ? m_reader->position() : Reader::Position();
    m_positions.insert(keyOf(m_page.link), left);
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_page = page;
    if (page.state == Page::State::Shown) {
        m_stack->setCurrentWidget(m_reader);
        m_reader->present(page, showsChangesSideBySide() && pageWidth() != PageWidth::Panel);
        if (m_keepsPosition)
            m_reader->scrollTo(left, false);
        else
            m_reader->scrollTo(m_positions.take(keyOf(page.link)), true);
        if (hadFocus && !m_reader->isAncestorOf(window()->focusWidget()) && !m_tabs->hasFocus())
            m_reader->setFocus();
    } else {
        m_absent->explain(page);
        m_stack->setCurrentWidget(m_absent);
    }
    m_keepsPosition = false;
    updateBar();
    emit pageChanged();
}

void PagePanel::followLink(const QUrl &url, std::optional<Side> side)
{
    const QString href = u'#' + url.fragment(QUrl::FullyDecoded);
    const std::string path =
        QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString();
    // The links among changes start at the root of one side.
    const PageLink from =
        side ? withSource({{}, {}, {}, *side}, m_document->opened()) : m_page.link;
    const std::string target =
        path.empty() ? from.path : cleanPath(joinPath(directoryOf(from.path), path));
    const PageLink link{from.source, target, url.fragment(), from.side};
    m_positions.remove(keyOf(link));
    if (url.scheme() == u"http" || url.scheme() == u"https") {
        openInBrowser(url);
    } else if (!url.scheme().isEmpty() || !url.host().isEmpty() || path.starts_with('/')
               || target.starts_with("..") || !from.source) {
        emit refused(Tr::tr("This link leads out of the docs, and was not followed: %1")
                         .arg(url.toString()));
    } else if (href == askForDeclarationsHref) {
        Place asking = m_document->place();
        asking.asksForDeclarations = true;
        m_document->go(asking);
    } else if (href.startsWith(foldHref)) {
        if (!m_unfolded.removeOne(href.mid(foldHref.size())))
            m_unfolded << href.mid(foldHref.size());
        refresh();
    } else if (href.startsWith(graphHref)) {
        m_document->go(placeOfGraph(m_document->here(), from, href.mid(graphHref.size())));
        emit graphRequested();
    } else if ((path.empty() && m_page.parts.isEmpty() && href.startsWith(u"#section:"))
               || (!link.anchor.isEmpty() && keyOf(link) == keyOf(m_page.link))) {
        m_reader->scrollToAnchor(link.anchor);
    } else {
        m_document->showPage(link);
    }
}

} // namespace incmap
