#pragma once

#include "edit/newareas.h"

#include <map>

/// Includes are stored as Doxygen's edge areas, which name their boxes by number and run from
/// parent to child. In an included-by map the child is the includer.
namespace incmap {

/// Two boxes.
struct BoxInclude
{
    int includer = 0;
    int included = 0;

    auto operator<=>(const BoxInclude &) const = default;
};

/// Those of the map's edge areas, sorted.
std::vector<BoxInclude> storedIncludes(const EditableMap &map);

/// Why the includes of `graph`, which was read from this map, cannot be stored; null if they can.
QString whyIncludesCannotBeStored(const EditableMap &map, const FileGraph &graph);
/// Writes an edge area for each of the graph's includes.
Result<EditableMap> storeIncludes(const EditableMap &map, const FileGraph &graph);

/// False for a graph that needs storeIncludes first, and for a server-side map.
bool takesIncludes(const EditableMap &map);
/// Those that the map has already are passed over.
Result<EditableMap> addIncludes(const EditableMap &map, const std::vector<BoxInclude> &includes);
Result<EditableMap> removeInclude(const EditableMap &map, BoxInclude include);

/// The pieces of each edge, by the numbers of its parent and child.
using EdgeAreas = std::map<std::pair<int, int>, std::vector<const Area *>>;
EdgeAreas edgeAreasOf(const EditableMap &map);

/// "node7" or "Node000007", as the map's other boxes have it.
QString numberedId(const EditableMap &map, int number);
/// Renames the edge areas of a box whose number changes.
Splices renumberEdges(const EditableMap &map, int from, int to);

} // namespace incmap
