#include "report/sections/sections.h"

#include "base/text.h"
#include "base/tr.h"
#include "report/costwords.h"
#include "report/graphwords.h"
#include "report/projectwords.h"

#include <QLocale>

namespace incmap {
namespace {

class ReleaseStory
{
public:
    ReleaseStory(Report &report, const Shown &here)
        : m_report(report)
        , m_here(here)
        , m_diff(*here.opened->diff)
        , m_project(*here.opened->project)
        , m_lighter(m_project)
    {}

    /// The edits by their effect, then what should worry the reader, then all that came and went.
    void tell()
    {
        if (m_diff.isTrial) {
            addTotal();
            addTrial(m_report, m_here);
            addChangedCycles(m_report, m_here, Before);
            return;
        }
        addVerdict();
        if (m_diff.usersCode) {
            addScopeOfUsersCode();
            addWhatMayBreak(m_report, m_here);
        }
        addExposures(m_report, m_here);
        const bool lacksDeclarations = m_here.declarations && m_here.declarations->isNotKnown();
        if (!lacksDeclarations)
            addDeclarations(m_report, m_here);
        addEffectsOfEdits(m_report, m_here);
        if (!m_diff.usersCode)
            addStrandedIncludes(m_report, m_here);
        addViolations(m_report, m_here, Tr::tr("Newly broken rules"), m_project.newViolations);
        addChangedCycles(m_report, m_here, After);
        if (m_diff.countsAllGraphs && m_diff.hasChanges && !m_diff.usersCode)
            addAgainstLayering(m_report, m_here);
        if (!m_diff.usersCode)
            addWhatMayBreak(m_report, m_here);
        addChangedCycles(m_report, m_here, Before);
        if (lacksDeclarations)
            addDeclarations(m_report, m_here);
        m_report.endSummary();
        addFiles();
        addSwitchedIncludes(m_report, m_here);
        addChangedMaps(m_report, m_here);
        addChangedIncludes();
    }

private:
    void addVerdict()
    {
        const Verdict verdict = verdictOf(m_diff);
        const auto includes =
            int(m_diff.includeChanges[Before].size() + m_diff.includeChanges[After].size());
        const QString files =
            gainsText(std::ssize(m_diff.loneFiles[After]), std::ssize(m_diff.loneFiles[Before]));
        const auto moved = int(m_diff.moves.size());
        if (includes == 0 && files.isEmpty())
            m_report.addHeading(either(verdict.headline, verdict.sentence()));
        else
            m_report.addFigures({QLocale().toString(includes),
                                 Tr::tr("include(s) changed", nullptr, includes),
                                 files.isEmpty() ? QLocale().toString(0) : files,
                                 moved > 0 ? Tr::tr("files; %Ln moved", nullptr, moved)
                                           : Tr::tr("files added or removed")},
                                verdict.headline);
        m_report.addParagraph(verdict.detail);
        if (m_diff.hasChanges || m_project.hasGap)
            addTotal();
    }

    void addTotal()
    {
        if (m_project.hasGap)
            m_report.addParagraph(notComparableText());
        const std::optional<BothSides<qint64>> &totals =
            m_project.lines ? m_project.lines : m_project.totals;
        if (!totals)
            return;
        const Measure &measure = m_project.lines ? *linesMeasure() : *filesMeasure();
        const QString caption = m_project.lines ? Tr::tr("lines that the compiler reads (%1)")
                                : m_project.countsAreExact
                                    ? Tr::tr("headers pulled in, in total (%1)")
                                    : Tr::tr("known headers pulled in, in total (%1)");
        m_report.addFigures({arrowBetween(numbersText(*totals, measure)[Before],
                                          numbersText(*totals, measure)[After]),
                             caption.arg(changeOfTotalText(*totals))},
                            totalsText(*totals, measure)
                                + (m_project.countsAreExact
                                       ? QString()
                                       : u' ' + Tr::tr("That counts only the known includes.")));
        if (m_project.lines)
            m_report.addParagraph(onlyInFull(originOfLinesText(m_diff.graph(After))));
        if (!m_project.lines && std::ranges::any_of(m_diff.graphs, [](const IncludeGraph *graph) {
                return linesMeasure()->isKnownIn(*graph);
            }))
            m_report.addParagraph(
                Tr::tr("The totals in lines are not comparable, since some listings are missing."));
        if (!m_diff.isTrial)
            addSetAside(m_report, m_here);
    }

    void addScopeOfUsersCode()
    {
        QSet<FileId> headers;
        for (const Use &use : m_diff.usersCode->uses)
            headers.insert(use.header);
        m_report.addParagraph(
            Tr::tr("This is only what concerns the %Ln header(s) that %1 includes.", nullptr,
                   int(headers.size()))
                .arg(named(m_diff.usersCode->release->input.description())));
        if (const auto link =
                linkToRequest(m_here, [](Request &request) { request.usersCode.clear(); }))
            m_report.rows.push_back(buttonRow(Tr::tr("Show all changes"), *link));
    }

    void addFiles()
    {
        for (const auto &[mark, heading] :
             {std::pair(Mark::Added, Tr::tr("Added")), std::pair(Mark::Removed, Tr::tr("Removed")),
              std::pair(Mark::None, Tr::tr("Moved"))}) {
            std::vector<Row> rows;
            for (const PathChange &change : m_project.pathChanges) {
                if (change.mark == mark)
                    rows.push_back(rowOfPathChange(m_here, m_lighter, change));
            }
            m_report.addSection(heading, std::move(rows), 4);
        }
    }

    /// The window gives these for the file that is selected.
    void addChangedIncludes()
    {
        std::map<QString, QStringList> byFile;
        for (const Side side : {After, Before}) {
            for (const IncludeChange &change : m_diff.includeChanges[side])
                byFile[change.from] << qualified(
                    withMark(markOfOnly(side), named(displayName(change.to))), change.certain);
        }
        if (!byFile.empty())
            m_report.addHeading(onlyInFull(Tr::tr("Includes, by the file that changed")));
        for (const auto &[name, lines] : byFile)
            m_report.rows.push_back(
                {.cells = {onlyInFull(named(displayName(name)))}, .details = lines});
    }

    Report &m_report;
    const Shown &m_here;
    const Comparison &m_diff;
    const AnalyzedProject &m_project;
    FileLighter m_lighter;
};

} // namespace

FileLighter::FileLighter(const AnalyzedProject &project)
    : m_project(project)
    , m_changes(project.marked.files.size())
{
    for (int i = 0; i < int(project.marked.includes.size()); ++i) {
        if (project.marked.includes[i].mark != Mark::None)
            m_changes[project.marked.includes[i].from].push_back(i);
    }
}

Row FileLighter::operator()(Row row, const FileRef &file, const QString &caption) const
{
    const int index = m_project.indexOf(file);
    return index < 0 ? row : lighting(std::move(row), {{index}, m_changes[index], caption});
}

Row rowOfPathChange(const Shown &here, const FileLighter &lighter, const PathChange &change)
{
    const AnalyzedProject &project = *here.opened->project;
    const FolderTree::Item &item = project.tree[change.item];
    const QString path = pathOfItem(project.tree, change.item);
    Row row{
        .cells = {qualified(withMark(change.mark, named(path, item.isFile() ? item.name : path)),
                            change.certain),
                  item.isFile()
                      ? onlyInShort(printable(baseName(directoryOf(item.path))))
                      : Tr::tr("%Ln file(s)", nullptr, std::ranges::max(item.fileCounts))},
        .tone = change.mark == Mark::None ? Row::Tone::Link : toneOf(change.mark),
        .note =
            change.mark == Mark::None ? Tr::tr("Moved from %1").arg(named(change.from)) : QString(),
        .tooltip = {path}};
    if (!item.isFile()) {
        row.link = linkTo(here.atItem(item.path));
        return row;
    }
    row.file = project.fileRefOf(item.file);
    row.link = linkTo(here.atGraph(row.file));
    return lighter(
        row, row.file,
        QStringList{printable(path), changesOfItemText(project, change.item)}.join(u": "));
}

void addChangesOfRelease(Report &report, const Shown &here)
{
    ReleaseStory(report, here).tell();
}

void addSwitchedIncludes(Report &report, const Shown &here)
{
    std::vector<Row> rows;
    for (const Side side : {After, Before}) {
        for (const IncludeChange &change : here.opened->diff->switched[side]) {
            const FileRef file{side, change.fromFile};
            Row &row = rows.emplace_back(rowOfFile(here, file));
            row.cells = QStringList{
                switchedText(side, arrowBetween(namedFile(change.from), namedFile(change.to)))};
            row.tone = toneOf(markOfOnly(side));
            row.tooltip = {change.from, change.to};
            if (const int index = here.analyzed ? -1 : here.opened->project->indexOf(file);
                index >= 0)
                row.spotlight = {{index}, {}, row.cells[0]};
        }
    }
    const QString heading = counted(Tr::tr("Includes that an #if switched"), rows.size());
    report.addSection(heading, std::move(rows), 4);
}

} // namespace incmap
