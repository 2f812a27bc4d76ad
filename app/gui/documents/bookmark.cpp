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
    if (opened->cutSteps != m_cutSteps) {
        Result<OpenedReleasePtr> cut = withCuts(opened, m_cutSteps, progress);
        if (!cut)
            return failure(cut.error());
        opened = std::move(*cut);
    }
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

FileRef Bookmark::findFile(const OpenedReleasePtr &opened) const
{
    if (m_opened.lock() == opened)
        return m_file;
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
    }
    state.page = m_page;
    if (m_page && !m_page->source && state.opened->releases[m_pageSide])
        state.page->source = state.opened->release(m_pageSide).input.source;
    return state;
}

} // namespace incmap
