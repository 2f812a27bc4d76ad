#include "code/treeindex.h"

namespace incmap {

void TreeIndex::moveTo(CodeListing next, const TreeSettings &settings)
{
    if (next.files == listing.files && next.aliases == listing.aliases && settings.place == place
        && settings.compileCommands.isEmpty()) {
        // The resolver points into the paths that are here.
        next.files = std::move(listing.files);
        next.aliases = std::move(listing.aliases);
    } else {
        resolver.reset();
        resolved.assign(next.files.size(), {});
        place = settings.place;
    }
    listing = std::move(next);
}

} // namespace incmap
