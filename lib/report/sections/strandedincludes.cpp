#include "report/sections/sections.h"

#include "base/tr.h"

namespace incmap {

/// The #include lines that still ask for a header which has been renamed or removed.
void addStrandedIncludes(Report &report, const Shown &here)
{
    const Comparison &diff = *here.opened->diff;
    const IncludeGraph &before = diff.graph(Before);
    const IncludeGraph &after = diff.graph(After);
    // Docs may only have stopped documenting the header.
    if (!before.hasEveryFile || !after.hasEveryFile)
        return;
    std::vector<Row> rows;
    for (FileId id = 0; id < after.size(); ++id) {
        const FileId earlier = diff.files.counterpart[After][id];
        for (const Include &line : after.files[id].includes) {
            const File &header = after.files[line.to];
            if (earlier == noFile || !header.isOutside() || header.isLeftOutFile())
                continue;
            const auto was = std::ranges::find(before.files[earlier].includes, line.spelling,
                                               &Include::spelling);
            if (was == before.files[earlier].includes.end() || !was->certain
                || !before.files[was->to].isProject())
                continue;
            Row &row = rows.emplace_back(rowOfFile(here, {After, id}));
            row.link = linkTo(here.atGraph({After, id}, GraphKind::Includes, {After, line.to}));
            row.note = Tr::tr("still includes %1").arg(named(line.spelling));
        }
    }
    const QString heading =
        counted(Tr::tr("Includes of a header that is no longer there"), rows.size());
    report.addSection(heading, std::move(rows), 2, Row::Tone::Danger);
}

} // namespace incmap
