#include "gui/panels/releasechangefacts.h"

#include "base/tr.h"
#include "gui/panels/cutfacts.h"
#include "gui/panels/projectfacts.h"
#include "report/costtext.h"
#include "report/graphwords.h"
#include "report/projectwords.h"

#include <QLocale>

namespace incmap {
namespace {

class ReleaseStory
{
public:
    explicit ReleaseStory(const NavigationState &state)
        : m_state(state)
        , m_diff(*state.opened->diff)
        , m_project(*state.opened->project)
        , m_changesOfFile(m_project.marked.files.size())
    {
        for (int i = 0; i < int(m_project.marked.includes.size()); ++i) {
            if (m_project.marked.includes[i].mark != Mark::None)
                m_changesOfFile[m_project.marked.includes[i].from].push_back(i);
        }
        for (const EditEffect &edit : m_project.edits)
            m_editOfFile.insert(edit.file, &edit);
    }

    Facts tell()
    {
        if (m_diff.isTrial) {
            addTotal();
            addCutsOfTrial(m_facts, *m_state.opened);
            addLossesOfTrial(m_facts, m_state);
            addCycles(Before);
            addLinks();
            return std::move(m_facts);
        }
        addFigures();
        addEdits();
        addNewViolations(m_facts, m_state);
        addCycles(After);
        if (m_diff.countsAllGraphs && m_diff.hasChanges)
            addAgainstLayering(m_facts, *m_state.opened);
        addWhatMayBreak();
        addCycles(Before);
        addPlaces();
        addSwitched();
        addLinks();
        return std::move(m_facts);
    }

private:
    /// Lights a file with its changed includes.
    Row lightingFile(Row row, const FileRef &file, const QString &caption)
    {
        const int index = m_project.indexOf(file);
        row.file = file;
        return index < 0
                   ? row
                   : m_facts.lighting(std::move(row), {{index}, m_changesOfFile[index], caption});
    }

    void addFigures()
    {
        const auto includes =
            int(m_diff.includeChanges[Before].size() + m_diff.includeChanges[After].size());
        const QString files =
            gainsText(std::ssize(m_diff.loneFiles[After]), std::ssize(m_diff.loneFiles[Before]));
        if (includes == 0 && files.isEmpty()) {
            const Verdict verdict = verdictOf(m_diff);
            m_facts.addHeading(verdict.sentence());
            m_facts.addParagraph(verdict.detail);
            return;
        }
        const auto moved = int(m_diff.moves.size());
        m_facts.addFigures({QLocale().toString(includes),
                            Tr::tr("include(s) changed", nullptr, includes),
                            files.isEmpty() ? QLocale().toString(0) : files,
                            moved > 0 ? Tr::tr("files; %Ln moved", nullptr, moved)
                                      : Tr::tr("files added or removed")});
        m_facts.addParagraph(m_diff.graph(Before).isFromSources != m_diff.graph(After).isFromSources
                                 ? verdictOf(m_diff).detail
                                 : unreadText(m_diff));
        const auto heavier = int(std::ranges::count_if(
            m_diff.growth, [](const ReleaseDiff::Growth &file) { return file.change() > 0; }));
        const int lighter = int(m_diff.growth.size()) - heavier;
        if (m_diff.countsAllGraphs)
            m_facts.addFigures(
                {QLocale().toString(heavier), Tr::tr("file(s) pull in more", nullptr, heavier),
                 QLocale().toString(lighter), Tr::tr("file(s) pull in less", nullptr, lighter)});
        addTotal();
    }

    void addTotal()
    {
        if (const std::optional<BothSides<qint64>> &totals = m_project.totals)
            m_facts.addFigures(
                {QStringLiteral("%L1 → %L2").arg((*totals)[Before]).arg((*totals)[After]),
                 (m_project.countsAreExact ? Tr::tr("headers pulled in, in total (%1)")
                                           : Tr::tr("known headers pulled in, in total (%1)"))
                     .arg(changeOfTotalText(*totals))});
    }

    /// If the edit's main new include is one that a header of its own has dropped, the file itself
    /// may pull in no more than it did.
    const IncludeChange *sameIncludeDropped(const EditEffect &edit) const
    {
        if (edit.changes[After].empty() || edit.gained < edit.lost)
            return nullptr;
        for (const Include &include : m_diff.graph(After).files[edit.file].includes) {
            const auto other = m_editOfFile.constFind(include.to);
            if (other == m_editOfFile.cend())
                continue;
            for (const IncludeChange &dropped : (*other)->changes[Before]) {
                if (dropped.certain && dropped.to == edit.changes[After].front().to)
                    return &dropped;
            }
        }
        return nullptr;
    }

    void addEdits()
    {
        const std::vector<EditEffect> &edits = m_project.edits;
        if (edits.empty())
            return;
        m_facts.addHeading(Tr::tr("Edits with the widest effect"));
        m_facts.addParagraph(
            m_project.countsAreExact
                ? Tr::tr("Headers gained and lost, summed over all files")
                : Tr::tr("Headers gained and lost, as far as the includes are known"));
        std::vector<Row> rows;
        for (const EditEffect &edit : edits) {
            Row row = linkToFile(m_state, {After, edit.file});
            row.cells = QStringList{row.cells[0], edit.files > 0
                                                      ? Tr::tr("%Ln file(s)", nullptr, edit.files)
                                                      : Tr::tr("no effect")};
            row.note = editText(edit, printable);
            if (const IncludeChange *dropped = sameIncludeDropped(edit))
                row.note += QLatin1String("; ")
                            + Tr::tr("%1 dropped %2")
                                  .arg(printable(baseName(dropped->from)),
                                       printable(baseName(dropped->to)));
            row.graph = GraphKind::Includes;
            if (edit.files > 0)
                row.bar = {edit.gained, edit.lost, edits.front().gained + edits.front().lost};
            rows.push_back(lightingFile(row, {After, edit.file},
                                        QStringLiteral("%1 %2.").arg(row.cells[0], row.note)));
        }
        m_facts.addList(std::move(rows), 3);
    }

    void addCycles(Side side)
    {
        std::vector<Row> rows;
        for (const QStringList &cycle : m_diff.cycles[side]) {
            Spotlight spotlight;
            for (const QString &path : cycle) {
                if (const int item = m_project.tree.find(path);
                    item >= 0 && m_project.tree[item].isFile())
                    spotlight.nodes.push_back(m_project.tree[item].file);
            }
            const QSet<int> members(spotlight.nodes.begin(), spotlight.nodes.end());
            for (int i = 0; i < int(m_project.marked.includes.size()); ++i) {
                if (const MarkedProject::Include &include = m_project.marked.includes[i];
                    include.isOn(side) && members.contains(include.from)
                    && members.contains(include.to))
                    spotlight.edges.push_back(i);
            }
            const std::vector<QString> names = shortestNames({cycle.begin(), cycle.end()});
            const QString text = cycle.size() == 2
                                     ? printable(names[0] + QStringLiteral(" ↔ ") + names[1])
                                     : someNames({names.begin(), names.end()}, 2, printable);
            const FileRef file =
                spotlight.nodes.empty() ? FileRef() : m_project.fileRefOf(spotlight.nodes.front());
            rows.push_back(m_facts.lighting({.cells = {text},
                                             .tone = Row::Tone::Link,
                                             .file = file,
                                             .graph = GraphKind::Includes,
                                             .tooltip = cycle.mid(0, 30)},
                                            std::move(spotlight)));
            if (rows.size() == mostCycles)
                break;
        }
        if (!rows.empty())
            m_facts.addHeading(
                counted(side == After ? Tr::tr("New cycles") : Tr::tr("Broken cycles"),
                        m_diff.cycles[side].size()),
                side == After ? Row::Tone::Danger : Row::Tone::Plain);
        m_facts.addList(std::move(rows), 2);
    }

    void addWhatMayBreak()
    {
        std::vector<Row> rows;
        for (const LostHeaders &loss : m_project.lostHeaders) {
            const LostHeaders::Cause &cause = loss.causes.front();
            QStringList names = loss.headers(3);
            std::ranges::transform(names, names.begin(), [this](const QString &name) {
                return m_project.tree.find(name) >= 0 ? baseName(name) : name;
            });

            const QString why =
                cause.file == loss.file
                    ? Tr::tr("it dropped %1").arg(printable(baseName(cause.to)))
                    : Tr::tr("%1 dropped %2")
                          .arg(printable(baseName(cause.from)), printable(baseName(cause.to)));
            Row row = linkToFile(m_state, {After, loss.file});
            row.cells =
                QStringList{qualified(row.cells[0], loss.certain), gainsText(0, loss.count)};
            row.note =
                Tr::tr("%1, since %2")
                    .arg(firstNames(names, loss.count, printable),
                         loss.causes.size() == 1 ? why : Tr::tr("%1, among other edits").arg(why));
            row.graph = GraphKind::Includes;
            constexpr std::size_t mostCauses = 8;
            for (const LostHeaders::Cause &each :
                 std::span(loss.causes).first(std::min(mostCauses, loss.causes.size())))
                row.tooltip << Tr::tr("%1 dropped %2").arg(baseName(each.from), baseName(each.to))
                                   + QLatin1String(": ") + someNames(each.headers, 12, printable);
            rows.push_back(lightingFile(
                row, {After, loss.file},
                Tr::tr("%1 no longer brings in %2").arg(row.cells[0], row.note) + u'.'));
        }
        std::vector<Row> gone;
        for (const PlaceChange &change : m_project.places) {
            if (change.isPublic && change.mark != Mark::Added)
                gone.push_back(rowOfPlace(change));
        }
        if (!m_diff.hasChanges || (rows.empty() && gone.empty() && !m_project.countsAreExact))
            return;
        m_facts.addHeading(Tr::tr("May break code that upgrades"));
        if (rows.empty() && gone.empty())
            m_facts.addParagraph(
                Tr::tr("Every public header is still there, and brings in all that it did."));
        if (!rows.empty())
            m_facts.addParagraph(
                Tr::tr("%Ln public header(s) no longer bring in:", nullptr, int(rows.size())));
        m_facts.addList(std::move(rows), 2);
        if (!gone.empty())
            m_facts.addParagraph(Tr::tr("Public headers that are gone or have moved:"));
        m_facts.addList(std::move(gone), 2);
    }

    Row rowOfPlace(const PlaceChange &change)
    {
        const FolderTree &tree = m_project.tree;
        const FolderTree::Item &item = tree[change.item];
        const QString whole = placeText(m_project, change, printable);
        Row row{
            .cells = {qualified(withMark(change.mark,
                                         printable(item.isFile() ? item.name
                                                                 : pathOfItem(tree, change.item))),
                                change.certain),
                      item.isFile()
                          ? printable(baseName(directoryOf(item.path)))
                          : Tr::tr("%Ln file(s)", nullptr, std::ranges::max(item.fileCounts))},
            .tone = change.mark == Mark::None ? Row::Tone::Link : toneOf(change.mark),
            .tooltip = {whole},
            .note = change.mark == Mark::None ? Tr::tr("Moved from %1").arg(printable(change.from))
                                              : QString()};
        if (item.isFile())
            return lightingFile(std::move(row), m_project.fileRefOf(item.file), whole);
        row.action = [path = item.path](Document &document) { document.showItem(path); };
        return row;
    }

    void addPlaces()
    {

        for (const auto &[mark, heading] :
             {std::pair(Mark::Added, Tr::tr("Added")), std::pair(Mark::Removed, Tr::tr("Removed")),
              std::pair(Mark::None, Tr::tr("Moved"))}) {
            std::vector<Row> rows;
            for (const PlaceChange &change : m_project.places) {
                if (change.mark == mark)
                    rows.push_back(rowOfPlace(change));
            }
            if (!rows.empty())
                m_facts.addHeading(heading);
            m_facts.addList(std::move(rows), 4);
        }
    }

    void addSwitched()
    {
        std::vector<Row> rows;
        for (const Side side : {After, Before}) {
            for (const IncludeChange &change : m_diff.switched[side]) {
                const QString text =
                    switchedText(side, printable(QStringLiteral("%1 → %2").arg(
                                           baseName(change.from), baseName(change.to))));
                rows.push_back(lightingFile({.cells = {text},
                                             .tone = toneOf(markOfOnly(side)),
                                             .tooltip = {change.from, change.to}},
                                            {side, change.fromFile}, text));
            }
        }
        if (!rows.empty())
            m_facts.addHeading(counted(Tr::tr("Includes that an #if switched"), rows.size()));
        m_facts.addList(std::move(rows), 4);
    }

    void addLinks()
    {
        const auto graphs =
            int(std::ranges::count_if(m_state.opened->graphChanges, [](const GraphChange &graph) {
                return graph.status >= MapChange::Status::Changed;
            }));
        if (graphs == 0)
            return;
        m_facts.addHeading(Tr::tr("Graphs"));
        m_facts.rows.push_back(
            {.cells = {Tr::tr("List the %Ln graph(s) that changed", nullptr, graphs)},
             .tone = Row::Tone::Link,
             .action = [](Document &document) {
                 document.selectInProject({});
                 document.showProjectView(ProjectView::Graphs);
             }});
    }

    static constexpr std::size_t mostCycles = 100;

    const NavigationState &m_state;
    const ReleaseDiff &m_diff;
    const AnalyzedProject &m_project;
    /// By file of the project: its changed includes.
    std::vector<std::vector<int>> m_changesOfFile;
    QHash<FileId, const EditEffect *> m_editOfFile;

    Facts m_facts;
};

} // namespace

Facts changesOfRelease(const NavigationState &state)
{
    return ReleaseStory(state).tell();
}

} // namespace incmap
