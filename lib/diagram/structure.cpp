#include "diagram/structure.h"

#include "analysis/ordering.h"

#include <map>

namespace incmap {
namespace {

class Simplifier
{
public:
    explicit Simplifier(const StructureInput &input)
        : m_input(input)
        , m_marked(input.marked)
        , m_graph(input.marked.graph)
        , m_isBox(input.shown)
    {}

    Structure simplify(const Progress &progress)
    {
        m_result.groupOf.assign(m_graph.size(), -1);
        m_result.arrowOf.assign(m_graph.edges.size(), -1);
        listLinks();
        if (!isSmall() || !m_input.groups.empty()) {
            fillStrip();
            listLinks();
        }
        const bool keepsAll = isSmall();
        m_isNeeded.assign(m_links.size(), keepsAll);
        for (const Side side : {Before, After})
            findNeededOn(side, progress);
        if (!m_input.groups.empty())
            takeGivenGroups();
        else if (!keepsAll)
            stackChanges();
        groupTheRest(!keepsAll);
        joinArrows();
        return std::move(m_result);
    }

private:
    /// An edge or a bridge between two boxes. The ends of the arrow are nodes.
    struct Link
    {
        Structure::Arrow arrow;
        int edge = -1;
    };

    bool isSmall() const
    {
        constexpr int mostBoxes = 16;
        constexpr std::size_t mostArrows = 24;
        return std::ranges::count(m_isBox, true) <= mostBoxes && m_links.size() <= mostArrows;
    }

    void listLinks()
    {
        m_links.clear();
        for (int edge = 0; edge < int(m_graph.edges.size()); ++edge) {
            Structure::Arrow arrow{m_graph.edges[edge].parent, m_graph.edges[edge].child,
                                   m_marked.edges[edge]};
            arrow.info.certain = arrow.info.certain && m_graph.edges[edge].certain;
            if (m_isBox[arrow.from] && m_isBox[arrow.to])
                m_links.push_back({arrow, edge});
        }
        m_result.includeCount = int(m_links.size());
        for (const Bridge &bridge : m_input.bridges) {
            const auto isOn = [&](Side side) {
                return m_marked.nodes[bridge.parent].origin[side] >= 0
                       && m_marked.nodes[bridge.child].origin[side] >= 0;
            };
            if (m_isBox[bridge.parent] && m_isBox[bridge.child])
                m_links.push_back({{bridge.parent,
                                    bridge.child,
                                    {Mark::None, bridge.certain, {isOn(Before), isOn(After)}},
                                    true}});
        }
    }

    void fillStrip()
    {
        for (int node = 0; node < m_graph.size(); ++node) {
            const bool belongs = m_input.groups.empty()
                                     ? node != m_input.centre && m_marked.isOutside(node)
                                     : m_input.groups[node] < 0;
            if (m_isBox[node] && belongs) {
                m_isBox[node] = false;
                m_result.strip.push_back(node);
            }
        }
        sortByLabel(m_result.strip);
        std::ranges::stable_partition(
            m_result.strip, [this](int node) { return showsChange(m_marked.nodes[node].mark); });
    }

    /// One way from the root to each box outweighs all else, or a header deep in a cycle could come
    /// out at the top. It avoids the includes that close cycles where it can.
    void keepWaysInDownward(const Digraph::Pairs &links, std::vector<int> &weights) const
    {
        constexpr int heavy = 10'000;
        if (m_graph.root < 0)
            return;
        const Digraph arcs(m_graph.size(), links);
        std::vector<bool> isReached(m_graph.size());
        std::vector<int> reached{m_graph.root};
        for (const int lightest : {2, 1}) {
            for (std::size_t i = 0; i < reached.size(); ++i) {
                for (const auto &[next, link] : arcs.from(reached[i])) {
                    if (isReached[next] || weights[link] < lightest)
                        continue;
                    isReached[next] = true;
                    reached.push_back(next);
                    weights[link] = heavy;
                }
            }
        }
    }

    /// Each side is reduced alone, since both together could imply an arrow, or close a cycle, that
    /// neither does.
    void findNeededOn(Side side, const Progress &progress)
    {
        Digraph::Pairs all;
        Digraph::Pairs awayFromRoot;
        std::vector<int> weights;
        for (const auto &[arrow, edge] : m_links) {
            if (arrow.info.on[side])
                all.emplace_back(arrow.from, arrow.to);
            if (arrow.info.on[side] && arrow.to != m_graph.root) {
                awayFromRoot.emplace_back(arrow.from, arrow.to);
                weights.push_back(arrow.info.closesCycle ? 1 : 4);
            }
        }
        if (all.empty())
            return;
        keepWaysInDownward(awayFromRoot, weights);
        const std::vector<int> places = placesAlongEdges(m_graph.size(), awayFromRoot, weights);
        const std::vector<int> components = componentsOf(Digraph(m_graph.size(), all));

        Digraph::Pairs downward;
        std::vector<bool> certain;
        std::vector<int> linkOf;
        for (int i = 0; i < int(m_links.size()); ++i) {
            Structure::Arrow &arrow = m_links[i].arrow;
            if (!arrow.info.on[side])
                continue;
            if (arrow.to != m_graph.root && places[arrow.from] < places[arrow.to]) {
                downward.emplace_back(arrow.from, arrow.to);
                certain.push_back(arrow.info.certain);
                linkOf.push_back(i);
            } else {
                arrow.leadsBack =
                    arrow.from != arrow.to && components[arrow.from] == components[arrow.to];
                m_isNeeded[i] = true;
            }
        }
        const std::vector<bool> implied = impliedEdges(places, downward, certain, progress);
        for (std::size_t i = 0; i < linkOf.size(); ++i) {
            const Structure::Arrow &arrow = m_links[linkOf[i]].arrow;
            if (!implied[i] || arrow.info.isEdit || arrow.info.breaksRule || arrow.info.closesCycle
                || arrow.from == m_input.centre || arrow.to == m_input.centre)
                m_isNeeded[linkOf[i]] = true;
        }
    }

    bool isFree(int node) const { return m_isBox[node] && m_result.groupOf[node] < 0; }
    bool mayBeStacked(int node) const
    {
        return node != m_graph.root && node != m_input.centre
               && m_marked.nodes[node].mark != Mark::Edited;
    }

    void sortByLabel(std::span<int> nodes) const
    {
        std::ranges::stable_sort(nodes, std::bind_front(&MarkedGraph::listsBefore, &m_marked));
    }

    void addGroup(std::vector<int> nodes)
    {
        for (const int node : nodes)
            m_result.groupOf[node] = int(m_result.groups.size());
        const Mark mark = m_marked.nodes[nodes.front()].mark;
        m_result.groups.push_back({std::move(nodes), mark});
    }

    void takeGivenGroups()
    {
        std::map<int, std::vector<int>> groups;
        for (int node = 0; node < m_graph.size(); ++node) {
            if (isFree(node))
                groups[m_input.groups[node]].push_back(node);
        }
        for (auto &entry : groups) {
            sortByLabel(entry.second);
            addGroup(std::move(entry.second));
        }
    }

    /// What came or left through one include is one stack, named after the header that it includes.
    void stackChanges()
    {
        std::vector<const Blame *> largestFirst;
        largestFirst.reserve(m_input.blames.size());
        for (const Blame &blame : m_input.blames)
            largestFirst.push_back(&blame);
        std::ranges::stable_sort(largestFirst, std::greater(),
                                 [](const Blame *blame) { return blame->nodes.size(); });
        for (const Blame *blame : largestFirst) {
            std::vector<int> nodes = blame->nodes;
            std::erase_if(nodes, [this](int node) { return !isFree(node) || !mayBeStacked(node); });
            if (nodes.size() > 2 && nodes.front() == blame->nodes.front()) {
                sortByLabel(std::span(nodes).subspan(1));
                addGroup(std::move(nodes));
            }
        }
    }

    void groupTheRest(bool stacks)
    {
        using Signature = std::vector<std::tuple<int, int, bool>>;
        const auto placeOf = [this](int node) {
            return m_result.groupOf[node] < 0 ? node : -1 - m_result.groupOf[node];
        };
        std::vector<Signature> signatures(m_graph.size());
        for (std::size_t i = 0; i < m_links.size(); ++i) {
            if (const Structure::Arrow &arrow = m_links[i].arrow; m_isNeeded[i]) {
                signatures[arrow.from].emplace_back(placeOf(arrow.to), arrow.style(), true);
                signatures[arrow.to].emplace_back(placeOf(arrow.from), arrow.style(), false);
            }
        }
        std::map<std::tuple<Mark, std::size_t, int, Signature>, std::size_t> known;
        std::vector<std::vector<int>> alike;
        for (int node = 0; node < m_graph.size(); ++node) {
            if (!isFree(node))
                continue;
            Signature &signature = signatures[node];
            std::ranges::sort(signature);
            signature.erase(std::unique(signature.begin(), signature.end()), signature.end());
            const int alone = stacks && mayBeStacked(node) ? -1 : node;
            const auto [group, isNew] = known.try_emplace(
                {m_marked.nodes[node].mark, m_input.kinds.empty() ? 0 : m_input.kinds[node], alone,
                 std::move(signature)},
                alike.size());
            (isNew ? alike.emplace_back() : alike[group->second]).push_back(node);
        }
        for (std::vector<int> &nodes : alike) {
            sortByLabel(nodes);
            addGroup(std::move(nodes));
        }
    }

    void joinArrows()
    {
        std::map<std::tuple<int, int, int>, int> known;
        for (const bool needed : {true, false}) {
            for (std::size_t i = 0; i < m_links.size(); ++i) {
                Structure::Arrow arrow = m_links[i].arrow;
                arrow.from = m_result.groupOf[arrow.from];
                arrow.to = m_result.groupOf[arrow.to];
                if (m_isNeeded[i] != needed
                    || (arrow.from == arrow.to && m_result.groups[arrow.to].nodes.size() > 1))
                    continue;
                const std::tuple key(arrow.from, arrow.to, arrow.style());
                if (needed && known.try_emplace(key, int(known.size())).second)
                    m_result.arrows.push_back(arrow);
                if (const auto found = known.find(key);
                    found != known.end() && m_links[i].edge >= 0)
                    m_result.arrowOf[m_links[i].edge] = found->second;
            }
        }
    }

    const StructureInput &m_input;
    const MarkedGraph &m_marked;
    const FileGraph &m_graph;
    std::vector<bool> m_isBox;
    std::vector<Link> m_links;
    std::vector<bool> m_isNeeded;
    Structure m_result;
};

} // namespace

int Structure::Arrow::style() const
{
    int style = int(info.mark);
    for (const bool trait : {info.certain, info.on[Before], info.on[After], info.isEdit,
                             info.breaksRule, isBridge, leadsBack, info.closesCycle})
        style = style * 2 + int(trait);
    return style;
}

Structure structureOf(const StructureInput &input, const Progress &progress)
{
    return Simplifier(input).simplify(progress);
}

} // namespace incmap
