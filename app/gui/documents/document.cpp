#include "gui/documents/document.h"

#include "base/tr.h"

#include "gui/documents/sourcepage.h"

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

std::optional<std::pair<FileRef, FileRef>> includeInSpotlight(const NavigationState &state,
                                                              const Spotlight &spotlight)
{
    if (spotlight.edges.size() != 1 || spotlight.nodes.size() == 1)
        return std::nullopt;
    if (state.isSummary()) {
        const AnalyzedProject &project = *state.opened->project;
        const MarkedProject::Include &include = project.marked.includes[spotlight.edges.front()];
        return {{project.fileRefOf(include.from), project.fileRefOf(include.to)}};
    }
    const FileGraph &graph = state.analyzed->graph();
    const Edge &edge = graph.edges[spotlight.edges.front()];
    const std::pair ends(fileOrHeaderOf(state, graph.includer(edge)),
                         fileOrHeaderOf(state, graph.included(edge)));
    return ends.first.exists() && ends.second.exists() ? std::optional(ends) : std::nullopt;
}

} // namespace

Document::Document(QObject *parent)
    : QObject(parent)
{}

Document::~Document()
{
    returnFreedMemorySoon();
}

void Document::open(const Request &request, const FirstView &wanted)
{
    load([shared = std::make_shared<const Request>(request), wanted](Progress &progress) {
        const bool wantsAll = shared->isTimeline() ? wanted.wantsGraph || !wanted.select.isEmpty()
                                                   : wanted.view.has_value();
        return openRelease(shared, progress, wantsAll)
            .and_then([&](const OpenedReleasePtr &opened) { return firstState(opened, wanted); });
    });
}

void Document::reload()
{
    moveTo(nullptr);
}

void Document::changeRequest(const std::function<void(Request &)> &change)
{
    Request request = *opened().request;
    change(request);
    load([mark = Bookmark(m_state).in(std::move(request))](Progress &progress) {
        return mark.restore(nullptr, progress);
    });
}

void Document::replaceState(const Bookmark &place, const std::function<void(bool)> &done)
{
    m_wanted.reset();
    m_wantedCuts.reset();
    m_loading->start(
        [place, opened = m_state.opened](Progress &progress) {
            return place.restore(opened, progress);
        },
        [this, done](Result<NavigationState> next) {
            if (!next) {
                emit failed(next.error());
                return;
            }
            const QString lost = std::exchange(next->lostFile, {});
            announce(std::exchange(m_state, std::move(*next)), true);
            emit noticed(
                lost.isEmpty()
                    ? lost
                    : Tr::tr("%1 is not in this release. Its graph comes back with it.").arg(lost));
            done(!lost.isEmpty());
        });
}

void Document::moveTo(const OpenedReleasePtr &fresh)
{
    m_reloading->start([mark = Bookmark(m_state),
                        fresh](Progress &progress) { return mark.restore(fresh, progress); },
                       [this, changes = m_changes](Result<NavigationState> next) {
                           if (!next)
                               emit failed(next.error());
                           else if (next->opened->request != opened().request)
                               return;
                           else if (changes != m_changes || m_loading->isRunning())
                               moveTo(next->opened);
                           else
                               announce(std::exchange(m_state, std::move(*next)), true);
                       });
}

void Document::showFile(const FileRef &file, GraphKind kind, const FileRef &select)
{
    load([opened = m_state.opened, file, kind, select, place = docsPlace()](Progress &progress) {
        Result<NavigationState> next = stateOfFile(opened, file, kind, place, progress);
        if (next && select.exists() && next->opened == opened) {
            next->selection = next->analyzed->nodeOf(select);
            next->page = kind == GraphKind::Includes ? lineOfInclude(*opened, file, select)
                                                     : lineOfInclude(*opened, select, file);
        }
        return next;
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
             Problem::Cause::Missing});
}

void Document::showSummary()
{
    m_loading->cancel();
    if (opened().hasSummary() && !m_state.isSummary())
        arrive({m_state.opened});
}

void Document::showPage(const PageLink &page)
{
    NavigationState next = state();
    next.page = page;
    // A link to a header that is in the picture selects its box.
    const std::string_view stem = parseLink(page.path).stem;
    for (const Side side : {Before, After}) {
        if (next.analyzed && next.opened->releases[side]) {
            const Release &release = next.opened->release(side);
            // A line of a file is shown for the sake of the box that is selected.
            const FileId file = !release.input.isSources() ? release.catalog().find(stem)
                                : page.anchor.isEmpty()    ? sourceFileAt(release, page)
                                                           : noFile;
            const int node = next.analyzed->nodeOf({side, file});
            next.selection = node >= 0 ? node : next.selection;
        }
    }
    arrive(std::move(next));
    emit pageRequested();
}

void Document::showLine(const FileRef &from, const FileRef &to)
{
    m_wanted.reset();
    m_wantedCuts.reset();
    m_loading->start(
        [opened = m_state.opened, from, to](Progress &) {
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
                     Problem::Cause::Missing});
        });
}

void Document::goBack()
{
    goBy(-1);
}

void Document::goForward()
{
    goBy(1);
}

void Document::goBy(int steps)
{
    const int step = (m_loading->isRunning() ? m_wanted.value_or(m_current) : m_current) + steps;
    if (step < 0 || step >= int(m_history.size()))
        return;
    m_loading->cancel();
    m_history[m_current] = Bookmark(m_state);
    if (std::optional<NavigationState> next = m_history[step].restoreAtOnce(m_state)) {
        arrive(std::move(*next), step);
        return;
    }
    load([mark = m_history[step],
          opened = m_state.opened](Progress &progress) { return mark.restore(opened, progress); },
         step);
}

void Document::select(int node)
{
    NavigationState &here = m_state;
    if (here.selection == node && !here.page && m_spotlight.isEmpty())
        return;
    ++m_changes;
    here.selection = node;
    here.page.reset();
    clearSpotlight();
    emit selectionChanged();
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
    m_spotlight = std::move(spotlight);
    m_state.include = includeInSpotlight(m_state, m_spotlight);
    emit spotlightChanged();
}

void Document::clearSpotlight()
{
    m_spotlight = {};
    m_state.include.reset();
}

void Document::load(std::function<Result<NavigationState>(Progress &)> work,
                    std::optional<int> step)
{
    m_wanted = step;
    m_wantedCuts.reset();
    m_loading->start(std::move(work), [this, step](Result<NavigationState> next) {
        if (next)
            arrive(std::move(*next), step);
        else
            emit failed(next.error());
    });
}

void Document::arrive(NavigationState next, std::optional<int> step)
{
    constexpr int longestHistory = 100;
    if (isOpen())
        m_history[m_current] = Bookmark(m_state);
    if (!step) {
        m_loading->cancel();
        m_history.erase(m_history.begin() + (m_current + 1), m_history.end());
        if (m_history.size() == longestHistory)
            m_history.erase(m_history.begin());
        m_history.emplace_back(next);
    }
    m_current = step.value_or(int(m_history.size()) - 1);
    announce(std::exchange(m_state, std::move(next)), false);
    if (opened().isFirstLook && !m_reloading->isRunning())
        reload();
}

void Document::announce(const NavigationState &previous, bool keepView)
{
    ++m_changes;
    if (previous.opened && previous.opened->request->paths == opened().request->paths) {
        m_state.project = previous.project;
        // The selection follows a file that has moved.
        if (opened().timeline && previous.file.exists() && m_state.file.exists() && keepView)
            m_state.project.selection = {opened().pathOf(m_state.file)};
        if (m_state.isSummary())
            m_state.file = selectedFileOf(m_state);
    }
    const bool newRelease = previous.opened != state().opened;
    const bool newGraph = newRelease || previous.analyzed != analyzed();
    clearSpotlight();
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
    emit selectionChanged();
    if (const QString lost = std::exchange(m_state.lostFile, {}); !lost.isEmpty())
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
