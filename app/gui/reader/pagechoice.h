#pragma once

#include "gui/reader/page.h"

namespace incmap {

/// What the Page panel is to show for a place.
struct PageChoice
{
    /// Unset for the page of `file`.
    std::optional<PageLink> link;
    FileRef file;
    /// Set if there is nothing to show.
    QString whyNone = {};
    /// What changed in `file`, or its page if nothing did.
    bool wantsChanges = false;
};

/// `side` is unset for the changes.
PageChoice choosePage(const Shown &here, std::optional<Side> side);

/// Runs off the UI thread.
Page loadChosenPage(const Shown &here, const PageChoice &choice, const PageLocations &locations,
                    const PageOptions &options, Progress &progress);

/// For a link to the picture of a graph on a page: where that graph shows on the canvas.
Place placeOfGraph(const Shown &here, const PageLink &page, const QString &picture);

} // namespace incmap
