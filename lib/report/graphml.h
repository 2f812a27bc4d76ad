#pragma once

#include "graph/filegraph.h"

namespace incmap {

QByteArray graphMlOf(const std::vector<FileGraph> &graphs);
QByteArray graphMlOf(const IncludeGraph &graph);

} // namespace incmap
