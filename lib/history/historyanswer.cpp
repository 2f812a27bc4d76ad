#include "history/historyanswer.h"

#include "analysis/measure.h"
#include "base/text.h"

#include <map>

namespace incmap {
namespace {

using EventKind = HistoryEvent::Kind;

bool folderHolds(const QString &folder, const QString &path)
{
    if (!folder.endsWith(u"/*"))
        return liesIn(path, folder);
    return QStringView(path).left(std::max<qsizetype>(0, path.lastIndexOf(u'/')))
           == QStringView(folder).chopped(2);
}

/// A group in each release. A folder that moves as a whole stays the same folder.
class GroupTrail
{
public:
    GroupTrail(const History &history, const FileGroup &group)
        : m_history(history)
        , m_group(group)
        , m_folders(history.size(), group.folder)
    {
        int anchor = history.newest();
        while (!group.folder.isEmpty() && anchor >= 0 && members(anchor).empty())
            anchor = history[anchor].previous;
        for (const int step : {-1, 1}) {
            for (int here = anchor; !group.folder.isEmpty() && here >= 0;) {
                const int next = history.readableFrom(here + step, step);
                if (next >= 0)
                    follow(here, next);
                here = next;
            }
        }
    }

    std::vector<Lineage> members(int release) const
    {
        std::vector<Lineage> found;
        for (const std::shared_ptr<const FileVersion> &version : m_history[release].graph.files()) {
            if (m_group.folder.isEmpty()
                    ? std::ranges::count(m_group.lineages, version->lineage) > 0
                    : version->place >= 0
                          && folderHolds(m_folders[release], m_history.places[version->place]))
                found.push_back(version->lineage);
        }
        return found;
    }

    std::optional<HistoryEvent> moveIn(int release) const
    {
        const HistoryStep &step = m_history[release];
        if (m_folders[release] != m_folders[step.previous])
            return {
                {EventKind::Moved, release, true, m_folders[step.previous], m_folders[release]}};
        for (const Changes::Move &move : step.changes.moves) {
            if (std::ranges::count(m_group.lineages, move.file) > 0)
                return {{EventKind::Moved, release, true, move.from, move.to}};
        }
        return std::nullopt;
    }

private:
    void follow(int here, int next)
    {
        const QString &folder = m_folders[next] = m_folders[here];
        if (m_history[std::max(here, next)].changes.moves.empty() || folder.endsWith(u"/*")
            || !members(next).empty())
            return;
        const BothSides<FilesByLineage> graphs{m_history.filesOf(here), m_history.filesOf(next)};
        std::map<QString, int> votes;
        int voters = 0;
        for (const Lineage file : members(here)) {
            if (!graphs[1][file] || graphs[1][file]->place < 0)
                continue;
            ++voters;
            const QString rest = m_history.places[graphs[0][file]->place].mid(folder.size());
            if (const QString &there = m_history.places[graphs[1][file]->place];
                there.endsWith(rest))
                ++votes[there.chopped(rest.size())];
        }
        for (const auto &[other, count] : votes) {
            const bool isTaken = std::ranges::any_of(
                m_history[here].graph.files(), [&, &other = other](const auto &version) {
                    return version->place >= 0 && liesIn(m_history.places[version->place], other)
                           && !liesIn(m_history.places[version->place], m_folders[here]);
                });
            if (count * 2 > voters && !isTaken)
                m_folders[next] = other;
        }
    }

    const History &m_history;
    const FileGroup &m_group;
    std::vector<QString> m_folders;
};

/// `starts`, and then all that they pull in through files that `passes` allows.
std::vector<Lineage> reachedIn(const FilesByLineage &files, std::vector<Lineage> starts,
                               const std::function<bool(Lineage)> &passes = {})
{
    std::vector<bool> seen(files.size());
    for (const Lineage start : starts)
        seen[start] = true;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        for (const Include &include : files[starts[i]]->file.includes) {
            if (!seen[include.to] && (!passes || passes(include.to)))
                starts.push_back(include.to);
            seen[include.to] = true;
        }
    }
    return starts;
}

/// What a compiler reads for all of `starts` together.
qint64 linesReadFrom(const KeptGraph &graph, const FilesByLineage &files,
                     std::vector<Lineage> starts)
{
    const Language language = graph.withoutFiles().languageOf(files[starts.front()]->file);
    const StandardTable &table = *linesMeasure()->tableOf(graph.withoutFiles(), language);
    std::vector<bool> seen(files.size());
    for (const Lineage start : starts)
        seen[start] = true;
    qint64 lines = 0;
    QStringList outside;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const File &file = files[starts[i]]->file;
        lines += linesMeasure()->weigh(file, language).value_or(0);
        if (!file.isProject())
            outside << file.path;
        for (const Include &include : file.includes) {
            if (linesMeasure()->follows(include, language) && !seen[include.to]) {
                seen[include.to] = true;
                starts.push_back(include.to);
            }
        }
    }
    const std::vector<bool> isRead = table.partsReadBy(outside);
    for (std::size_t part = 0; part < isRead.size(); ++part)
        lines += isRead[part] ? table.parts[part].lines : 0;
    return lines;
}

std::vector<bool> asFlags(const std::vector<Lineage> &files, int size)
{
    std::vector<bool> flags(size);
    for (const Lineage file : files)
        flags[file] = true;
    return flags;
}

/// A subject as one release has it.
struct Sighting
{
    FilesByLineage graph;
    std::vector<Lineage> members;
    std::vector<bool> isFrom;
    std::vector<bool> isTo;
    /// By lineage: what it pulls in, and for a file or folder that itself.
    std::vector<bool> isReached;
    std::optional<int> figure;
};

class QueryTracer
{
public:
    QueryTracer(const History &history, const HistoryQuery &subject)
        : m_history(history)
        , m_result{subject,
                   std::vector<std::optional<int>>(history.size()),
                   {},
                   std::vector<bool>(history.size())}
        , m_from(history, subject.from)
    {
        if (subject.to)
            m_to.emplace(history, *subject.to);
        if (history.hasLines() && !m_result.countsIncludes())
            m_result.lines.resize(history.size());
        for (const QString &place : history.places)
            ++m_namesakes[baseName(place)];
    }

    HistoryAnswer trace()
    {
        BothSides<Sighting> sides;
        for (int release = m_history.readableFrom(0, 1); release >= 0;
             release = m_history.readableFrom(release + 1, 1)) {
            sides[Before] = std::exchange(sides[After], sight(release));
            m_result.figures[release] = sides[After].figure;
            if (m_history[release].previous >= 0)
                addStep(release, sides);
            else if (sides[After].figure)
                m_result.events.push_back({EventKind::Present, release, isCertain(sides[After])});
        }
        return std::move(m_result);
    }

private:
    Sighting sight(int release)
    {
        const int size = m_history.lineageCount;
        Sighting here{m_history.filesOf(release), m_from.members(release), {}, {}, {}, {}};
        here.isFrom = asFlags(here.members, size);
        std::vector<Lineage> starts = here.members;
        if (m_to) {
            here.isTo = asFlags(m_to->members(release), size);
            starts.clear();
            for (const Include *include : includesOf(here))
                starts.push_back(include->to);
        }
        const std::vector<Lineage> reached =
            m_result.countsIncludes() ? starts : reachedIn(here.graph, starts);
        here.isReached = asFlags(reached, size);
        if (!starts.empty())
            here.figure = int(reached.size() - (m_to ? 0 : starts.size()));
        if (!starts.empty() && !m_result.lines.empty())
            m_result.lines[release] = linesReadFrom(m_history[release].graph, here.graph, starts);
        m_result.isLowerBound[release] = std::ranges::any_of(
            m_result.countsIncludes() ? here.members : reached,
            [&here](Lineage file) { return !here.graph[file]->file.hidesNothing(); });
        return here;
    }

    static std::vector<const Include *> includesOf(const Sighting &here)
    {
        std::vector<const Include *> includes;
        for (const Lineage file : here.members) {
            for (const Include &include : here.graph[file]->file.includes) {
                if (here.isTo[include.to])
                    includes.push_back(&include);
            }
        }
        return includes;
    }

    QString labelOf(const QString &path) const
    {
        return m_namesakes.value(baseName(path)) > 1 ? path.section(u'/', -2) : baseName(path);
    }

    bool isCertain(const Sighting &here) const
    {
        return !m_to || std::ranges::any_of(includesOf(here), &Include::certain);
    }

    template<typename Test>
    std::vector<HistoryEvent::Edit> editsWhere(int release, const Test &test) const
    {
        const HistoryStep &step = m_history[release];
        std::vector<HistoryEvent::Edit> edits;
        for (const Side side : {After, Before}) {
            for (const auto *changes :
                 {&step.changes.includeChanges[side], &step.changes.switched[side]}) {
                for (const IncludeChange &change : *changes) {
                    if (test(side, change))
                        edits.push_back({change, side, labelOf(change.from), labelOf(change.to)});
                }
            }
        }
        return edits;
    }

    void addStep(int release, const BothSides<Sighting> &sides)
    {
        const bool was = sides[Before].figure.has_value();
        const bool is = sides[After].figure.has_value();
        if (!was && !is)
            return;
        std::vector<HistoryEvent::Edit> own =
            editsWhere(release, [&](Side side, const IncludeChange &change) {
                return m_to && change.toFile != noFile && sides[side].isFrom[change.fromFile]
                       && sides[side].isTo[change.toFile];
            });
        if (was != is)
            return addComingOrGoing(release, is ? After : Before, sides, std::move(own));
        // Sources keep an include that an #if has switched.
        if (m_result.subject.isOneInclude() && own.size() == 1 && own.front().change.isSwitched)
            return addComingOrGoing(release, own.front().side, sides, own);
        for (const GroupTrail *trail : {&m_from, m_to ? &*m_to : nullptr}) {
            if (const std::optional<HistoryEvent> move =
                    trail ? trail->moveIn(release) : std::nullopt)
                m_result.events.push_back(*move);
        }
        HistoryEvent event{.kind = EventKind::Changed,
                           .release = release,
                           .counts = {*sides[Before].figure, *sides[After].figure},
                           .isLowerBound = {m_result.isLowerBound[m_history[release].previous],
                                            m_result.isLowerBound[release]}};
        if (!m_result.lines.empty())
            event.lines = {*m_result.lines[m_history[release].previous], *m_result.lines[release]};
        if (m_result.countsIncludes()) {
            event.gained = int(std::ranges::count(own, After, &HistoryEvent::Edit::side));
            event.lost = int(own.size()) - event.gained;
            event.edits = std::move(own);
        } else {
            explainJump(event, sides);
        }
        event.certain = std::ranges::all_of(
            event.edits, [](const HistoryEvent::Edit &edit) { return edit.change.certain; });
        if (!event.edits.empty() || event.counts[Before] != event.counts[After])
            m_result.events.push_back(std::move(event));
    }

    void addComingOrGoing(int release, Side side, const BothSides<Sighting> &sides,
                          std::vector<HistoryEvent::Edit> edits)
    {
        const HistoryStep &step = m_history[release];
        // The best proof that it came or went.
        Answer proof = Answer::No;
        const auto note = [&proof](bool certain) {
            proof = std::max(proof, certain ? Answer::Yes : Answer::NotKnown);
        };
        for (const HistoryEvent::Edit &edit : edits)
            note(edit.change.certain);
        for (const LoneFile &file : step.changes.loneFiles[side]) {
            if (!m_to && sides[side].isFrom[file.file])
                note(file.certain);
        }
        for (const Changes::Move &move : step.changes.moves) {
            if (sides[side].isFrom[move.file] || (m_to && sides[side].isTo[move.file]))
                note(true);
        }
        const EventKind kind = proof == Answer::No
                                   ? (side == After ? EventKind::FirstKnown : EventKind::LastKnown)
                                   : (side == After ? EventKind::Added : EventKind::Removed);
        m_result.events.push_back({.kind = kind,
                                   .release = release,
                                   .certain = proof == Answer::Yes,
                                   .edits = std::move(edits)});
    }

    /// The edits that lead from what both sides reach to what only one does, and then a file's
    /// others.
    void explainJump(HistoryEvent &event, const BothSides<Sighting> &sides) const
    {
        const auto isOnlyOn = [&](Side side, Lineage file) {
            return file != noFile && sides[side].isReached[file]
                   && !sides[otherSide(side)].isReached[file]
                   && (m_to || !sides[side].isFrom[file]);
        };
        for (Lineage file = 0; file < m_history.lineageCount; ++file) {
            event.gained += int(isOnlyOn(After, file));
            event.lost += int(isOnlyOn(Before, file));
        }
        std::vector<std::pair<std::size_t, HistoryEvent::Edit>> weighed;
        for (HistoryEvent::Edit &edit :
             editsWhere(event.release, [&](Side side, const IncludeChange &change) {
                 const bool isOwn = !m_to && m_result.subject.from.folder.isEmpty()
                                    && sides[side].isFrom[change.fromFile];
                 return isOwn
                        || (sides[side].isReached[change.fromFile]
                            && !isOnlyOn(side, change.fromFile) && isOnlyOn(side, change.toFile));
             })) {
            const Side side = edit.side;
            const std::size_t weight = !isOnlyOn(side, edit.change.toFile)
                                           ? 0
                                           : reachedIn(sides[side].graph, {edit.change.toFile},
                                                       std::bind_front(isOnlyOn, side))
                                                 .size();
            weighed.emplace_back(weight, std::move(edit));
        }
        std::ranges::stable_sort(weighed, std::greater(),
                                 [](const auto &entry) { return entry.first; });
        for (auto &entry : weighed)
            event.edits.push_back(std::move(entry.second));
    }

    const History &m_history;
    HistoryAnswer m_result;
    const GroupTrail m_from;
    std::optional<const GroupTrail> m_to;
    QHash<QString, int> m_namesakes;
};

} // namespace

HistoryAnswer historyOf(const History &history, const HistoryQuery &subject)
{
    return QueryTracer(history, subject).trace();
}

} // namespace incmap
