#include "diff/causes.h"

namespace incmap {
namespace {

class CauseFinder
{
public:
    CauseFinder(const ReleasePair &pair, Side side)
        : m_pair(pair)
        , m_side(side)
        , m_here(*pair.releases[side])
        , m_there(*pair.releases[otherSide(side)])
        , m_twins(pair.files.counterpart[side])
        , m_corroborated(m_twins.size())
        , m_thereHasNameless(pair.hasNameless[otherSide(side)])
        , m_thereHasEveryGraph(m_there.isWhole() && !m_thereHasNameless && !thereLacksGraphs())
    {}

    void find(Causes &causes)
    {
        std::vector<IncludeChange> &changes = causes.includeChanges[m_side];
        std::vector<std::pair<FileId, const Include *>> ofLoneFiles;
        for (FileId from = 0; from < FileId(m_twins.size()); ++from) {
            for (const Include &include : m_here.facts.files[from].includes) {
                if (!include.isPresent() || file(from).name.isEmpty()
                    || file(include.to).name.isEmpty())
                    continue;
                if (isAbsentThere(from, include.to)) {
                    m_corroborated[from] = m_corroborated[include.to] = true;
                    changes.push_back(changeOf(from, include, true));
                } else if (m_twins[from] == noFile) {
                    ofLoneFiles.emplace_back(from, &include);
                }
            }
        }
        // One missing graph may be an accident; that both ends of an include lack theirs is not.
        for (const auto &[from, include] : ofLoneFiles) {
            if (missesGraphThere(from, GraphKind::Includes) && leftNoTrace(include->to)
                && (m_corroborated[include->to]
                    || missesGraphThere(include->to, GraphKind::Includes)
                    || missesGraphThere(include->to, GraphKind::IncludedBy))) {
                m_corroborated[from] = m_corroborated[include->to] = true;
            }
        }
        for (FileId id = 0; id < FileId(m_twins.size()); ++id) {
            if (isGoneThere(id))
                causes.loneFiles[m_side].push_back(
                    {id, comparedName(m_pair, m_side, id), isProvedGone(id)});
        }
        for (const auto &[from, include] : ofLoneFiles) {
            if (!isGoneThere(from))
                continue;
            const bool proved = isProvedGone(from) || missesGraphThere(from, GraphKind::Includes);
            changes.push_back(changeOf(from, *include, proved));
        }
    }

private:
    const DocFile &file(FileId id) const { return m_here.catalog.file(id); }

    IncludeChange changeOf(FileId from, const Include &include, bool absenceIsProved) const
    {
        return {from, include.to, comparedName(m_pair, m_side, from),
                comparedName(m_pair, m_side, include.to),
                absenceIsProved && include.belief == Belief::Certain};
    }

    bool isAbsentThere(FileId from, FileId to) const
    {
        const FileId fromThere = m_twins[from];
        const FileId toThere = m_twins[to];
        if (fromThere == noFile)
            return toThere != noFile && namesAllIncludersThere(toThere);
        if (toThere == noFile && file(to).isResolved() && mayIncludeNamelessThere(fromThere))
            return false;

        const FileFacts &facts = m_there.facts.files[fromThere];
        const std::optional<std::vector<FileId>> &shown = m_here.facts.files[from].excerpt;
        bool absent = false;
        // The lines that a patch does not show are the same on both sides.
        if (shown && facts.excerpt)
            absent = std::ranges::count(*shown, to) > 0
                     && std::ranges::count(*facts.excerpt, toThere) == 0;
        else if (toThere == noFile)
            absent = facts.coverage >= (file(to).isResolved() ? Coverage::Linked : Coverage::All);
        else
            absent = m_there.facts.belief(fromThere, toThere) == Belief::Absent;
        return absent && !isOnlyLinkedDifferently(to, facts);
    }

    bool mayIncludeNamelessThere(FileId fromThere) const
    {
        return m_thereHasNameless
               && std::ranges::any_of(
                   m_there.facts.files[fromThere].includes, [&](const Include &i) {
                       return i.belief != Belief::Absent && m_there.catalog.file(i.to).isNameless();
                   });
    }

    bool namesAllIncludersThere(FileId toThere) const
    {
        const int graph = m_there.catalog.file(toThere).graph(GraphKind::IncludedBy);
        if (graph < 0 || !m_there.facts.files[toThere].includersListed)
            return false;
        return std::ranges::all_of(m_there.drawings[graph].outline.boxes, [&](const Box &box) {
            return box.hasFile()
                   && (!m_there.catalog.file(box.file).isNameless()
                       || m_there.facts.belief(box.file, toThere) == Belief::Absent);
        });
    }

    /// Whether the other side's settings would give the file this graph, if the file were there.
    bool wouldHaveGraphThere(FileId id, GraphKind kind) const
    {
        const int graph = file(id).graph(kind);
        return graph >= 0 && m_here.drawings[graph].isRead
               && m_pair.limits[otherSide(m_side)].wouldDraw(m_here.drawings[graph].outline);
    }

    bool missesGraphThere(FileId id, GraphKind kind) const
    {
        return m_thereHasEveryGraph && wouldHaveGraphThere(id, kind);
    }

    /// Whether the other side is an incomplete copy: files that it knows lack their graphs.
    bool thereLacksGraphs() const
    {
        const Side there = otherSide(m_side);
        // Without included-by graphs, nothing else need show the includes of a missing graph.
        const bool edgesShow = std::ranges::any_of(m_there.facts.files, &FileFacts::includersListed)
                               || m_pair.hasPages[there];
        std::size_t lacking = 0;
        for (FileId id = 0; id < FileId(m_twins.size()); ++id) {
            const FileId twin = m_twins[id];
            const auto lacks = [&](GraphKind kind, const Digraph &edges) {
                return m_there.catalog.file(twin).graph(kind) < 0
                       && (!edgesShow || !edges.from(twin).empty())
                       && wouldHaveGraphThere(id, kind);
            };
            if (twin != noFile
                && (lacks(GraphKind::Includes, m_pair.includes[there])
                    || lacks(GraphKind::IncludedBy, m_pair.includers[there])))
                ++lacking;
        }
        // A few are files that outgrew the node limit, or lost their documentation.
        constexpr std::size_t graphsPerLack = 50;
        return lacking * graphsPerLack > m_there.graphs.size();
    }

    /// Tag files and VERBATIM_HEADERS decide whether Doxygen links a header that it does not
    /// document.
    bool isOnlyLinkedDifferently(FileId to, const FileFacts &factsThere) const
    {
        const DocFile &target = file(to);
        if (m_twins[to] == noFile && target.origin == DocFile::Origin::External
            && factsThere.coverage != Coverage::All)
            return true;
        const QString name = baseName(target.name);
        return std::ranges::any_of(factsThere.includes, [&](const Include &include) {
            const DocFile &other = m_there.catalog.file(include.to);
            const DocFile &resolved = target.isResolved() ? target : other;
            return target.isResolved() != other.isResolved() && resolved.page.empty()
                   && resolved.graph(GraphKind::Includes) < 0
                   && resolved.graph(GraphKind::IncludedBy) < 0 && include.isPresent()
                   && baseName(other.name) == name;
        });
    }

    bool isProvedGone(FileId id) const
    {
        const bool sameForm =
            m_pair.hasPages[otherSide(m_side)] || !m_there.input.source->listsEverything();
        return !file(id).page.empty() && sameForm && !m_thereHasNameless;
    }

    /// A missing map is no removed file: that takes a missing page, or a map that no longer
    /// leads to the file.
    bool isGoneThere(FileId id) const
    {
        if (!leftNoTrace(id) || file(id).name.isEmpty())
            return false;
        return isProvedGone(id) || (m_there.isWhole() && m_corroborated[id] && !m_thereHasNameless);
    }

    bool leftNoTrace(FileId id) const { return m_twins[id] == noFile && file(id).isDocumented(); }

    const ReleasePair &m_pair;
    Side m_side;
    const Release &m_here;
    const Release &m_there;
    const std::vector<FileId> &m_twins;
    /// Some graph on the other side shows that an include of the file, or to it, is gone.
    std::vector<bool> m_corroborated;
    bool m_thereHasNameless;
    bool m_thereHasEveryGraph;
};

} // namespace

Causes findCauses(const ReleasePair &pair)
{
    Causes causes;
    for (const Side side : {Before, After}) {
        CauseFinder(pair, side).find(causes);
        std::ranges::sort(causes.loneFiles[side], {}, &LoneFile::name);
    }
    return causes;
}

QString comparedName(const ReleasePair &pair, Side side, FileId file)
{
    const auto nameOn = [&pair](Side on, FileId id) {
        return pair.files.withoutBuildPath(on, pair.releases[on]->catalog.file(id).name);
    };
    const FileId twin = pair.files.counterpart[side][file];
    if (twin == noFile)
        return nameOn(side, file);
    const QString before = nameOn(Before, side == Before ? file : twin);
    const QString after = nameOn(After, side == After ? file : twin);
    const bool knowsLess =
        !pair.releases[After]->catalog.file(side == After ? file : twin).nameIsStated;
    return knowsLess && endsWithPath(before, after) ? before : after;
}

} // namespace incmap
