#include "gui/panels/summaryrows.h"

#include "base/tr.h"
#include "report/graphwords.h"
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
        addSwitched();
        addFiles();
        addGrowth();
        startGroup(Tr::tr("Problems"), true);
        for (const Problem &problem : m_diff.problems())
            add({.cells = {problem.text()},
                 .tone = Row::Tone::Danger,
                 .tooltip = {problem.text()}});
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
        return {.cells = {qualified(withMark(markOfOnly(side), name), certain)},
                .tone = toneOf(markOfOnly(side))};
    }

    void addCycles()
    {
        for (const Side side : {After, Before}) {
            startGroup(side == After ? Tr::tr("New cycles") : Tr::tr("Broken cycles"), true);
            for (const QStringList &cycle : m_diff.cycles[side]) {
                const std::vector<QString> names = shortestNames({cycle.begin(), cycle.end()});
                const std::vector<FileId> files = m_diff.graph(side).findFiles(cycle.first());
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
                {.cells = {cause.name, (m_diff.countsAllGraphs ? QString() : QStringLiteral("≥"))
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

    void addSwitched()
    {
        startGroup(Tr::tr("Includes that an #if switched"), true);
        for (const Side side : {After, Before}) {
            for (const IncludeChange &change : m_diff.switched[side]) {
                add({.cells = {switchedText(side,
                                            QStringLiteral("%1 → %2").arg(change.from, change.to))},
                     .tone = toneOf(markOfOnly(side)),
                     .item = wholeCause,
                     .file = {side, change.fromFile}});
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

            add({.cells = {withMark(Mark::Edited,
                                    QStringLiteral("%1 → %2").arg(move.from, move.to))},
                 .tone = Row::Tone::Edited,
                 .file = {After, move.file}});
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

/// Whether the graph is one of the cause's own, or for a changed include one that holds it.
class CauseFilter
{
public:
    CauseFilter(const ReleaseDiff &diff, const Row &cause)
        : m_diff(diff)
        , m_cause(cause)
        , m_holders(cause.item >= 0 ? graphsHolding(diff, cause.file) : std::vector<FileId>())
    {}

    bool isOwn(const GraphChange &graph) const { return rootOf(graph) == m_cause.file.file; }
    bool passes(const GraphChange &graph) const
    {
        return m_cause.item < 0 ? isOwn(graph)
                                : graph.kind != GraphKind::IncludedBy
                                      && std::ranges::binary_search(m_holders, rootOf(graph));
    }

private:
    FileId rootOf(const GraphChange &graph) const
    {
        return m_diff.bothOf(graph.root)[m_cause.file.side];
    }

    const ReleaseDiff &m_diff;
    const Row &m_cause;
    std::vector<FileId> m_holders;
};

Row rowOfGraph(const GraphChange &graph, const QString &name)
{
    QStringList counts;
    for (const auto &[sign, count] : {std::pair(u'+', graph.added), std::pair(u'−', graph.removed),
                                      std::pair(u'~', graph.rewired)}) {
        if (count > 0)
            counts.append(sign + QString::number(count));
    }
    const bool hasCounts = graph.status == MapChange::Status::Changed && !counts.isEmpty();
    return {
        .cells = {graph.kind == GraphKind::IncludedBy ? Tr::tr("includers of %1").arg(name) : name,
                  QStringLiteral("%1 → %2").arg(graph.counts[Before]).arg(graph.counts[After]),
                  hasCounts ? counts.join(u' ') : statusText(graph.status)},
        .tone = graph.status < MapChange::Status::Changed ? Row::Tone::Muted : Row::Tone::Link,
        .tooltip = {graph.name, kindText(graph.kind)},
        .keys = {0,
                 graph.status == MapChange::Status::Changed
                     ? graph.counts[After] - graph.counts[Before]
                     : 0,
                 graph.added + graph.removed}};
}

} // namespace

std::vector<Row> causeRows(const ReleaseDiff &diff, const QString &filter)
{
    return CauseRows(diff, filter).rows();
}

std::vector<Row> graphRows(const OpenedRelease &opened, const GraphChoice &choice)
{
    const std::vector<GraphChange> &graphs = opened.graphChanges;
    std::vector<QString> paths;
    for (const GraphChange &graph : graphs) {
        if (paths.empty() || paths.back() != graph.name)
            paths.push_back(graph.name);
    }
    const std::vector<QString> names = shortestNames(paths);

    const bool hasCause = choice.cause.file.exists();
    const CauseFilter cause(*opened.diff, choice.cause);
    const MapChange::Status least = hasCause && choice.cause.item < 0 ? MapChange::Status::Identical
                                    : choice.withLayoutOnly ? MapChange::Status::LayoutOnly
                                                            : MapChange::Status::Changed;
    std::vector<Row> rows;
    for (int index = 0; index < int(graphs.size()); ++index) {
        const GraphChange &graph = graphs[index];
        if (graph.status < least
            || !(hasCause ? cause.passes(graph)
                          : graph.name.contains(choice.filter, Qt::CaseInsensitive)))
            continue;
        rows.push_back(rowOfGraph(
            graph,
            displayName(names[std::ranges::lower_bound(paths, graph.name) - paths.begin()])));
        rows.back().item = index;
    }
    sortRows(rows, {0});
    sortRows(rows, choice.order);
    return rows;
}

} // namespace incmap
