#include "gui/documents/bookmark.h"

namespace incmap {

Bookmark::Bookmark(const NavigationState &state)
    : m_request(state.opened->request)
    , m_cutSteps(state.opened->cutSteps)
    , m_opened(state.opened)
    , m_file(state.analyzed ? state.analyzed->root() : state.file)
    , m_selection(state.selection)
    , m_page(state.page)
{
    if (m_file.exists())
        m_fileName = state.opened->release(m_file.side).graph.files[m_file.file].path;
    if (state.analyzed)
        m_kind = state.analyzed->graph().kind;
    if (m_selection >= 0) {
        const Node &selected = state.analyzed->graph().nodes[m_selection];
        m_selectionName = selected.name.isEmpty() ? selected.id : selected.name;
    }
    for (const Side side : {After, Before}) {
        if (m_page && state.opened->releases[side]
            && m_page->source == state.opened->release(side).input.source) {
            m_page->source.reset();
            m_pageSide = side;
        }
    }
    if (const Timeline *shown = state.opened->shownTimeline()) {
        m_span = shown->span;
        m_releasePath = shown->history->listed(m_span[After]).path;
        m_reader = shown->reader;
        const auto lineageOf = [&state](const FileRef &file) {
            return file.exists() ? state.opened->timeline->versionOf(file).lineage : -1;
        };
        m_lineage = lineageOf(m_file);
        m_selectedLineage = m_selection < 0 ? -1 : lineageOf(state.analyzed->fileOf(m_selection));
    }
}

Bookmark Bookmark::in(Request request) const
{
    Bookmark moved = *this;
    moved.m_request = std::make_shared<const Request>(std::move(request));
    moved.m_page.reset();
    return moved;
}

Bookmark Bookmark::with(CutSteps steps) const
{
    Bookmark moved = *this;
    moved.m_cutSteps = std::move(steps);
    return moved;
}

Bookmark Bookmark::at(const Timeline &timeline, const ReleaseSpan &span) const
{
    Bookmark moved = *this;
    moved.m_span = span;
    moved.m_releasePath = timeline.history->listed(span[After]).path;
    moved.m_page.reset();
    return moved;
}

std::optional<NavigationState> Bookmark::restoreAtOnce(const NavigationState &current) const
{
    if (m_opened.lock() != current.opened)
        return std::nullopt;
    if (!m_kind)
        return withDetails({current.opened, {}, -1, m_file});
    if (current.analyzed && current.analyzed->root() == m_file
        && current.analyzed->graph().kind == m_kind)
        return withDetails({current.opened, current.analyzed});
    return std::nullopt;
}

Result<NavigationState> Bookmark::restore(OpenedReleasePtr opened, Progress &progress) const
{
    if (!opened || opened->request != m_request) {
        Result<OpenedReleasePtr> loaded = openRelease(m_request, progress);
        if (!loaded)
            return failure(loaded.error());
        opened = std::move(*loaded);
    }
    Result<OpenedReleasePtr> moved =
        inTime(std::move(opened), progress)
            .and_then([&](const OpenedReleasePtr &then) -> Result<OpenedReleasePtr> {
                return then->cutSteps == m_cutSteps ? then : withCuts(then, m_cutSteps, progress);
            });
    if (!moved)
        return failure(moved.error());
    opened = std::move(*moved);
    const FileRef file = findFile(opened);
    if (!m_kind && opened->hasSummary())
        return withDetails({opened, {}, -1, file});
    if (m_kind && file.exists())
        return withDetails({opened, opened->analyze(file, *m_kind)});
    return firstState(opened).map([this](NavigationState state) {
        state.lostFile = m_kind ? m_fileName : QString();
        return withDetails(std::move(state));
    });
}

Result<OpenedReleasePtr> Bookmark::inTime(OpenedReleasePtr opened, Progress &progress) const
{
    const Timeline *shown = opened->shownTimeline();
    if (!shown)
        return opened;
    const HistoryPtr history = shown->reader->history();
    // A history that was read again may no longer have the release.
    const bool isThere = m_span[After] >= 0 && m_span[After] < history->size()
                         && history->listed(m_span[After]).path == m_releasePath
                         && std::ranges::none_of(m_span, [&](int release) {
                                return release >= 0 && (*history)[release].isGap();
                            });
    if (!isThere || (m_span == shown->span && history == shown->history))
        return opened;
    return withSpan(*opened, m_span, progress);
}

bool Bookmark::sharesHistoryWith(const OpenedRelease &opened) const
{
    return opened.timeline && opened.timeline->reader == m_reader.lock();
}

FileRef Bookmark::findFile(const OpenedReleasePtr &opened) const
{
    if (m_opened.lock() == opened)
        return m_file;
    if (sharesHistoryWith(*opened)) {
        const FileRef file = opened->timeline->find(m_lineage);
        return file.exists() && opened->release(file.side).graph.files[file.file].isProject()
                   ? file
                   : FileRef();
    }
    for (const Side side : {After, Before}) {
        if (!opened->releases[side] || m_fileName.isEmpty())
            continue;
        const Release &release = opened->release(side);
        if (release.subject != noFile && release.graph.files[release.subject].path == m_fileName)
            return {side, release.subject};
        if (const std::vector<FileId> files = release.graph.findFiles(m_fileName); !files.empty())
            return {side, files.front()};
    }
    return {};
}

NavigationState Bookmark::withDetails(NavigationState state) const
{
    state.selection = m_selection;
    if (m_opened.lock() != state.opened) {
        const std::vector<int> nodes =
            state.analyzed ? state.analyzed->graph().find(m_selectionName) : std::vector<int>();
        state.selection = nodes.empty() ? -1 : nodes.front();
        if (state.analyzed && m_selectedLineage >= 0 && sharesHistoryWith(*state.opened))
            state.selection =
                state.analyzed->nodeOf(state.opened->timeline->find(m_selectedLineage));
    }
    state.page = m_page;
    if (m_page && !m_page->source && state.opened->releases[m_pageSide])
        state.page->source = state.opened->release(m_pageSide).input.source;
    return state;
}

} // namespace incmap
