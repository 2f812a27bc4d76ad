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
    {
        const std::vector<DocFile> &files = m_there.catalog.files();
        m_thereHasPages =
            std::ranges::any_of(files, [](const DocFile &f) { return !f.page.empty(); });
        m_thereHasNameless =
            m_there.lostUnknownFile || std::ranges::any_of(files, [](const DocFile &f) {
                return f.name.isEmpty() && !f.stem.empty();
            });
    }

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
        for (FileId id = 0; id < FileId(m_twins.size()); ++id) {
            if (isGoneThere(id))
                causes.loneFiles[m_side].push_back(
                    {id, comparedName(m_pair, m_side, id), isProvedGone(id)});
        }
        for (const auto &[from, include] : ofLoneFiles) {
            if (isGoneThere(from))
                changes.push_back(
                    changeOf(from, *include, isProvedGone(from) || leftNoTrace(include->to)));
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
        if (toThere == noFile && file(to).isResolved() && m_thereHasNameless)
            return false;
        if (fromThere == noFile)
            return toThere != noFile && !m_thereHasNameless
                   && m_there.facts.files[toThere].includersListed;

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
        const bool sameForm = m_thereHasPages || !m_there.input.source->listsEverything();
        return !file(id).page.empty() && sameForm && !m_thereHasNameless;
    }

    /// A missing map is no removed file: that takes a missing page, or a map that no longer
    /// leads to the file.
    bool isGoneThere(FileId id) const
    {
        if (!file(id).isDocumented() || file(id).name.isEmpty())
            return false;
        if (m_twins[id] != noFile)
            return false;
        return isProvedGone(id) || (m_there.isWhole() && m_corroborated[id] && !m_thereHasNameless);
    }

    bool leftNoTrace(FileId id) const { return m_twins[id] == noFile && file(id).isDocumented(); }

    const ReleasePair &m_pair;
    Side m_side;
    const Release &m_here;
    const Release &m_there;
    const std::vector<FileId> &m_twins;
    std::vector<bool> m_corroborated;
    bool m_thereHasPages = false;
    bool m_thereHasNameless = false;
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
