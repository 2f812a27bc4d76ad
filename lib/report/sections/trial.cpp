#include "report/sections/sections.h"

#include "base/text.h"
#include "base/tr.h"
#include "compare/effects.h"
#include "report/projectwords.h"
#include "report/words.h"

namespace incmap {

namespace {

/// Empty if the cuts free no folder.
QString freedFoldersText(const OpenedRelease &trial)
{
    if (!trial.uncut || !trial.uncut->project)
        return {};
    const FolderTree &was = trial.uncut->project->tree;
    const FolderTree &now = trial.project->tree;
    QStringList freed;
    for (int item = FolderTree::root; item < was.size(); ++item) {
        if (const int same = was.tangleOf(item) < 0 ? -1 : now.find(was[item].path);
            same >= 0 && now.tangleOf(same) < 0)
            freed << named(labelOfItem(was, item));
    }
    return freed.isEmpty() ? QString() : Tr::tr("No longer in a tangle: %1").arg(someOf(freed, 6));
}

} // namespace

void addTrial(Report &report, const Shown &here, std::size_t mostFiles)
{
    const OpenedRelease &opened = *here.opened;
    report.addParagraph(freedFoldersText(opened), Row::Tone::Plain);
    std::vector<Row> cuts;
    QSet<std::pair<QString, QString>> made;
    for (const IncludeChange &change : opened.diff->includeChanges[Before])
        made.insert({change.from, change.to});
    for (const Cut &cut : opened.cuts())
        cuts.push_back({.cells = {arrowBetween(namedFile(cut.from), namedFile(cut.to)),
                                  onlyInShort(Tr::tr("take back"))},
                        .tone = Row::Tone::Link,
                        .link = linkTo(here.place.withoutCut(cut)),
                        .note = made.contains({cut.from, cut.to})
                                    ? QString()
                                    : Tr::tr("This include is not there now."),
                        .tooltip = {cut.from, cut.to}});
    const QString heading = counted(Tr::tr("Cuts"), cuts.size());
    report.addSection(heading, std::move(cuts), 4);

    const std::size_t affected = growthOf(*opened.diff, Progress()).size();
    report.addHeading(counted(Tr::tr("Files that lose headers"), affected));
    report.addParagraph(
        affected == 0 ? Tr::tr("None does: each header still comes in another way.")
                      : Tr::tr("A file that still needs one of them must include it directly."));
    const std::vector<LostHeaders> &losses = opened.project->lostHeaders;
    std::vector<Row> rows;
    for (const LostHeaders &loss : std::span(losses).first(std::min(mostFiles, losses.size()))) {
        Row &row = rows.emplace_back(rowOfFile(here, {After, loss.file}, GraphKind::Includes));
        row.cells = QStringList{qualified(row.cells[0], loss.certain), gainsText(0, loss.count)};
        row.tooltip << loss.headers(30);
        row.note = lostHeadersText(*opened.project, loss);
    }
    const std::size_t listed = rows.size();
    report.addList(std::move(rows));
    if (affected > std::min<std::size_t>(mostFilesAfterCuts, mostFiles))
        report.addParagraph(Tr::tr("Only the first %L1 are listed.").arg(listed));
}

} // namespace incmap
