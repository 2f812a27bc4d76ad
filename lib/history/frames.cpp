#include "history/frames.h"

#include <QSet>

namespace incmap {
namespace {

void addFiles(const History &history, ProjectFrame &frame)
{
    // By place, the first release that has it and the last.
    std::vector<std::pair<int, int>> lives(history.places.size(), {history.size(), -1});
    std::vector<bool> isSetAside(history.places.size());
    for (int release = 0; release < history.size(); ++release) {
        for (const std::shared_ptr<const FileVersion> &version : history[release].graph.files()) {
            if (version->place < 0)
                continue;
            lives[version->place] = {std::min(lives[version->place].first, release), release};
            isSetAside[version->place] = version->file.isSetAside;
        }
    }
    // Places are numbered as they first appear.
    QHash<QString, PathId> latest;
    for (PathId place = 0; place < history.places.size(); ++place) {
        const PathId earlier = latest.value(history.places[place], -1);
        const bool follows = earlier >= 0 && lives[earlier].second < lives[place].first;
        frame.fileOfPlace.push_back(follows ? frame.fileOfPlace[earlier]
                                            : int(frame.marked.files.size()));
        if (!follows)
            frame.marked.files.push_back(
                {.path = history.places[place], .isSetAside = isSetAside[place]});
        latest.insert(history.places[place], place);
    }
}

/// An include that the newest release lacks has a say in the order of the folders only in a tie.
FolderTree treeInNewestOrder(const History &history, const ProjectFrame &frame)
{
    MarkedProject marked = frame.marked;
    const FilesByLineage newest = history.filesOf(history.newest());
    QSet<std::pair<PathId, PathId>> live;
    for (const std::shared_ptr<const FileVersion> &version :
         history[history.newest()].graph.files()) {
        for (const Include &include : version->file.includes) {
            if (const PathId to = newest[include.to]->place; version->place >= 0 && to >= 0)
                live.insert({frame.fileOfPlace[version->place], frame.fileOfPlace[to]});
        }
    }
    for (MarkedProject::Include &include : marked.includes)
        include.mark = live.contains({include.from, include.to}) ? Mark::None : Mark::Removed;
    return FolderTree(marked);
}

std::vector<FolderTree::Item> fullestItems(const History &history, const ProjectFrame &frame)
{
    const FolderTree &tree = frame.tree;
    using Item = FolderTree::Item;
    std::vector<Item> items;
    items.reserve(tree.size());
    for (int item = 0; item < tree.size(); ++item)
        items.push_back(tree[item]);
    FilesByLineage before;
    for (int release = history.readableFrom(0, 1); release >= 0;
         release = history.readableFrom(release + 1, 1)) {
        const HistoryStep &step = history[release];
        const FilesByLineage after = history.filesOf(release);
        const auto note = [&](Side side, Lineage file, int Item::*count) {
            if (const FileVersion *version = (side == After ? after : before)[file];
                version && version->place >= 0)
                items[tree.itemOfFile(frame.fileOfPlace[version->place])].*count = 1;
        };
        for (const Changes::Move &move : step.changes.moves)
            note(After, move.file, &Item::moved);
        for (const Side side : {Before, After}) {
            for (const LoneFile &file : step.changes.loneFiles[side])
                note(side, file.file, side == After ? &Item::added : &Item::removed);
            for (const auto *changes :
                 {&step.changes.includeChanges[side], &step.changes.switched[side]}) {
                for (const IncludeChange &change : *changes) {
                    if (before[change.fromFile])
                        note(After, change.fromFile, &Item::edited);
                }
            }
        }
        before = after;
    }
    for (int item = tree.size() - 1; item > FolderTree::root; --item) {
        for (const auto count : {&Item::added, &Item::removed, &Item::edited, &Item::moved})
            items[tree[item].parent].*count += items[item].*count;
    }
    return items;
}

class GraphUniter
{
public:
    GraphUniter(const History &history, GraphKind kind)
        : m_history(history)
        , m_nodeOf(history.lineageCount, -1)
    {
        m_graph.kind = kind;
        m_graph.root = 0;
    }

    void add(int release, Lineage root)
    {
        const FilesByLineage files = m_history.filesOf(release);
        if (!files[root])
            return;
        Digraph::Pairs pairs;
        for (const std::shared_ptr<const FileVersion> &version : m_history[release].graph.files()) {
            for (const Include &include : version->file.includes)
                pairs.emplace_back(version->lineage, include.to);
        }
        const Digraph includes(int(files.size()), pairs);
        const Digraph arcs = m_graph.kind == GraphKind::IncludedBy ? includes.reversed() : includes;
        const std::vector<Lineage> reached = arcs.reachable(root);
        for (const Lineage file : reached) {
            const int node = nodeFor(*files[file]);
            m_lives[node] = qHashMulti(m_lives[node], release);
            ++m_ages[node];
        }
        for (const Lineage file : reached) {
            for (const Digraph::Arc &arc : arcs.from(file)) {
                if (const std::pair ends(m_nodeOf[file], m_nodeOf[arc.to]);
                    !m_edges.contains(ends)) {
                    m_edges.insert(ends);
                    m_graph.edges.push_back({ends.first, ends.second, true});
                }
            }
        }
    }

    GraphFrame finish()
    {
        GraphFrame frame{unmarkedGraph(std::move(m_graph)), std::move(m_nodeOf), std::move(m_lives),
                         std::move(m_ages)};
        for (std::size_t node = 0; node < frame.lives.size(); ++node)
            frame.marked.nodes[node].mark =
                frame.lives[node] == frame.lives.front() ? Mark::None : Mark::Added;
        for (const std::shared_ptr<const HistoryStep> &step : m_history.steps)
            markEdits(*step, frame);
        return frame;
    }

private:
    /// It takes the name that the file has last.
    int nodeFor(const FileVersion &version)
    {
        int &node = m_nodeOf[version.lineage];
        if (node < 0) {
            node = m_graph.size();
            m_graph.nodes.emplace_back();
            m_lives.push_back(0);
            m_ages.push_back(0);
        }
        m_graph.nodes[node].name = version.file.path;
        m_graph.nodes[node].file = version.file.isOutside() ? noFile : version.lineage;
        return node;
    }

    static void markEdits(const HistoryStep &step, GraphFrame &frame)
    {
        for (const Side side : {Before, After}) {
            QSet<Lineage> lone;
            for (const LoneFile &file : step.changes.loneFiles[side])
                lone.insert(file.file);
            for (const auto *changes :
                 {&step.changes.includeChanges[side], &step.changes.switched[side]}) {
                for (const IncludeChange &change : *changes) {
                    const int node = frame.nodeOf[change.fromFile];
                    if (node >= 0 && change.toFile != noFile && frame.nodeOf[change.toFile] >= 0
                        && !lone.contains(change.fromFile))
                        frame.marked.nodes[node].mark = Mark::Edited;
                }
            }
        }
    }

    const History &m_history;
    FileGraph m_graph;
    std::vector<int> m_nodeOf;
    std::vector<std::size_t> m_lives;
    std::vector<int> m_ages;
    QSet<std::pair<int, int>> m_edges;
};

} // namespace

ProjectFramePtr projectFrameOf(const History &history)
{
    ProjectFrame frame;
    addFiles(history, frame);
    for (const auto &[from, to] : history.includes)
        frame.marked.includes.push_back({frame.fileOfPlace[from], frame.fileOfPlace[to]});
    frame.tree = treeInNewestOrder(history, frame);
    frame.fullest = fullestItems(history, frame);
    return std::make_shared<const ProjectFrame>(std::move(frame));
}

GraphFrame graphFrameOf(const History &history, Lineage root, GraphKind kind,
                        const Progress &progress)
{
    GraphUniter uniter(history, kind);
    for (int release = 0; release < history.size() && !progress.isCancelled(); ++release)
        uniter.add(release, root);
    return uniter.finish();
}

} // namespace incmap
