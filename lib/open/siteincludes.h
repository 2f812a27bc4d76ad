#pragma once

#include "open/openpath.h"

namespace incmap {

/// A lone map, or each side of a patch, with the pages of a site beside it, which name its boxes
/// and prove its edges. A side that the site does not match stays as it is; if none matches, this
/// fails and says so. Load the result with Reach::Included.
Result<Target> withSiteBeside(Target target, const FileTreePtr &site, Progress &progress);

} // namespace incmap
