#include "gui/panels/summaryrows.h"

#include "model/tr.h"
#include "report/words.h"

namespace incmap {
namespace {

class CauseRows
{
public:
    CauseRows(const ReleaseDiff &diff, QString filter)
        : m_diff(diff)
        , m_filter(std::move(filter))
    {}

    std::vector<Row> rows()
    {
        addCycles();
        addIncludes();
        addFiles();
        addGrowth();
        startGroup(Tr::tr("Problems"), true);
        for (const Problem &problem : m_diff.problems())
            add({.cells = {problem.text()}, .tone = Row::Tone::Danger});
        endGroup();
        return std::move(m_rows);
    }

private:
    void startGroup(const QString &title, bool open)
    {
        endGroup();
        m_group = int(m_rows.size());
        m_count = 0;
        m_rows.push_back({.cells = {title}, .expanded = open || !m_filter.isEmpty(), .bold = true});
    }

    void endGroup()
    {
        if (m_group >= 0 && m_count == 0)
            m_rows.pop_back();
        else if (m_group >= 0)
            m_rows[m_group].cells[0] += QStringLiteral(" (%1)").arg(m_count);
        m_group = -1;
    }

    bool matches(const QString &text) const { return text.contains(m_filter, Qt::CaseInsensitive); }

    /// Returns the row's index, or -1 if the filter leaves it out.
    int add(Row row, bool always = false)
    {
        if (!always && !matches(row.cells[0]))
            return -1;
        row.parent = m_group;
        m_rows.push_back(std::move(row));
        ++m_count;
        return int(m_rows.size()) - 1;
    }

    static Row signedRow(Side side, const QString &name, bool certain)
    {
        return {.cells = {qualified(marked(markOfOnly(side), name), certain)},
                .tone = toneOf(markOfOnly(side))};
    }

    void addCycles()
    {
        for (const Side side : {After, Before}) {
            startGroup(side == After ? Tr::tr("New cycles") : Tr::tr("Broken cycles"), true);
            for (const QStringList &cycle : m_diff.cycles[side]) {
                const std::vector<QString> names = shortestNames({cycle.begin(), cycle.end()});
                const std::vector<FileId> files = m_diff.releases[side]->findFiles(cycle.first());
                add({.cells = {QStringList(names.begin(), names.end()).join(QStringLiteral(" ↔ "))},
                     .tone = side == After ? Row::Tone::Danger : Row::Tone::Plain,
                     .file = {side, files.empty() ? noFile : files.front()},
                     .tooltip = cycle.mid(0, 30)});
            }
        }
    }

    void addIncludes()
    {
        constexpr std::size_t mostUnfolded = 12;
        startGroup(Tr::tr("Files whose includes changed"), true);
        const std::vector<FileCause> causes = causesByFile(m_diff);
        for (const FileCause &cause : causes) {
            const Side latest = cause.changes[After].empty() ? Before : After;
            const auto named = [this](const IncludeChange *change) { return matches(change->to); };
            const int parent = add(
                {.cells = {cause.name, (m_diff.seesEveryGraph() ? QString() : QStringLiteral("≥"))
                                           + Tr::tr("%n graph(s)", nullptr, cause.graphs)},
                 .item = wholeCause,
                 .file = {latest, cause.changes[latest].front()->fromFile},
                 .expanded =
                     cause.changes[Before].size() + cause.changes[After].size() <= mostUnfolded},
                std::ranges::any_of(cause.changes[Before], named)
                    || std::ranges::any_of(cause.changes[After], named));
            for (const Side side : {After, Before}) {
                for (const IncludeChange *change :
                     parent < 0 ? std::vector<const IncludeChange *>() : cause.changes[side]) {
                    Row row = signedRow(side, change->to, change->certain);
                    row.item = int(change - m_diff.includeChanges[side].data());
                    row.file = {side, change->fromFile};
                    row.parent = parent;
                    m_rows.push_back(row);
                }
            }
        }
    }

    void addFiles()
    {
        for (const Side side : {After, Before}) {
            startGroup(side == After ? Tr::tr("Files added") : Tr::tr("Files removed"), true);
            for (const LoneFile &file : m_diff.loneFiles[side]) {
                Row row = signedRow(side, file.name, file.certain);
                row.file = {side, file.file};
                add(row);
            }
        }
        startGroup(Tr::tr("Files moved"), true);
        for (const ReleaseDiff::Move &move : m_diff.moves) {
            const std::vector<FileId> files = m_diff.releases[After]->findFiles(move.to);
            add({.cells = {marked(Mark::Rewired,
                                  QStringLiteral("%1 → %2").arg(move.from, move.to))},
                 .tone = Row::Tone::Rewired,
                 .file = {After, files.empty() ? noFile : files.front()}});
        }
    }

    void addGrowth()
    {
        for (const bool rose : {true, false}) {
            startGroup(rose ? Tr::tr("Transitive includes rose")
                            : Tr::tr("Transitive includes fell"),
                       false);
            for (std::size_t i = 0; i < m_diff.growth.size(); ++i) {
                const ReleaseDiff::Growth &file =
                    m_diff.growth[rose ? i : m_diff.growth.size() - 1 - i];
                if ((file.change() > 0) == rose) {
                    add({.cells = {file.name, QStringLiteral("%1 → %2")
                                                  .arg(file.counts[Before])
                                                  .arg(file.counts[After])},
                         .file = {After, file.file}});
                }
            }
        }
    }

    const ReleaseDiff &m_diff;
    QString m_filter;
    std::vector<Row> m_rows;
    int m_group = -1;
    int m_count = 0;
};

std::vector<int> mapsOfCause(const ReleaseDiff &diff, const Row &cause)
{
    if (cause.item >= 0)
        return diff.mapsHolding(cause.file.side, cause.file.file);
    std::vector<int> maps;
    for (const GraphKind kind : {GraphKind::Includes, GraphKind::IncludedBy}) {
        if (const int map = diff.mapOf(cause.file.side, cause.file.file, kind); map >= 0)
            maps.push_back(map);
    }
    return maps;
}

} // namespace

std::vector<Row> causeRows(const ReleaseDiff &diff, const QString &filter)
{
    return CauseRows(diff, filter).rows();
}

std::vector<Row> graphRows(const ReleaseDiff &diff, const GraphChoice &choice)
{
    const Row &cause = choice.cause;
    std::vector<int> maps;
    if (cause.file.exists()) {
        maps = mapsOfCause(diff, cause);
    } else {
        for (int i = 0; i < int(diff.maps.size()); ++i) {
            if (diff.maps[i].name.contains(choice.filter, Qt::CaseInsensitive))
                maps.push_back(i);
        }
    }
    std::vector<QString> paths;
    for (const MapChange &map : diff.maps) {
        if (paths.empty() || paths.back() != map.name)
            paths.push_back(map.name);
    }
    const std::vector<QString> names = shortestNames(paths);
    std::vector<Row> rows;
    for (const int index : maps) {
        const MapChange &map = diff.maps[index];
        const bool ownGraph = cause.file.exists() && cause.item < 0;
        if (!ownGraph
            && map.status < (choice.withLayoutOnly ? MapChange::Status::LayoutOnly
                                                   : MapChange::Status::Changed))
            continue;
        QStringList counts;
        for (const auto &[sign, count] :
             {std::pair(u'+', int(map.added.size())), std::pair(u'−', int(map.removed.size())),
              std::pair(u'~', map.rewiredBoxes)}) {
            if (count > 0)
                counts.append(sign + QString::number(count));
        }
        const QString name =
            displayName(names[std::ranges::lower_bound(paths, map.name) - paths.begin()]);
        rows.push_back(
            {.cells =
                 {map.kind == GraphKind::IncludedBy ? Tr::tr("includers of %1").arg(name) : name,
                  QStringLiteral("%1 → %2").arg(map.boxCounts[Before]).arg(map.boxCounts[After]),
                  map.status == MapChange::Status::Changed ? counts.join(u' ')
                                                           : statusText(map.status)},
             .tone = map.status < MapChange::Status::Changed ? Row::Tone::Muted : Row::Tone::Link,
             .item = index,
             .tooltip = {map.name, kindText(map.kind), verdictOf(map).sentence()}});
    }
    // A cause is clearest in the graph of the file that changed.
    const int own = cause.file.exists()
                        ? diff.mapOf(cause.file.side, cause.file.file, GraphKind::Includes)
                        : -1;
    std::ranges::stable_sort(rows, {}, [&](const Row &row) {
        const MapChange &map = diff.maps[row.item];
        const bool grew = map.status == MapChange::Status::Changed && !choice.byName;
        return std::tuple(row.item != own, map.kind,
                          grew ? map.boxCounts[Before] - map.boxCounts[After] : 0,
                          baseName(map.name).toLower());
    });
    return rows;
}

} // namespace incmap
