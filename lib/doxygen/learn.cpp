#include "doxygen/learn.h"

#include "doxygen/drawnedges.h"
#include "doxygen/folderorder.h"
#include "doxygen/pages.h"
#include "doxygen/replay.h"

namespace incmap {
namespace {

const DocFile &rootOf(const Recovery &recovery, const MapTopology &topology)
{
    return recovery.catalog.file(topology.boxes[topology.root].file);
}

struct DrawnSource
{
    int graph = 0;
    bool withPicture = false;
};

/// The graphs to read drawn edges from, for the files that have no list. A file's own graph shows
/// all its includes; failing that, the smallest graphs are the least likely to be cut.
std::vector<DrawnSource> graphsWorthDrawing(const PageReader &reader, const Recovery &recovery,
                                            std::vector<int> own, const std::vector<int> &asked)
{
    const auto topologyAt = [&recovery](int graph) -> const MapTopology & {
        return recovery.parsed[graph].topology;
    };
    const QSet<int> mayRead(asked.begin(), asked.end());
    const auto hasPicture = [&](int graph) {
        return recovery.parsed[graph].picture
               || (mayRead.contains(graph) && !recovery.catalog.graphs()[graph].drawing().empty());
    };
    std::erase_if(own,
                  [&](int graph) { return !topologyAt(graph).drawnEdges && !hasPicture(graph); });
    std::ranges::stable_sort(own, {}, [&](int graph) { return topologyAt(graph).boxes.size(); });

    constexpr int mostTries = 3;
    std::vector<int> tries(recovery.beliefs.files.size());
    for (const int graph : own) {
        const MapTopology &topology = topologyAt(graph);
        if (topology.kind == GraphKind::Includes)
            tries[topology.boxes[topology.root].file] = mostTries;
    }
    // A picture has nothing to add to a listing that includes nothing.
    for (const FilePage &page : reader.pages) {
        if (page.form == FilePage::Form::Listing && page.includes.empty() && !page.includesMacro)
            tries[page.file] = mostTries;
    }

    std::vector<DrawnSource> chosen;
    for (const int graph : own) {
        const MapTopology &topology = topologyAt(graph);
        bool needsNames = false;
        bool needsEdges = false;
        for (int i = 0; i < int(topology.boxes.size()); ++i) {
            const FileId file = topology.boxes[i].file;
            if (file == noFile || recovery.beliefs.files[file].isFullyListed())
                continue;
            needsEdges = topology.drawnEdges;
            needsNames |= topology.kind == GraphKind::Includes
                          && (i == topology.root || tries[file]++ < mostTries);
        }
        if (needsNames || needsEdges)
            chosen.push_back(
                {graph, hasPicture(graph) && (needsNames || recovery.parsed[graph].picture)});
    }
    return chosen;
}

void learnFromDrawnEdges(const std::vector<DrawnSource> &chosen, Recovery &recovery,
                         Progress &progress)
{
    // In batches, since a whole release of graphs would not fit in memory at once.
    constexpr std::size_t batch = 64;
    for (std::size_t start = 0; start < chosen.size() && !progress.isCancelled(); start += batch) {
        std::vector<FileGraph> graphs(std::min(batch, chosen.size() - start));
        forEachInParallel(graphs.size(), progress, [&](std::size_t i) {
            const DrawnSource &source = chosen[start + i];
            graphs[i] = graphAsDrawn(recovery, source.graph, Detail::Structure);
            if (source.withPicture)
                addPicture(recovery, source.graph, graphs[i]);
        });
        for (const FileGraph &graph : graphs)
            learnFromGraph(graph, recovery.catalog, recovery.beliefs);
    }
}

void learnFromBareMaps(const std::vector<int> &own, Recovery &recovery, const Progress &progress)
{
    std::vector<const MapTopology *> bare;
    for (const int graph : own) {
        const MapTopology &topology = recovery.parsed[graph].topology;
        // A renamed copy may be from another release than its neighbours.
        if (rootOf(recovery, topology).stem.empty())
            continue;
        if (!topology.drawnEdges)
            bare.push_back(&topology);
        else if (topology.kind == GraphKind::IncludedBy)
            recovery.beliefs.files[topology.boxes[topology.root].file].includersListed = true;
    }
    const auto isOpen = [&files = recovery.beliefs.files](const Box &box) {
        return box.hasFile() && files[box.file].coverage == Coverage::Some
               && !files[box.file].external;
    };
    const auto hasOpenBox = [&](const MapTopology *topology) {
        return std::ranges::any_of(topology->boxes, isOpen);
    };
    if (std::ranges::any_of(bare, hasOpenBox))
        learnFromOrder(bare, recovery.beliefs, progress);
}

/// A header that has a box in some map is not one of those that Doxygen hides.
void findHeadersThatShow(std::vector<int> own, Recovery &recovery)
{
    std::vector<FileBeliefs> &files = recovery.beliefs.files;
    const auto mayBeHidden = [&files](const BelievedInclude &include) {
        return files[include.to].mayBeHidden;
    };
    std::ranges::stable_sort(
        own, {}, [&](int graph) { return recovery.parsed[graph].topology.boxes.size(); });
    for (const int index : own) {
        const MapTopology &topology = recovery.parsed[index].topology;
        if (topology.kind != GraphKind::Includes
            || std::ranges::none_of(files[topology.boxes[topology.root].file].includes,
                                    mayBeHidden))
            continue;
        FileGraph graph = graphAsDrawn(recovery, index, Detail::Structure);
        if (!(recovery.parsed[index].picture ? addPicture(recovery, index, graph)
                                             : replayPages(recovery, graph)))
            continue;
        for (const Node &node : graph.nodes) {
            if (const FileId header =
                    node.hasFile() ? noFile : recovery.catalog.findUnresolved(node.name);
                header != noFile)
                files[header].mayBeHidden = false;
        }
    }
}

void countCertain(IncludeBeliefs &beliefs)
{
    for (FileBeliefs &file : beliefs.files) {
        for (const BelievedInclude &include : file.includes) {
            if (include.belief != Belief::Certain)
                continue;
            ++beliefs.files[include.to].certainIncluders;
            file.certainLinked += int(!beliefs.files[include.to].unresolved);
        }
    }
}

} // namespace

std::vector<int> ownGraphs(const Recovery &recovery)
{
    std::vector<int> own;
    for (int i = 0; i < int(recovery.parsed.size()); ++i) {
        const MapTopology &topology = recovery.parsed[i].topology;
        if (topology.root >= 0 && !topology.partial && hasDirection(topology.kind)
            && rootOf(recovery, topology).graph(topology.kind) == i) {
            own.push_back(i);
        }
    }
    return own;
}

void learnIncludes(const PageReader &reader, const std::vector<int> &asked, Recovery &recovery,
                   Progress &progress)
{
    EntryResolver resolver(reader, recovery.parsed, recovery.catalog, recovery.beliefs);
    learnFromLists(reader, resolver, recovery);
    const std::vector<int> own = ownGraphs(recovery);
    learnFromDrawnEdges(graphsWorthDrawing(reader, recovery, own, asked), recovery, progress);
    learnFromBareMaps(own, recovery, progress);
    if (recovery.hasAllMaps)
        recovery.limits = limitsOf(asked, recovery.parsed, recovery.beliefs, progress);
    learnFromListings(reader, resolver, own, recovery);
    findHeadersThatShow(own, recovery);
    countCertain(recovery.beliefs);
}

} // namespace incmap
