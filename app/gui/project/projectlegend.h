#pragma once

#include "gui/canvas/legend.h"
#include "gui/project/projectlayout.h"

namespace incmap {

/// For what the overview or the matrix has on show. The link leads to the matrix.
LegendKeys legendOf(const ProjectLayout &layout);

} // namespace incmap
