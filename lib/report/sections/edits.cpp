#include "report/sections/sections.h"

#include "base/text.h"
#include "base/tr.h"
#include "report/costwords.h"
#include "report/projectwords.h"
#include "report/words.h"

namespace incmap {
namespace {

class EditTeller
{
public:
    explicit EditTeller(const Shown &here)
        : m_here(here)
        , m_diff(*here.opened->diff)
        , m_project(*here.opened->project)
        , m_lighter(m_project)
    {
        for (const EditEffect &edit : m_project.edits) {
            for (const Side side : {Before, After}) {
                for (const IncludeChange &change : edit.changes[side])
                    m_byHeader[side].insert(change.to, &edit);
            }
        }
    }

    std::vector<Row> rows()
    {
        // Each search for a partner walks the graph.
        constexpr std::size_t mostPaired = 200;
        std::vector<Row> rows;
        for (const EditEffect &edit : m_project.edits) {
            if (m_told.contains(&edit)
                || (m_diff.graph(After).files[edit.file].isSetAside && edit.main().files == 0))
                continue;
            m_told.insert(&edit);
            const FileRef file{After, edit.file};
            Row row = rowOfFile(m_here, file, GraphKind::Includes);
            row.note = editText(edit) + (rows.size() < mostPaired ? partnerText(edit) : QString());
            row.note = qualified(effectText(edit, row.note), edit.certain);
            row.cells = QStringList{row.cells[0], shareOfBuild(edit)};
            if (const Effect &effect = edit.main(), &widest = m_project.edits.front().main();
                effect.files > 0)
                row.bar = {effect.gained, effect.lost, widest.gained + widest.lost,
                           edit.lines ? linesMeasure() : filesMeasure()};
            rows.push_back(
                m_lighter(row, file, QStringLiteral("%1 %2.").arg(row.cells[0], row.note)));
        }
        return rows;
    }

private:
    static bool hasEffect(const EditEffect &edit)
    {
        return edit.main().files > 0 || edit.main().own != 0;
    }

    /// An include that moves between a file and one that it reads cancels out, for the upper one at
    /// least.
    QString partnerText(const EditEffect &edit)
    {
        const Side side = mainSideOf(edit);
        const QString &header = edit.changes[side].front().to;
        QList<const EditEffect *> others = m_byHeader[otherSide(side)].values(header);
        if (others.isEmpty())
            return {};
        QSet<FileId> related;
        for (const GraphKind kind : bothDirections) {
            const std::vector<FileId> files = m_diff.arcs[After][kind].reachable(edit.file);
            related += QSet<FileId>(files.begin(), files.end());
        }
        others.removeIf([&](const EditEffect *other) {
            return other == &edit || !related.contains(other->file);
        });
        std::ranges::sort(others);
        QStringList names;
        for (const EditEffect *other : std::as_const(others)) {
            names << nameOf(m_here, {After, other->file});
            if (!hasEffect(*other)
                && other->changes[Before].size() + other->changes[After].size() == 1)
                m_told.insert(other);
        }
        return names.isEmpty()
                   ? QString()
                   : (side == After ? Tr::tr(" (%1 dropped %2)") : Tr::tr(" (%1 took over %2)"))
                         .arg(someOf(names, 2), named(baseName(header)));
    }

    /// "12 files", and in print the name of one.
    QString readersText(const EditEffect &edit) const
    {
        const Effect &effect = edit.main();
        const QString example = namedFile(m_diff.files.names[After][effect.examples.front()]);
        if (effect.files == 1)
            return effect.examples.front() == edit.file
                       ? Tr::tr("it", "the edited file, as the subject of a clause")
                       : example;
        const QString files = Tr::tr("%Ln file(s)", nullptr, effect.files);
        return either(Tr::tr("%1 such as %2").arg(files, example), files);
    }

    /// What came of `what` the edit did.
    QString effectText(const EditEffect &edit, const QString &what) const
    {
        const Effect &effect = edit.main();
        const Measure &measure = edit.lines ? *linesMeasure() : *filesMeasure();
        if (effect.files == 0 && edit.lines && effect.own != 0) {
            return (effect.own > 0 ? Tr::tr(
                        "%1, so it brings in %2 more lines, though no source file here reads more")
                                   : Tr::tr("%1, so it brings in %2 fewer lines, though no source "
                                            "file here reads less"))
                .arg(what, measure.numberText(std::abs(effect.own)));
        }
        if (effect.files == 0)
            return (edit.lines ? Tr::tr("%1, but no file reads more or less")
                               : Tr::tr("%1, but no file gains or loses a header"))
                .arg(what);
        const QString gained = measure.numberText(effect.gained);
        const QString lost = measure.numberText(effect.lost);
        const QString amounts =
            effect.lost == 0 ? Tr::tr("%1 more", "lines or headers").arg(gained)
            : effect.gained == 0
                ? Tr::tr("%1 fewer", "lines or headers").arg(lost)
                : Tr::tr("%1 more and %2 fewer", "lines or headers").arg(gained, lost);
        const bool isOneHeader = effect.gained + effect.lost == 1;
        return (effect.files == 1 ? (edit.lines    ? Tr::tr("%1, so %2 reads %3 lines")
                                     : isOneHeader ? Tr::tr("%1, so %2 pulls in %3 header")
                                                   : Tr::tr("%1, so %2 pulls in %3 headers"))
                                  : (edit.lines ? Tr::tr("%1, so %2 read %3 lines in all")
                                                : Tr::tr("%1, so %2 pull in %3 headers in all")))
            .arg(what, readersText(edit), amounts);
    }

    QString shareOfBuild(const EditEffect &edit) const
    {
        if (!edit.lines || !m_project.lines || edit.lines->files == 0)
            return {};
        const qint64 before = (*m_project.lines)[Before];
        const QString share =
            changeOfTotalText({before, before + edit.lines->gained - edit.lines->lost});
        return either(Tr::tr("%1 of the build").arg(share), share);
    }

    const Shown &m_here;
    const Comparison &m_diff;
    const AnalyzedProject &m_project;
    FileLighter m_lighter;
    /// By the side that has the include, and the header that it names.
    BothSides<QMultiHash<QString, const EditEffect *>> m_byHeader;
    QSet<const EditEffect *> m_told;
};

} // namespace

void addEffectsOfEdits(Report &report, const Shown &here)
{
    const AnalyzedProject &project = *here.opened->project;
    std::vector<Row> rows = EditTeller(here).rows();
    if (rows.empty())
        return;
    report.addHeading(Tr::tr("Edits with the widest effect"));
    const IncludeGraph &graph = here.opened->release(After).graph;
    const bool hasUnits = std::ranges::any_of(
        graph.files, [](const File &file) { return file.counts() && file.isUnit; });
    report.addParagraph(
        !project.edits.front().lines
            ? (project.countsAreExact
                   ? Tr::tr("Headers gained and lost, summed over all files")
                   : Tr::tr("Headers gained and lost, as far as the includes are known"))
        : hasUnits
            ? Tr::tr("Lines that the compiler reads, summed over the source files")
            : Tr::tr("Lines that the compiler reads, summed over the headers, each by itself"));
    report.addList(std::move(rows), 3);
}

void addExposures(Report &report, const Shown &here)
{
    const FileLighter lighter(*here.opened->project);
    std::vector<Row> rows;
    for (const IncludeChange &change : here.opened->project->exposures) {
        const FileRef file{After, change.fromFile};
        Row row = rowOfFile(here, file, GraphKind::Includes);
        row.cells.resize(1);
        row.note = qualified(Tr::tr("now includes %1").arg(named(change.to)), change.certain);
        rows.push_back(lighter(row, file, QStringLiteral("%1 %2.").arg(row.cells[0], row.note)));
    }
    const QString heading =
        counted(Tr::tr("Public headers that now include private ones"), rows.size());
    report.addSection(heading, std::move(rows), 2, Row::Tone::Danger);
}

} // namespace incmap
