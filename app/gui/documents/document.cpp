#include "gui/documents/document.h"

#include "base/tr.h"

#include "place/includelines.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace incmap {

namespace {

/// A release is many small blocks from several threads, and glibc would keep them all for reuse.
void returnFreedMemorySoon()
{
#ifdef __GLIBC__
    constexpr std::chrono::milliseconds untilViewsLetGo(300);
    QTimer::singleShot(untilViewsLetGo, QCoreApplication::instance(),
                       [] { workerPool()->start([] { malloc_trim(0); }); });
#endif
}

} // namespace

Document::Document(QObject *parent)
    : QObject(parent)
{
    connect(m_pages, &PageFinder::failed, this, &Document::failed);
    connect(m_declarations, &DeclarationLoader::loaded, this, &Document::followDeclarations);
    // The user may have cancelled it.
    connect(
        m_declarations->comparing(), &Job::runningChanged, this,
        [this] {
            if (m_here.isComparingDeclarations && !m_declarations->comparing()->isRunning())
                followDeclarations();
        },
        Qt::QueuedConnection);
    connect(m_pages, &PageFinder::changed, this, [this] {
        if (m_here.lacksOwnMap)
            loadPlace(Place(place()));
    });
}

Document::~Document()
{
    returnFreedMemorySoon();
}

const Place &Document::destination() const
{
    return m_loading->isRunning() && m_wantedPlace ? *m_wantedPlace : place();
}

void Document::open(const Request &request, const FirstView &wanted)
{
    load([shared = std::make_shared<const Request>(request), wanted](Progress &progress) {
        const bool wantsAll = shared->isTimeline() ? wanted.wantsGraph || !wanted.select.isEmpty()
                                                   : wanted.view.has_value();
        return openRelease(shared, progress, wantsAll)
            .and_then([&](const OpenedReleasePtr &opened) { return showFirst(opened, wanted); });
    });
}

void Document::go(const Place &place)
{
    const Place &now = m_here.place;
    if (place.span != now.span && place.request == now.request) {
        emit travelRequested(place.span);
    } else if (std::optional<Shown> next = showAtOnce(place, m_here)) {
        const bool isOnlyPage = place.page && place.page != now.page;
        if (next->analyzed != analyzed() || isOnlyPage)
            arrive(std::move(*next));
        else
            stay(std::move(*next));
        if (isOnlyPage)
            emit pageRequested();
        if (place.asksForDeclarations) {
            m_here.place.asksForDeclarations = true;
            followDeclarations();
        }
    } else {
        loadPlace(place);
    }
}

void Document::followDeclarations()
{
    m_declarations->follow(m_here);
    m_here.place.asksForDeclarations = false;
    emit declarationsChanged();
}

void Document::loadPlace(const Place &place)
{
    const Place &now = m_here.place;
    const bool isLink = place.graph && place.request == now.request && place.cuts == now.cuts;
    load([=, opened = m_here.opened, locations = m_pages->locations()](Progress &progress) {
        return isLink ? showLinkedGraph(place, opened, locations, progress)
                      : show(place, opened, progress);
    });
    m_wantedPlace = place;
}

void Document::reload()
{
    moveTo(nullptr);
}

void Document::travel(const Place &place, const std::function<void(bool)> &done)
{
    m_wantedStep.reset();
    m_wantedPlace.reset();
    m_loading->start(
        [place, opened = m_here.opened](Progress &progress) {
            return show(place, opened, progress);
        },
        [this, done](Result<Shown> next) {
            if (!next) {
                emit failed(next.error());
                return;
            }
            const QString lost = std::exchange(next->lostFile, {});
            announce(withCurrentFolds(std::move(*next)), true);
            emit noticed(
                lost.isEmpty()
                    ? lost
                    : Tr::tr("%1 is not in this release. Its graph comes back with it.").arg(lost));
            done(!lost.isEmpty());
        });
}

void Document::follow(int node, std::optional<GraphKind> kind)
{
    const bool inverse = analyzed()->graph().kind == GraphKind::IncludedBy;
    const GraphKind shown = inverse ? GraphKind::IncludedBy : GraphKind::Includes;
    if (node == analyzed()->graph().root && kind.value_or(shown) == shown)
        return;
    const FileRef file = analyzed()->fileOf(node);
    if (file.exists())
        showFile(file, kind.value_or(shown));
    else
        emit failed(
            {{},
             0,
             Tr::tr("This header is not part of the project, so its own includes are not known."),
             Problem::Cause::NotKnown});
}

void Document::showWholeRelease(std::optional<ProjectView> view)
{
    m_loading->cancel();
    if (!opened().hasSummary())
        return;
    Place whole = analyzed() ? place().selecting(m_leftSelection) : place();
    whole.graph.reset();
    whole.view = view.value_or(whole.view);
    go(whole);
}

void Document::showPage(const PageLink &page)
{
    arrive(*showAtOnce(m_here.atPage(page), m_here));
    emit pageRequested();
}

void Document::showLine(const FileRef &from, const FileRef &to)
{
    m_wantedStep.reset();
    m_wantedPlace.reset();
    m_loading->start(
        [opened = m_here.opened, from, to](Progress &) {
            return lineOfInclude(*opened, from, to, true);
        },
        [this](const std::optional<PageLink> &line) {
            if (line)
                showPage(*line);
            else
                emit failed(
                    {{},
                     0,
                     Tr::tr("The line is not known: these docs have no listing that shows it."),
                     Problem::Cause::NotKnown});
        });
}

void Document::changeRequest(const std::function<void(Request &)> &change)
{
    Request request = *place().request;
    change(request);
    Place next = place().selecting(place().selection);
    next.request = std::make_shared<const Request>(std::move(request));
    go(next);
}

void Document::adoptFolds(const QSet<QString> &open)
{
    m_here.place.folds.open = open;
    m_here.place.chooser = std::max(place().chooser, Place::Chooser::Picture);
}

void Document::stepThroughChanges(int step)
{
    if (analyzed())
        stepThrough(analyzed()->changed, step);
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
    m_matches = analyzed() ? analyzed()->graph().search(text.trimmed()) : std::vector<int>();
    emit searchChanged();
    if (!m_matches.empty())
        select(m_matches.front());
    else if (analyzed() && !text.isEmpty())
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
    m_here.spotlight = std::move(spotlight);
    emit spotlightChanged();
}

void Document::load(std::function<Result<Shown>(Progress &)> work, std::optional<int> step)
{
    m_wantedStep = step;
    m_wantedPlace.reset();
    m_loading->start(std::move(work), [this, step](Result<Shown> next) {
        if (next)
            arrive(step ? std::move(*next) : withCurrentFolds(std::move(*next)), step);
        else
            emit failed(next.error());
    });
}

void Document::arrive(Shown next, std::optional<int> step)
{
    constexpr int longestHistory = 100;
    if (isOpen())
        m_history[m_current] = place();
    if (!step) {
        m_loading->cancel();
        m_history.erase(m_history.begin() + (m_current + 1), m_history.end());
        if (m_history.size() == longestHistory)
            m_history.erase(m_history.begin());
        m_history.push_back(next.place);
    }
    m_current = step.value_or(int(m_history.size()) - 1);
    announce(std::move(next), false);
    if (opened().isFirstLook && !m_reloading->isRunning())
        reload();
}

void Document::stay(Shown next)
{
    const Place was = std::exchange(m_here.place, std::move(next.place));
    const bool hasNewView = was.view != place().view || was.folds != place().folds;
    ++m_changes;
    if (hasNewView)
        emit projectViewChanged();
    // Selecting the same again takes the spotlight off.
    if (was.selection != place().selection || was.page != place().page
        || (!hasNewView && (!spotlight().isEmpty() || !spotlight().cuts.empty()))) {
        m_here.spotlight = {};
        emit selectionChanged();
    }
}

void Document::goBy(int steps)
{
    const int step =
        (m_loading->isRunning() ? m_wantedStep.value_or(m_current) : m_current) + steps;
    if (step < 0 || step >= int(m_history.size()))
        return;
    m_loading->cancel();
    m_history[m_current] = place();
    if (std::optional<Shown> next = showAtOnce(m_history[step], m_here))
        arrive(std::move(*next), step);
    else
        load([place = m_history[step],
              opened = m_here.opened](Progress &progress) { return show(place, opened, progress); },
             step);
}

void Document::moveTo(const OpenedReleasePtr &fresh)
{
    m_reloading->start(
        [place = place(), fresh](Progress &progress) { return show(place, fresh, progress); },
        [this, changes = m_changes](Result<Shown> next) {
            if (!next)
                emit failed(next.error());
            else if (next->place.request != place().request)
                return;
            else if (changes != m_changes || m_loading->isRunning())
                moveTo(next->opened);
            else
                announce(withCurrentFolds(std::move(*next)), true);
        });
}

Shown Document::withCurrentFolds(Shown next) const
{
    if (isOpen() && place().request->paths == next.place.request->paths) {
        next.place.view = place().view;
        next.place.folds = place().folds;
        next.place.chooser = place().chooser;
    }
    return next;
}

void Document::announce(Shown next, bool keepView)
{
    const Shown previous = std::exchange(m_here, std::move(next));
    ++m_changes;
    m_declarations->follow(m_here);
    if (previous.showsWholeRelease())
        m_leftSelection = previous.place.selection;
    const bool newRelease = previous.opened != m_here.opened;
    const bool newGraph = newRelease || previous.analyzed != analyzed();
    if (newGraph) {
        m_selectionBeforeSearch = -1;
        m_options.focus = m_options.focus >= 0 && keepView ? selection() : -1;
        // The stacks of one file's graph are the same in every release of a timeline.
        if (!keepView || !opened().timeline)
            m_options.stacks.clear();
        if (previous.opened && !keepView && m_options.layout == Layout::Focus)
            m_options.layout.reset();
        m_matches =
            analyzed() ? analyzed()->graph().search(m_search.trimmed()) : std::vector<int>();
    }
    if (newRelease && previous.opened)
        returnFreedMemorySoon();
    if (newRelease)
        emit releaseChanged();
    if (newGraph)
        emit graphChanged(keepView);
    else if (previous.place.view != place().view || previous.place.folds != place().folds)
        emit projectViewChanged();
    emit selectionChanged();
    if (const QString lost = std::exchange(m_here.lostFile, {}); !lost.isEmpty())
        emit failed({{}, 0, Tr::tr("%1 is no longer here.").arg(lost), Problem::Cause::Missing});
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
