#include "gui/project/counttexts.h"

#include "base/tr.h"
#include "gui/look/theme.h"
#include "report/graphwords.h"
#include "report/projectwords.h"

#include <QLocale>

namespace incmap {
namespace {

int filesShownOf(const FolderTree::Item &item, std::optional<Side> side)
{
    return item.fileCounts[side.value_or(item.mark() == Mark::Removed ? Before : After)];
}

void addChanges(TextLine &line, int added, int removed, std::optional<Side> side)
{
    if (added > 0 && side != Before)
        line.push_back({u'+' + QLocale().toString(added), Mark::Added});
    if (removed > 0 && side != After)
        line.push_back({u'−' + QLocale().toString(removed), Mark::Removed});
}

bool isOneLine(const FolderTree &tree, int item)
{
    return isOneOfMany(tree, item)
           || (tree.standsAside(item) && tree[item].parent != FolderTree::root);
}

/// `textsOf` gives an item's name and its counts.
OverviewRuler rulerOfBoxes(const FolderTree &tree,
                           const std::function<std::pair<QString, TextLine>(int)> &textsOf)
{
    const auto widthsOf = [&tree, textsOf](int item) {
        const auto [name, counts] = textsOf(item);
        return tree[item].isFile()
                   ? std::pair(std::ceil(QFontMetricsF(boxFont()).horizontalAdvance(name)), 0.0)
                   : std::pair(std::ceil(QFontMetricsF(rootFont()).horizontalAdvance(name)),
                               widthOfCounts(counts));
    };
    const auto box = [&tree, widthsOf](int item) {
        constexpr double folderHeight = 40;
        const auto [name, counts] = widthsOf(item);
        if (tree[item].isFile())
            return QSizeF(name + 2 * boxPadding, boxHeight);
        return isOneLine(tree, item)
                   ? QSizeF(folderTextInset + name + countGap + counts + boxPadding,
                            oneLineFolderHeight)
                   : QSizeF(folderTextInset + std::max(name, counts) + 12, folderHeight);
    };
    const auto heading = [widthsOf](int item) {
        const auto [name, counts] = widthsOf(item);
        return QSizeF(folderTextInset + name + 10 + counts + 20, folderHeading);
    };
    return {box, heading, {}};
}

} // namespace

TextLine countsOfItem(const FolderTree::Item &item, std::optional<Side> side)
{
    TextLine line{{Tr::tr("%Ln file(s)", nullptr, filesShownOf(item, side))}};
    addChanges(line, item.added, item.removed, side);
    if (item.edited > 0)
        line.push_back({u'~' + QLocale().toString(item.edited), Mark::Edited});
    if (item.moved > 0 && side != Before)
        line.push_back({Tr::tr("%Ln moved", nullptr, item.moved)});
    return line;
}

TextLine countsOfBox(const FolderTree &tree, int item, const FolderTree::Item &counts,
                     std::optional<Side> side)
{
    TextLine line = countsOfItem(counts, side);
    if (counts.upward > 0 && side != Before)
        line[0].text = upwardText(counts.upward);
    else if (!counts.isAlwaysOpen() && isOneLine(tree, item))
        line[0].text = QLocale().toString(filesShownOf(counts, side));
    return line;
}

TextLine countsOfBundle(const IncludeBundle &bundle, std::optional<Side> side)
{
    TextLine line;
    addChanges(line, bundle.added, bundle.removed, side);
    // An arrow that is all new, or all gone, needs its count only once.
    if (bundle.counts[Before] > 0 && bundle.counts[After] > 0)
        line.insert(line.begin(), {QLocale().toString(bundle.counts[side.value_or(After)])});
    if (bundle.broken > 0)
        line.insert(line.begin(), {QStringLiteral("!")});
    return line;
}

QString markedLabelOfItem(const FolderTree &tree, int item)
{
    constexpr qsizetype longest = 60;
    const QString label =
        labelOfItem(tree, item) + QLatin1String(tree[item].broken > 0 ? " !" : "");
    return withMark(tree[item].mark(),
                    label.size() > longest ? u'…' + label.right(longest) : label);
}

bool isOnSide(const FolderTree::Item &item, std::optional<Side> side)
{
    return !side || item.fileCounts[*side] > 0;
}

OverviewRuler overviewRuler(const ProjectFrame &frame)
{
    OverviewRuler ruler = rulerOfBoxes(frame.tree, [&frame](int index) {
        const FolderTree::Item &item = frame.fullest[index];
        const bool mayBeMarked =
            item.isFile() ? item.changeCount() > 0
                          : std::max(item.added, item.removed) * 2 > item.fileCounts[After];
        return std::pair(
            withMark(mayBeMarked ? Mark::Added : Mark::None, markedLabelOfItem(frame.tree, index)),
            countsOfBox(frame.tree, index, item));
    });
    ruler.label = [](const IncludeBundle &) { return QSizeF(); };
    ruler.leavesRoomForLabels = true;
    return ruler;
}

OverviewRuler overviewRuler(const FolderTree &tree)
{
    OverviewRuler ruler = rulerOfBoxes(tree, [&tree](int item) {
        return std::pair(markedLabelOfItem(tree, item), countsOfBox(tree, item, tree[item]));
    });
    ruler.label = [&tree](const IncludeBundle &bundle) {
        // Between two files the colour of the arrow says it all.
        const bool isWanted =
            (bundle.hasChanges() || bundle.isAlarming())
            && (bundle.broken > 0 || !(tree[bundle.from].isFile() && tree[bundle.to].isFile()));
        return isWanted ? QSizeF(widthOfCounts(countsOfBundle(bundle)) + 16, 18) : QSizeF();
    };
    return ruler;
}

} // namespace incmap
