#include "report/sections/sections.h"

#include "analysis/untangling.h"
#include "base/tr.h"
#include "place/cuts.h"
#include "report/projectwords.h"

namespace incmap {

void addTangles(Report &report, const Shown &here)
{
    const FolderTree &tree = here.opened->project->tree;
    std::vector<Row> rows;
    for (int item = FolderTree::root; item < tree.size(); ++item) {
        if (tree[item].upward > 0)
            rows.push_back({.cells = {onlyInShort(labelOfItem(tree, item))},
                            .tone = Row::Tone::Link,
                            .link = linkTo(here.atItem(tree[item].path)),
                            .note = onlyInShort(upwardText(tree[item].upward)),
                            .tooltip = {meaningOfItemText(tree, item)},
                            .keys = {tree[item].upward}});
    }
    std::ranges::stable_sort(rows, std::greater(), [](const Row &row) { return row.keys[0]; });
    const QString heading = counted(Tr::tr("Tangles of folders"), rows.size());
    if (here.place.request)
        report.addSection(heading, std::move(rows), 3);
}

void addWaysToUntangle(Report &report, const Shown &here, int item)
{
    constexpr std::size_t mostWays = 20;
    const AnalyzedProject &project = *here.opened->project;
    const FolderTree &tree = project.tree;
    const int tangle =
        tree[item].kind == FolderTree::Item::Kind::Tangle ? item : tree.tangleOf(item);
    if (tangle < 0)
        return;
    std::vector<Row> rows;
    for (const auto &[includes, freed] : waysToUntangle(project.marked, tree, tangle)) {
        if (rows.size() == mostWays || (item != tangle && std::ranges::count(freed, item) == 0))
            continue;
        QStringList folders;
        for (const int folder : freed)
            folders << named(labelOfItem(tree, folder));
        QStringList names;
        for (const int include : includes) {
            const auto [from, to] = here.endsOf(include);
            names << arrowBetween(nameOf(here, from), nameOf(here, to));
        }
        Row &row = rows.emplace_back(rowThatCuts(here, cutsOfEdges(here, includes)));
        row.cells =
            QStringList{Tr::tr("Cut %Ln include(s) to free %1", nullptr, int(includes.size()))
                            .arg(someOf(folders, 3))};
        row.note = someOf(names, 3);
        row.tooltip = names.mid(0, 30) << Tr::tr("Click to try it");
    }
    report.addSection(item == tangle ? Tr::tr("What would untangle it most")
                                     : Tr::tr("What would free it from its tangle"),
                      std::move(rows), 4);
}

} // namespace incmap
