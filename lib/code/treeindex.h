#pragma once

#include "code/resolver.h"
#include "files/input.h"
#include "graph/includegraph.h"

namespace incmap {

/// Where the #include lines of a source tree lead. That depends only on the paths in the tree, so
/// it holds from one commit to the next while files change and none comes or goes. One import at a
/// time may use it.
struct TreeIndex
{
    struct ResolvedFile
    {
        /// What the includes are from.
        std::shared_ptr<const ScannedSource> source;
        /// They lead to indexes in the listing, or to noFile.
        std::vector<Include> includes;
    };

    /// Takes the listing, and forgets what no longer holds for it.
    void moveTo(CodeListing next, const TreeSettings &settings);

    CodeListing listing;
    QString place;
    /// Null until it is made.
    std::unique_ptr<const Resolver> resolver;
    /// By index in the listing.
    std::vector<ResolvedFile> resolved;
};

} // namespace incmap
