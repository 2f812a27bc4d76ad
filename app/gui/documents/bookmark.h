#pragma once

#include "gui/documents/navigationstate.h"

namespace incmap {

/// One step of a document's history. It holds nothing that was loaded, so it keeps no release
/// alive, and it leads to the same place in one that was read again.
class Bookmark
{
public:
    explicit Bookmark(const NavigationState &state);

    /// The same place in what another request opens.
    Bookmark in(Request request) const;
    /// The same place with other cuts.
    Bookmark with(CutSteps steps) const;

    /// The same place in other releases of its timeline.
    Bookmark at(const Timeline &timeline, const ReleaseSpan &span) const;

    /// Needs no work if it marks the graph that `current` shows; empty otherwise.
    std::optional<NavigationState> restoreAtOnce(const NavigationState &current) const;
    /// Loads its request, unless `opened` is from that. Keep it off the UI thread.
    Result<NavigationState> restore(OpenedReleasePtr opened, Progress &progress) const;

private:
    Result<OpenedReleasePtr> inTime(OpenedReleasePtr opened, Progress &progress) const;
    /// The lineages below hold only in the history that they were taken from.
    bool sharesHistoryWith(const OpenedRelease &opened) const;
    FileRef findFile(const OpenedReleasePtr &opened) const;
    NavigationState withDetails(NavigationState state) const;

    std::shared_ptr<const Request> m_request;
    CutSteps m_cutSteps;
    /// The ids below hold only in this; in any other the names have to do.
    std::weak_ptr<const OpenedRelease> m_opened;
    FileRef m_file;
    QString m_fileName;
    /// Empty on the summary.
    std::optional<GraphKind> m_kind;
    int m_selection = -1;
    QString m_selectionName;
    /// With no source if that is the docs of `m_pageSide`.
    std::optional<PageLink> m_page;
    Side m_pageSide = After;

    // In a timeline:
    ReleaseSpan m_span{-1, -1};
    QString m_releasePath;
    std::weak_ptr<HistoryReader> m_reader;
    Lineage m_lineage = -1;
    Lineage m_selectedLineage = -1;
};

} // namespace incmap
