#pragma once

#include "diagram/diagram.h"
#include "gui/canvas/boxlink.h"
#include "gui/project/projectlayout.h"

namespace incmap {

/// Its boxes are those of the layout, of which the first, the root, is hidden.
Diagram diagramOf(const ProjectLayout &layout, std::optional<Side> side);
/// The `edge` of each arrow is an index into the bundles of the emphasis.
Styling stylingOf(const ProjectLayout &layout, const ProjectEmphasis &emphasis);
/// One of the layout's arrows, whole and dark.
Diagram::Arrow strongArrowOf(const ProjectLayout &layout, int arrow);

/// By box. A file leads to its page, and a folder to what `ofFolder` gives for its item.
std::vector<BoxLink> linksOfOverview(const OpenedRelease &opened, const ProjectLayout &layout,
                                     const PageAddresses &addresses,
                                     const std::function<QString(int)> &ofFolder = {});

} // namespace incmap
