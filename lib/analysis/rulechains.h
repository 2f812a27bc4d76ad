#pragma once

#include "analysis/digraph.h"

#include <map>

namespace incmap {

using IncludeChoice = std::function<bool(FileId, const Include &)>;

Digraph includesWhere(const IncludeGraph &graph, const IncludeChoice &keeps);

/// A shortest chain from `start` to each goal that it reaches through no other.
std::map<FileId, std::vector<FileId>>
chainsToGoals(const Digraph &includes, FileId start, const std::function<bool(FileId)> &isGoal,
              const std::function<bool(FileId, FileId)> &isOpen = {});

/// By their two ends.
using ChainsBetween = std::map<std::pair<FileId, FileId>, std::vector<FileId>>;

/// The same from many starts. Past its first include, a chain has only those that the builds of its
/// start take, at least as surely as `least` says.
ChainsBetween chainsBetween(const IncludeGraph &graph, const Digraph &includes,
                            const std::vector<FileId> &starts, const std::vector<bool> &isGoal,
                            Answer least, Progress &progress);

} // namespace incmap
