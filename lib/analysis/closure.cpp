#include "analysis/closure.h"

#include "analysis/digraph.h"

#include <algorithm>
#include <map>

namespace incmap {
namespace {

class Completion
{
public:
    Completion(FileGraph map, const IncludeGraph &graph)
        : m_result(std::move(map))
        , m_graph(graph)
        , m_inverse(m_result.kind == GraphKind::IncludedBy)
        , m_nodeOf(graph.files.size(), -1)
    {
        for (const Node &node : m_result.nodes) {
            const FileId file = m_fileOf.emplace_back(fileOfNode(graph, node));
            if (file != noFile && m_nodeOf[file] < 0)
                m_nodeOf[file] = int(m_fileOf.size()) - 1;
        }
    }

    FileGraph complete()
    {
        addWhatIsMissing();
        sayWhatIsKnown();
        return std::move(m_result);
    }

private:
    int nodeFor(FileId id)
    {
        if (m_nodeOf[id] < 0) {
            const File &file = m_graph.files[id];
            m_nodeOf[id] = m_result.size();
            m_fileOf.push_back(id);
            Node &node = m_result.nodes.emplace_back();
            node.file = file.isOutside() ? noFile : id;
            node.name = file.path;
            node.id = QStringLiteral("file%1").arg(m_result.size());
            node.external = file.kind == File::Kind::External;
            node.drawn = false;
        }
        return m_nodeOf[id];
    }

    void addWhatIsMissing()
    {
        std::map<std::pair<int, int>, int> drawn;
        for (int i = 0; i < int(m_result.edges.size()); ++i)
            drawn.emplace(std::pair(m_result.edges[i].parent, m_result.edges[i].child), i);
        const auto add = [&](int parent, FileId file, const Include &include) {
            // The flags of one unit may lead a header's line elsewhere than those of another.
            const Answer holds =
                include.builds.isNull()
                    ? Answer::Yes
                    : m_graph.files[m_inverse ? file : m_fileOf[m_result.root]].takes(include);
            if ((include.guessed && !drawn.empty()) || holds == Answer::No)
                return;
            const int child = nodeFor(file);
            if (const auto known = drawn.find({parent, child}); known != drawn.end()) {
                m_result.edges[known->second].certain |= include.certain;
                return;
            }
            m_result.edges.push_back(
                {parent, child, include.certain && holds == Answer::Yes, include.source});
            m_result.evidence =
                std::min(m_result.evidence, std::max(include.source, Evidence::Pages));
        };

        const Digraph includers = m_inverse ? Digraph(m_graph).reversed() : Digraph();
        for (int node = 0; node < m_result.size(); ++node) {
            const FileId file = m_fileOf[node];
            if (file == noFile || m_nodeOf[file] != node)
                continue;
            if (m_inverse) {
                for (const Digraph::Arc &arc : includers.from(file))
                    add(node, arc.to, *m_graph.find(arc.to, file));
                continue;
            }
            std::vector<const Include *> inOrder;
            for (const Include &include : m_graph.files[file].includes)
                inOrder.push_back(&include);
            std::ranges::stable_sort(inOrder, {}, &Include::position);
            for (const Include *include : inOrder)
                add(node, include->to, *include);
        }
        if (!m_result.curves.empty())
            m_result.curves.resize(m_result.edges.size());
    }

    /// By file: how many of its includes, or of its includers, the include graph has.
    std::vector<Coverage> coverages() const
    {
        const bool allListed =
            m_graph.scope == IncludeGraph::Scope::Documented && !m_graph.hasUnknownFile
            && std::ranges::all_of(m_graph.files, [](const File &f) {
                   return !f.hasUnknownIncludes && (!f.isProject() || f.isComplete());
               });
        std::vector<Coverage> known;
        known.reserve(m_graph.files.size());
        for (const File &file : m_graph.files) {
            const bool all =
                m_inverse ? allListed || file.clues.includersKnown : file.hidesNothing();
            known.push_back(all                                    ? Coverage::All
                            : m_inverse || file.hasUnknownIncludes ? Coverage::Some
                                                                   : file.coverage);
        }
        for (FileId from = 0; from < m_graph.size(); ++from) {
            for (const FileId to : m_graph.files[from].clues.undecided) {
                if (m_inverse || !m_graph.files[from].isComplete())
                    known[m_inverse ? to : from] = Coverage::Some;
            }
        }
        return known;
    }

    void sayWhatIsKnown()
    {
        const std::vector<Coverage> known = coverages();
        const auto isKnown = [&](int node) {
            return m_fileOf[node] != noFile && known[m_fileOf[node]] == Coverage::All;
        };
        bool allKnown = true;
        bool stillCut = false;
        for (int i = 0; i < m_result.size(); ++i) {
            Node &node = m_result.nodes[i];
            if (m_fileOf[i] == noFile)
                continue;
            const bool mayLack = !node.drawn || node.truncated || (!node.hasFile() && !isKnown(i));
            node.children = std::max(known[m_fileOf[i]], mayLack ? Coverage::Some : node.children);
            allKnown = allKnown && isKnown(i);
            stillCut = stillCut || (node.truncated && !isKnown(i));
        }

        // An unnamed box is one of the named ones if all that can include it is known.
        for (int i = 0; i < m_result.size(); ++i)
            m_result.nodes[i].superseded = m_fileOf[i] == noFile && m_result.nodes[i].name.isEmpty()
                                           && m_result.nodes[i].number > 0;
        for (const Edge &edge : m_result.edges) {
            if (!allKnown && (!edge.certain || !isKnown(edge.parent)))
                m_result.nodes[edge.child].superseded = false;
            m_result.nodes[edge.parent].superseded = false;
        }

        const bool added = !std::ranges::all_of(m_result.nodes, &Node::drawn);
        m_result.truncated = m_result.truncated && !allKnown
                             && (stillCut || added || !m_result.hasAllEdges()
                                 || std::ranges::none_of(m_result.nodes, &Node::truncated));
        m_result.mayBeCut = (m_result.mayBeCut || added) && !allKnown;
        m_result.linkedOnly = m_result.linkedOnly && !allKnown;
    }

    FileGraph m_result;
    const IncludeGraph &m_graph;
    bool m_inverse;
    std::vector<int> m_nodeOf;
    std::vector<FileId> m_fileOf;
};

} // namespace

FileGraph closureOf(const IncludeGraph &graph, FileId root, GraphKind kind)
{
    FileGraph seed;
    seed.kind = kind;
    seed.root = 0;
    seed.name = graph.files[root].path;
    Node &node = seed.nodes.emplace_back();
    node.file = root;
    node.name = seed.name;
    node.id = QStringLiteral("file1");
    node.drawn = false;
    if (graph.hasEveryLine)
        seed.evidence = Evidence::Code;
    else if (graph.files[root].isComplete())
        seed.evidence = Evidence::Pages;
    return Completion(std::move(seed), graph).complete();
}

FileGraph completed(FileGraph map, const IncludeGraph &graph)
{
    if (map.root < 0 || !hasDirection(map.kind) || map.partial || map.orderEdited)
        return map;
    return Completion(std::move(map), graph).complete();
}

FileId fileOfNode(const IncludeGraph &graph, const Node &node)
{
    return node.hasFile() ? node.file : graph.outsideHeaders.value(node.name, noFile);
}

} // namespace incmap
