#include "report/reports.h"

#include "base/tr.h"
#include "report/graphwords.h"

namespace incmap {

std::vector<Row> rowsOfComparedIncludes(const Shown &here)
{
    const Comparison &diff = *here.opened->diff;
    const FileRef file = here.fileInHand();
    std::vector<Row> rows;
    if (!file.exists())
        return rows;
    const auto cell = [](Answer present) {
        return present == Answer::Yes  ? QStringLiteral("✓")
               : present == Answer::No ? QString()
                                       : QStringLiteral("?");
    };
    for (const ComparedInclude &include : compareIncludesOf(diff, file.side, file.file)) {
        const Mark mark = isChange(include.fate) ? markOfOnly(include.side) : Mark::None;
        QString text =
            withMark(mark, displayName(include.isOutside ? include.name : baseName(include.name)));
        if (include.fate == Fate::Switched)
            text = switchedText(include.side, text);
        rows.push_back({.cells = {qualified(text, include.fate != Fate::LikelyChanged),
                                  cell(include.present[Before]), cell(include.present[After])},
                        .tone = toneOf(mark),
                        .tooltip = {include.name}});
    }
    return rows;
}

QString whyNoComparedIncludes(const Shown &here)
{
    const FileRef file = here.fileInHand();
    if (!file.exists())
        return Tr::tr("Select a file of the project to see its includes before and after.");
    return here.opened->release(file.side).graph.files[file.file].isComplete()
               ? Tr::tr("This file includes nothing.")
               : Tr::tr("No includes of this file are known.");
}

} // namespace incmap
