#include "release/learn.h"

#include "recovery/drawnedges.h"
#include "recovery/folderorder.h"
#include "recovery/pages.h"

namespace incmap {
namespace {

const DocFile &rootOf(const Release &release, const Outline &outline)
{
    return release.catalog.file(outline.boxes[outline.root].file);
}

/// The graphs that speak for their root: read whole, and the root's own.
std::vector<int> ownGraphs(const Release &release)
{
    std::vector<int> own;
    for (int i = 0; i < int(release.drawings.size()); ++i) {
        const Outline &outline = release.drawings[i].outline;
        if (outline.root >= 0 && !outline.partial && hasDirection(outline.kind)
            && rootOf(release, outline).graph(outline.kind) == i) {
            own.push_back(i);
        }
    }
    return own;
}

/// The graphs to read drawn edges from, for the files that have no list. A file's own graph shows
/// all its includes; failing that, the smallest graphs are the least likely to be cut.
std::vector<int> graphsWorthDrawing(const Release &release, std::vector<int> own)
{
    const auto outlineAt = [&release](int graph) -> const Outline & {
        return release.drawings[graph].outline;
    };
    // One shown graph reads its own picture, and needs no others.
    const bool readsPictures = release.input.file.empty();
    std::erase_if(own, [&](int graph) {
        return !outlineAt(graph).drawnEdges
               && (!readsPictures || release.catalog.graphs()[graph].drawing().empty());
    });
    std::ranges::stable_sort(own, {}, [&](int graph) { return outlineAt(graph).boxes.size(); });

    constexpr int mostTries = 3;
    std::vector<int> tries(release.facts.files.size());
    for (const int graph : own) {
        const Outline &outline = outlineAt(graph);
        if (outline.kind == GraphKind::Includes)
            tries[outline.boxes[outline.root].file] = mostTries;
    }
    std::vector<int> chosen;
    for (const int graph : own) {
        const Outline &outline = outlineAt(graph);
        bool helps = false;
        for (int i = 0; i < int(outline.boxes.size()); ++i) {
            const FileId file = outline.boxes[i].file;
            if (file == noFile || release.facts.files[file].isFullyListed())
                continue;
            const bool isOwn = i == outline.root && outline.kind == GraphKind::Includes;
            const bool ownless = release.catalog.file(file).graph(GraphKind::Includes) < 0;
            helps |= isOwn || (outline.drawnEdges && ownless)
                     || (outline.kind == GraphKind::Includes && tries[file]++ < mostTries);
        }
        if (helps)
            chosen.push_back(graph);
    }
    return chosen;
}

void learnFromDrawnEdges(const std::vector<int> &chosen, Release &release, Progress &progress)
{
    // In batches, since a whole release of graphs would not fit in memory at once.
    constexpr std::size_t batch = 64;
    for (std::size_t start = 0; start < chosen.size(); start += batch) {
        std::vector<Graph> graphs(std::min(batch, chosen.size() - start));
        forEachInParallel(graphs.size(), progress, [&](std::size_t i) {
            graphs[i] = graphOf(release, chosen[start + i], Detail::Structure);
        });
        for (const Graph &graph : graphs)
            learnFromGraph(graph, release.catalog, release.facts);
    }
}

void learnFromBareMaps(const std::vector<int> &own, Release &release)
{
    std::vector<const Outline *> bare;
    for (const int graph : own) {
        const Outline &outline = release.drawings[graph].outline;
        // A renamed copy may be from another release than its neighbours.
        const bool isCopy = rootOf(release, outline).stem.empty();
        if (!outline.drawnEdges && !isCopy)
            bare.push_back(&outline);
    }
    const auto isOpen = [&release](const Box &box) {
        return box.hasFile() && release.facts.files[box.file].coverage == Coverage::Some
               && !release.facts.files[box.file].external;
    };
    const auto hasOpenBox = [&](const Outline *outline) {
        return std::ranges::any_of(outline->boxes, isOpen);
    };
    if (std::ranges::any_of(bare, hasOpenBox))
        learnFromOrder(bare, release.facts);
}

void countCertain(IncludeFacts &facts)
{
    for (FileFacts &file : facts.files) {
        for (const Include &include : file.includes) {
            if (include.belief != Belief::Certain)
                continue;
            ++facts.files[include.to].certainIncluders;
            file.certainLinked += int(!facts.files[include.to].unresolved);
        }
    }
}

} // namespace

void learnIncludes(const std::vector<FilePage> &pages, Release &release, Progress &progress)
{
    const auto outlineOf = [&release](int graph) {
        const Drawing &drawing = release.drawings[graph];
        return drawing.isRead ? &drawing.outline : nullptr;
    };
    learnFromPages(pages, outlineOf, release.catalog, release.facts);
    const std::vector<int> own = ownGraphs(release);
    learnFromDrawnEdges(graphsWorthDrawing(release, own), release, progress);
    learnFromBareMaps(own, release);
    countCertain(release.facts);
}

} // namespace incmap
