#include "gui/panels/includerows.h"

#include "model/tr.h"
#include "report/words.h"

namespace incmap {

std::vector<Row> includeRows(const Place &place)
{
    const ReleaseDiff &diff = *place.content->diff;
    std::vector<Row> rows;
    QSet<QString> listed;
    for (const Side side : {After, Before}) {
        const FileRef file = place.subject(side);
        if (!file.exists() || file.side != side)
            continue;
        const IncludeFacts &facts = diff.releases[side]->facts;
        const FileRef twin = place.subject(otherSide(side));
        std::vector<FileId> targets =
            facts.files[file.file].inOrder.value_or(std::vector<FileId>());
        for (const Include &include : facts.files[file.file].includes) {
            if (include.isPresent())
                targets.push_back(include.to);
        }
        for (const FileId target : targets) {
            const QString path = comparedName(diff, side, target);
            if (listed.contains(path))
                continue;
            listed.insert(path);
            const FileId same = diff.files.counterpart[side][target];
            const auto cell = [&](Belief belief) {
                return belief == Belief::Certain  ? QStringLiteral("✓")
                       : belief == Belief::Absent ? QString()
                                                  : QStringLiteral("?");
            };
            Belief there = Belief::Absent;
            if (twin.exists() && twin.side != side) {
                const IncludeFacts &others = diff.releases[twin.side]->facts;
                there = same != noFile ? others.belief(twin.file, same)
                        : others.files[twin.file].coverage == Coverage::All ? Belief::Absent
                                                                            : Belief::Possible;
            }
            const Mark mark = there == Belief::Absent ? markOfOnly(side) : Mark::None;
            const bool resolved = diff.releases[side]->catalog.file(target).isResolved();
            Row row{.cells = {marked(mark, displayName(resolved ? baseName(path) : path)), {}, {}},
                    .tone = toneOf(mark),
                    .tooltip = {path}};
            row.cells[1 + side] = cell(facts.belief(file.file, target));
            row.cells[1 + otherSide(side)] = cell(there);
            rows.push_back(row);
        }
    }
    return rows;
}

QString whyNoIncludeRows(const Place &place)
{
    const FileRef file = place.subject();
    if (!file.exists())
        return Tr::tr("Select a header that has a page to see its includes before and after.");
    return place.content->release(file.side).facts.files[file.file].coverage == Coverage::All
               ? Tr::tr("This file includes nothing.")
               : Tr::tr("No includes of this file are known.");
}

} // namespace incmap
