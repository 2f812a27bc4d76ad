#include "doxygen/pages.h"

#include "graph/standardheaders.h"

namespace incmap {
namespace {

ResolvedLine lineOf(const ListedInclude &entry, FileId to)
{
    return {.to = to,
            .spelling = entry.spelling,
            .line = entry.line,
            .condition = entry.condition,
            .disabled = entry.disabled,
            .mayBeStandard = entry.angled && isStandardHeader(entry.spelling),
            .isDead = entry.isDead};
}

/// Drops the later lines that lead to the same file, but keeps the weakest condition.
void dropRepeats(std::vector<ResolvedLine> &lines)
{
    std::vector<ResolvedLine> kept;
    IntMap places(lines.size());
    kept.reserve(lines.size());
    for (ResolvedLine &line : lines) {
        if (places.insert(line.to, int(kept.size()))) {
            kept.push_back(std::move(line));
            continue;
        }
        ResolvedLine &first = kept[places[line.to]];
        if (line.condition.isNull() && !first.condition.isNull())
            std::swap(first, line);
        first.mayBeStandard = first.mayBeStandard && line.mayBeStandard;
    }
    lines = std::move(kept);
}

/// What the maps that show a file say about the includes of its listing.
class MapWitness
{
public:
    MapWitness(const PageReader &reader, const std::vector<int> &maps, const Recovery &recovery)
        : m_recovery(recovery)
    {
        for (const FilePage &page : reader.pages) {
            if (page.form == FilePage::Form::Listing)
                m_showing[page.file];
        }
        for (const int map : m_showing.empty() ? std::vector<int>() : maps) {
            const MapTopology &topology = recovery.parsed[map].topology;
            for (const Box &box : topology.boxes) {
                constexpr std::size_t mostAsked = 8;
                const auto found = m_showing.find(box.file);
                if (topology.kind == GraphKind::Includes && found != m_showing.end()
                    && found->second.size() < mostAsked)
                    found->second.push_back(map);
            }
        }
    }

    /// For an include between two linked files that no map draws. No: one would have drawn it.
    /// NotKnown: one would have shown its box, unless that was cut. Yes: none speaks against it.
    Answer allows(FileId from, FileId to)
    {
        Answer answer = Answer::Yes;
        for (const int map : m_showing[from]) {
            const MapTopology &topology = m_recovery.parsed[map].topology;
            auto boxes = m_boxes.find(map);
            if (boxes == m_boxes.end())
                boxes = m_boxes.emplace(map, boxesByFile(topology.boxes)).first;
            if (boxes->second.contains(to) && topology.drawnEdges)
                return Answer::No;
            if (!boxes->second.contains(to) && !topology.truncated
                && !m_recovery.limits.mayBeCut(topology.boxes.size()))
                answer = Answer::NotKnown;
        }
        return answer;
    }

private:
    const Recovery &m_recovery;
    std::map<FileId, std::vector<int>> m_showing;
    std::map<int, IntMap> m_boxes;
};

void learnFromListing(const FilePage &page, EntryResolver &resolver, MapWitness &witness,
                      IncludeBeliefs &beliefs)
{
    const std::vector<EntryResolver::Resolved> targets = resolver.resolve(page);
    FileBeliefs::Listing listing{{}, {}, page.lines, page.includesMacro, page.codeLines};
    std::vector<BelievedInclude> includes;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const ListedInclude &entry = page.includes[i];
        const FileId to = targets[i].to;
        const FileBeliefs &target = beliefs.files[to];
        const Belief belief = beliefs.belief(page.file, to);
        Answer allowed = Answer::Yes;
        if (belief == Belief::Absent)
            allowed =
                target.mayBeHidden || !targets[i].candidates.empty() ? Answer::Yes : Answer::No;
        else if (belief != Belief::Certain && !target.unresolved)
            allowed = witness.allows(page.file, to);

        ResolvedLine line = lineOf(entry, to);
        if (entry.disabled || allowed == Answer::No) {
            listing.skipped.push_back(std::move(line));
            continue;
        }
        const bool isSure =
            entry.condition.isNull() && allowed == Answer::Yes && targets[i].certain;
        line.mayBeSkipped = belief != Belief::Certain && !isSure;
        includes.push_back(
            {to, line.mayBeSkipped ? Belief::Likely : Belief::Certain, Evidence::Listing});
        listing.followed.push_back(std::move(line));
        for (const FileId candidate : targets[i].candidates)
            includes.push_back({candidate, Belief::Possible});
    }
    dropRepeats(listing.followed);

    FileBeliefs &file = beliefs.files[page.file];
    if (!page.includesMacro)
        std::erase_if(file.includes, [](const BelievedInclude &include) {
            return include.belief != Belief::Certain;
        });
    beliefs.merge(page.file, includes);
    // An include that only a map shows came through a macro, and has no place among the lines.
    const auto present =
        std::size_t(std::ranges::count_if(file.includes, &BelievedInclude::isPresent));
    listing.includesMacro = page.includesMacro && file.coverage != Coverage::All;
    if (!page.includesMacro)
        file.coverage = Coverage::All;
    if (!page.includesMacro && present == listing.followed.size())
        file.inOrder = listing.followed;
    file.listing = std::move(listing);
}

} // namespace

void learnFromLists(const PageReader &reader, EntryResolver &resolver, Recovery &recovery)
{
    // SHOW_INCLUDE_FILES=NO leaves every list empty.
    const bool listsAreShown = reader.showsLists();
    for (const FilePage &page : reader.pages) {
        const bool hasGraph = recovery.catalog.file(page.file).graph(GraphKind::Includes) >= 0;
        if (page.form == FilePage::Form::Listing
            || (page.form == FilePage::Form::Page && page.includes.empty()
                && (!listsAreShown || hasGraph))) {
            continue;
        }
        const std::vector<EntryResolver::Resolved> targets = resolver.resolve(page);
        std::vector<ResolvedLine> lines;
        std::vector<BelievedInclude> includes;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            lines.push_back(lineOf(page.includes[i], targets[i].to));
            includes.push_back({targets[i].to,
                                targets[i].certain ? Belief::Certain : Belief::Likely,
                                Evidence::Pages});
            for (const FileId candidate : targets[i].candidates)
                includes.push_back({candidate, Belief::Possible});
        }
        dropRepeats(lines);
        recovery.beliefs.merge(page.file, includes);
        FileBeliefs &file = recovery.beliefs.files[page.file];
        if (page.form == FilePage::Form::Excerpt) {
            file.excerpt.emplace();
            for (const ResolvedLine &line : lines)
                file.excerpt->push_back(line.to);
        } else {
            file.inOrder = std::move(lines);
            file.coverage = Coverage::All;
        }
    }
}

void learnFromListings(const PageReader &reader, EntryResolver &resolver,
                       const std::vector<int> &maps, Recovery &recovery)
{
    MapWitness witness(reader, maps, recovery);
    for (const FilePage &page : reader.pages) {
        if (page.form == FilePage::Form::Listing && !recovery.beliefs.files[page.file].inOrder)
            learnFromListing(page, resolver, witness, recovery.beliefs);
    }
}

} // namespace incmap
