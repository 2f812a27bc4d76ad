#include "gui/documents/document.h"

#include "gui/documents/settings.h"
#include "model/tr.h"

namespace incmap {

Document::Document(QObject *parent)
    : QObject(parent)
{}

const Place &Document::place() const
{
    static const Place nowhere;
    return isOpen() ? m_history[m_current] : nowhere;
}

void Document::open(const Request &request, const QString &select)
{
    load([request, select](Progress &progress) {
        return loadContent(request, progress).and_then([&](const ContentPtr &content) {
            return firstPlace(content, select);
        });
    });
}

void Document::reload()
{
    load(
        [old = place()](Progress &progress) {
            return loadContent(old.content->request, progress)
                .and_then([&](const ContentPtr &content) { return samePlaceIn(content, old); });
        },
        Arrival::InPlace);
}

void Document::showGraphs(const BothSides<int> &indexes, const FileRef &select)
{
    load([content = place().content, indexes, select](Progress &) {
        Place next{content, makeSheet(*content, indexes)};
        next.selection = next.sheet->nodeOf(select);
        return next;
    });
}

void Document::showFile(const FileRef &file, GraphKind kind, bool orJustItsPage)
{
    load([content = place().content, file, kind, orJustItsPage,
          folder = docsFolder()](Progress &progress) {
        Result<Place> next = placeOfFile(content, file, kind, folder, progress);
        if (!next && orJustItsPage && !content->isComparison()
            && next.error().cause == Problem::Cause::Missing)
            next = Place{content, {}, -1, file};
        return next;
    });
}

void Document::follow(int node, std::optional<GraphKind> kind)
{
    const bool inverse = sheet()->graph().kind == GraphKind::IncludedBy;
    const GraphKind shown = inverse ? GraphKind::IncludedBy : GraphKind::Includes;
    if (node == sheet()->graph().root && kind.value_or(shown) == shown)
        return;
    const FileRef file = sheet()->fileOf(node);
    if (file.exists())
        showFile(file, kind.value_or(shown));
    else
        emit failed({{},
                     0,
                     Tr::tr("This header has no page in the docs, and so no map of its own."),
                     Problem::Cause::Missing});
}

void Document::showSummary()
{
    if (content().isComparison() && !content().diff->isSingleGraph && !place().isSummary())
        arrive({place().content}, Arrival::NewStep);
}

void Document::showPage(const PageLink &page)
{
    Place next = place();
    next.page = page;
    // A link to a header that is in the picture selects its box.
    const std::string_view stem = parseLink(page.path).stem;
    for (const Side side : {Before, After}) {
        if (next.sheet && next.content->releases[side]) {
            const int node =
                next.sheet->nodeOf({side, next.content->release(side).catalog.find(stem)});
            next.selection = node >= 0 ? node : next.selection;
        }
    }
    arrive(std::move(next), Arrival::NewStep);
}

void Document::goBack()
{
    m_loading->cancel();
    if (canGoBack())
        announce(m_history[m_current--], false);
}

void Document::goForward()
{
    m_loading->cancel();
    if (canGoForward())
        announce(m_history[m_current++], false);
}

void Document::select(int node)
{
    Place &here = m_history[m_current];
    if (here.selection == node && !here.page && m_spotlight.isEmpty())
        return;
    here.selection = node;
    here.page.reset();
    m_spotlight = {};
    emit selectionChanged();
}

void Document::selectFile(const FileRef &file)
{
    m_history[m_current].file = file;
    m_history[m_current].page.reset();
    emit selectionChanged();
}

void Document::stepThroughChanges(int step)
{
    if (sheet())
        stepThrough(sheet()->changed, step);
}

void Document::stepThroughMatches(int step)
{
    stepThrough(m_matches, step);
}

void Document::setSearch(const QString &text)
{
    if (text == m_search)
        return;
    // What the first letters matched must not stay selected when the whole word matches nothing.
    if (m_matches.empty() || selection() != m_matches.front())
        m_selectionBeforeSearch = selection();
    m_search = text;
    findMatches();
    emit searchChanged();
    if (!m_matches.empty())
        select(m_matches.front());
    else if (sheet() && !text.isEmpty())
        select(m_selectionBeforeSearch);
}

void Document::setOptions(const ViewOptions &options)
{
    if (std::exchange(m_options, options) != options)
        emit optionsChanged();
}

void Document::changeOptions(const std::function<void(ViewOptions &)> &change)
{
    ViewOptions options = m_options;
    change(options);
    setOptions(options);
}

void Document::setSpotlight(Spotlight spotlight)
{
    m_spotlight = std::move(spotlight);
    emit spotlightChanged();
}

QString Document::docsFolder() const
{
    return Settings().docsFolder(content().request.origin());
}

QString Document::docsUrl() const
{
    return Settings().docsUrl(content().request.origin());
}

void Document::setDocsFolder(const QString &folder)
{
    Settings().setDocsFolder(content().request.origin(), folder);
    emit docsLocationChanged();
}

void Document::setDocsUrl(const QString &url)
{
    Settings().setDocsUrl(content().request.origin(), url);
    emit docsLocationChanged();
}

void Document::load(std::function<Result<Place>(Progress &)> work, Arrival arrival)
{
    m_loading->start(std::move(work), [this, arrival](Result<Place> next) {
        if (next)
            arrive(std::move(*next), arrival);
        else
            emit failed(next.error());
    });
}

void Document::arrive(Place next, Arrival arrival)
{
    constexpr int longestHistory = 100;
    const Place previous = place();
    if (arrival == Arrival::InPlace) {
        m_history[m_current] = std::move(next);
    } else {
        m_history.resize(m_current + 1);
        if (m_history.size() == longestHistory)
            m_history.erase(m_history.begin());
        m_history.push_back(std::move(next));
        m_current = int(m_history.size()) - 1;
    }
    announce(previous, arrival == Arrival::InPlace);
}

void Document::announce(const Place &previous, bool keepView)
{
    const bool newContent = previous.content != place().content;
    const bool newSheet = newContent || previous.sheet != sheet();
    m_spotlight = {};
    if (newSheet) {
        m_selectionBeforeSearch = -1;
        m_options.focus = m_options.focus >= 0 && keepView ? selection() : -1;
        findMatches();
    }
    if (newContent)
        emit contentChanged();
    if (newSheet)
        emit sheetChanged(keepView);
    emit selectionChanged();
}

void Document::findMatches()
{
    m_matches.clear();
    const QString text = m_search.trimmed();
    if (text.isEmpty() || !sheet())
        return;
    std::vector<std::tuple<int, QString, int>> ranked;
    for (int node = 0; node < sheet()->graph().size(); ++node) {
        const QString &path = sheet()->graph().nodes[node].name;
        if (!path.contains(text, Qt::CaseInsensitive))
            continue;
        const QString name = baseName(path);
        const qsizetype at = name.indexOf(text, 0, Qt::CaseInsensitive);
        // Whole names first, then their starts, their insides, and the folders.
        const bool whole = at == 0 && (name.size() == text.size() || name[text.size()] == u'.');
        ranked.emplace_back(int(!whole) + int(at != 0) + int(at < 0), name.toLower(), node);
    }
    std::sort(ranked.begin(), ranked.end());
    for (const auto &match : ranked)
        m_matches.push_back(std::get<2>(match));
}

void Document::stepThrough(const std::vector<int> &nodes, int step)
{
    if (nodes.empty())
        return;
    const auto count = qsizetype(nodes.size());
    const qsizetype at = std::ranges::find(nodes, selection()) - nodes.begin();
    if (at == count)
        select(step > 0 ? nodes.front() : nodes.back());
    else
        select(nodes[(at + step + count) % count]);
}

} // namespace incmap
