#include "release/boxmatch.h"

#include "base/text.h"

#include <QMultiHash>

namespace incmap {
namespace {

/// How far a box's width may differ from run to run, and from one Doxygen or picture to another.
constexpr double widthJitter = 1.5;
constexpr double widthDrift = 2.5;

bool sameSize(const Node &a, const Node &b, double slack = widthJitter)
{
    // The height tells only how many lines the label has.
    constexpr double heightSlack = 4;
    return std::abs(a.rect.width() - b.rect.width()) <= slack
           && std::abs(a.rect.height() - b.rect.height()) <= heightSlack;
}

class BoxMatcher
{
public:
    BoxMatcher(const BothSides<const FileGraph *> &graphs, const FileMatch &files)
        : m_before(*graphs[Before])
        , m_after(*graphs[After])
        , m_graphs(graphs)
        , m_files(files)
        , m_match{std::vector<int>(m_before.size(), -1), std::vector<int>(m_after.size(), -1)}
    {}

    BoxMatch match()
    {
        if (m_before.root >= 0 && m_after.root >= 0)
            pair(m_before.root, m_after.root);
        const IntMap after = boxesByFile(m_after.nodes);
        for (int i = 0; i < m_before.size(); ++i) {
            const FileId file = m_before.nodes[i].file;
            if (file != noFile && m_files.counterpart[Before][file] != noFile)
                pair(i, after[m_files.counterpart[Before][file]]);
        }
        pairByName();
        pairUnnamed();
        return std::move(m_match);
    }

private:
    struct Loose
    {
        int node = 0;
        /// The matched box that it is numbered after, as a node of After.
        int anchor = -1;
        QVarLengthArray<int, 8> parents; ///< As nodes of After.
    };

    bool pair(int before, int after)
    {
        if (after < 0 || m_match[Before][before] >= 0 || m_match[After][after] >= 0)
            return false;
        m_match[Before][before] = after;
        m_match[After][after] = before;
        return true;
    }

    /// Unresolved headers by their spelling; a header that is linked on one side only, by its end.
    void pairByName()
    {
        QMultiHash<QString, int> after;
        for (int i = m_after.size() - 1; i >= 0; --i) {
            if (m_match[After][i] < 0 && !m_after.nodes[i].name.isEmpty())
                after.insert(baseName(m_after.nodes[i].name), i);
        }
        for (const bool exactly : {true, false}) {
            for (int i = 0; i < m_before.size() && !after.isEmpty(); ++i) {
                const Node &old = m_before.nodes[i];
                if (m_match[Before][i] >= 0 || old.name.isEmpty())
                    continue;
                const QString base = baseName(old.name);
                for (auto it = after.find(base); it != after.end() && it.key() == base; ++it) {
                    const Node &now = m_after.nodes[*it];
                    const bool same = exactly ? old.name == now.name
                                              : old.hasFile() != now.hasFile()
                                                    && (endsWithPath(old.name, now.name)
                                                        || endsWithPath(now.name, old.name));
                    if (same && pair(i, *it)) {
                        after.erase(it);
                        break;
                    }
                }
            }
        }
    }

    std::vector<Loose> looseBoxes(Side side) const
    {
        const FileGraph &graph = *m_graphs[side];
        const auto inAfter = [&](int node) { return side == After ? node : m_match[Before][node]; };
        std::vector<std::pair<int, int>> byNumber;
        byNumber.reserve(graph.nodes.size());
        for (int i = 0; i < graph.size(); ++i)
            byNumber.emplace_back(graph.nodes[i].number, i);
        std::sort(byNumber.begin(), byNumber.end());

        std::vector<Loose> loose;
        std::vector<int> looseIndex(graph.nodes.size(), -1);
        int anchor = -1;
        for (const auto &[number, node] : byNumber) {
            if (m_match[side][node] >= 0) {
                anchor = inAfter(node);
                continue;
            }
            looseIndex[node] = int(loose.size());
            loose.push_back({node, anchor, {}});
            for (const int parent : graph.nodes[node].candidates)
                loose.back().parents.append(inAfter(parent));
        }
        constexpr int mostParents = 32;
        for (const Edge &edge : graph.edges) {
            if (looseIndex[edge.child] >= 0
                && loose[looseIndex[edge.child]].parents.size() < mostParents)
                loose[looseIndex[edge.child]].parents.append(inAfter(edge.parent));
        }
        return loose;
    }

    /// Another Graphviz or font gives every box another size.
    bool sizesAreComparable() const
    {
        int same = 0;
        int compared = 0;
        for (int i = 0; i < m_before.size(); ++i) {
            if (m_match[Before][i] >= 0 && !m_before.nodes[i].rect.isNull()
                && m_after.nodes[m_match[Before][i]].drawn) {
                ++compared;
                same += int(sameSize(m_before.nodes[i], m_after.nodes[m_match[Before][i]]));
            }
        }
        return 2 * same > compared;
    }

    void pairUnnamed()
    {
        const auto hasLooseUnnamed = [this](Side side) {
            for (int i = 0; i < m_graphs[side]->size(); ++i) {
                if (m_match[side][i] < 0 && m_graphs[side]->nodes[i].name.isEmpty())
                    return true;
            }
            return false;
        };
        if (!hasLooseUnnamed(Before) && !hasLooseUnnamed(After))
            return;
        const bool sized = sizesAreComparable();
        const std::vector<Loose> before = looseBoxes(Before);
        std::vector<Loose> after = looseBoxes(After);

        const auto sharesParent = [](const Loose &a, const Loose &b) {
            return std::ranges::any_of(a.parents,
                                       [&b](int p) { return p >= 0 && b.parents.contains(p); });
        };
        const auto pass = [&](const auto &fits, double slack = widthJitter) {
            // Boxes keep their order, so each search starts where the last match was.
            constexpr std::size_t window = 256;
            std::size_t cursor = 0;
            for (const Loose &a : before) {
                const Node &old = m_before.nodes[a.node];
                for (std::size_t n = 0;
                     m_match[Before][a.node] < 0 && n < std::min(window, after.size()); ++n) {
                    const Loose &b = after[(cursor + n) % after.size()];
                    const Node &now = m_after.nodes[b.node];
                    const bool oneIsUnnamed = old.name.isEmpty() || now.name.isEmpty();
                    if (oneIsUnnamed && old.hasFile() == now.hasFile()
                        && old.superseded == now.superseded && (!sized || sameSize(old, now, slack))
                        && fits(a, b) && pair(a.node, b.node)) {
                        cursor = (cursor + n + 1) % after.size();
                    }
                }
            }
            std::erase_if(after, [this](const Loose &b) { return m_match[After][b.node] >= 0; });
        };
        pass([&](const Loose &a, const Loose &b) {
            return a.anchor == b.anchor && sharesParent(a, b);
        });
        pass(sharesParent);
        pass([](const Loose &a, const Loose &b) { return a.anchor == b.anchor; });
        pass([](const Loose &, const Loose &) { return true; });
        pass(sharesParent, widthDrift);
    }

    const FileGraph &m_before;
    const FileGraph &m_after;
    BothSides<const FileGraph *> m_graphs;
    const FileMatch &m_files;
    BoxMatch m_match;
};

} // namespace

BoxMatch matchBoxes(const BothSides<const FileGraph *> &graphs, const FileMatch &files)
{
    return BoxMatcher(graphs, files).match();
}

} // namespace incmap
