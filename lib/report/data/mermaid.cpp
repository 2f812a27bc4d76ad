#include "report/data/mermaid.h"

#include "report/data/graphformats.h"
#include "report/projectwords.h"

#include <set>

namespace incmap {
namespace {

constexpr std::size_t mostChangedFolders = 8;
constexpr std::size_t mostChangedArrows = 12;

std::set<int> changedBoxesOf(const Folds &folds, const std::vector<int> &changedIncludes)
{
    std::set<int> boxes;
    for (int item = FolderTree::root + 1; item < folds.tree().size();
         item = folds.isOpen(item) ? item + 1 : folds.tree()[item].end) {
        if (!folds.isOpen(item) && folds.tree()[item].changeCount() > 0)
            boxes.insert(item);
    }
    for (const IncludeBundle &bundle : folds.bundleByBoxes(changedIncludes))
        boxes.insert({bundle.from, bundle.to});
    return boxes;
}

/// Opens folders of folders, those with most changes first, while the picture stays small.
std::set<int> openWhileSmall(Folds &folds, const std::vector<int> &changedIncludes)
{
    const FolderTree &tree = folds.tree();
    std::set<int> boxes = changedBoxesOf(folds, changedIncludes);
    for (std::set<int> tried; boxes.size() < mostChangedFolders;) {
        int best = -1;
        for (const int box : boxes) {
            const bool holdsFolders = !std::ranges::all_of(
                tree[box].children, [&tree](int child) { return tree[child].isFile(); });
            if (holdsFolders && !tried.contains(box)
                && (best < 0 || tree[box].changeCount() > tree[best].changeCount()))
                best = box;
        }
        if (best < 0)
            break;
        tried.insert(best);
        folds.setOpen(best, true);
        if (std::set<int> more = changedBoxesOf(folds, changedIncludes);
            more.size() <= mostChangedFolders)
            boxes = std::move(more);
        else
            folds.setOpen(best, false);
    }
    return boxes;
}

} // namespace

QString changedFoldersMermaid(const AnalyzedProject &project)
{
    const FolderTree &tree = project.tree;
    Folds folds(project.marked, tree, {});
    std::vector<int> changed = folds.includes();
    std::erase_if(changed, [&project](int include) {
        return project.marked.includes[include].mark == Mark::None;
    });
    const std::set<int> all = openWhileSmall(folds, changed);
    std::vector<int> boxes(all.begin(), all.end());
    std::ranges::stable_sort(boxes, std::greater(),
                             [&tree](int box) { return tree[box].changeCount(); });
    boxes.resize(std::min(boxes.size(), mostChangedFolders));
    std::ranges::sort(boxes);
    if (boxes.size() < 2)
        return {};

    const auto idOf = [&boxes](int box) {
        return QStringLiteral("f%1").arg(std::ranges::find(boxes, box) - boxes.begin());
    };
    QString text = QStringLiteral("flowchart TD\n");
    for (const int box : boxes) {
        const FolderTree::Item &item = tree[box];
        const QString counts =
            gainsText(item.added, item.removed)
            + (item.edited > 0 ? QStringLiteral(" ~%1").arg(item.edited) : QString());
        text +=
            QStringLiteral("  %1[%2]\n")
                .arg(idOf(box),
                     mermaidString((pathOfItem(tree, box).right(80) + u' ' + counts).simplified()));
    }
    QString styles;
    int links = 0;
    const auto isNewlyAgainst = [](const IncludeBundle &bundle) { return bundle.against > 0; };
    std::vector<IncludeBundle> bundles = folds.bundleByBoxes(changed);
    std::erase_if(bundles, [&boxes](const IncludeBundle &bundle) {
        return !std::ranges::binary_search(boxes, bundle.from)
               || !std::ranges::binary_search(boxes, bundle.to);
    });
    std::ranges::stable_sort(bundles, std::greater(), [&](const IncludeBundle &bundle) {
        return std::pair(isNewlyAgainst(bundle), bundle.includes.size());
    });
    bundles.resize(std::min(bundles.size(), mostChangedArrows));
    for (const IncludeBundle &bundle : bundles) {
        text += QStringLiteral("  %1 %2|%3| %4\n")
                    .arg(idOf(bundle.from), QLatin1String(bundle.certain ? "-->" : "-.->"),
                         mermaidString(gainsText(bundle.added, bundle.removed)), idOf(bundle.to));
        if (isNewlyAgainst(bundle))
            styles += QStringLiteral("  linkStyle %1 stroke:#c21f2c\n").arg(links);
        ++links;
    }
    return text + styles;
}

} // namespace incmap
