#include "analysis/untangling.h"
#include "diagram/overviewlayout.h"
#include "report/projectwords.h"
#include "support/twodocs.h"

#include <random>

namespace incmap::test {
namespace {

using Kind = FolderTree::Item::Kind;

const OverviewRuler plainRuler{[](int) { return QSizeF(90, 24); },
                               [](int) { return QSizeF(120, 30); },
                               [](const IncludeBundle &) { return QSizeF(); }};

/// One file in each folder.
MarkedProject foldersIncluding(int count, const Digraph::Pairs &includes)
{
    MarkedProject project;
    for (int i = 0; i < count; ++i)
        project.files.push_back({QString("d%1/f.h").arg(i), {noFile, i}});
    for (const auto &[from, to] : includes)
        project.includes.push_back({from, to});
    return project;
}

TEST(FolderGroups, ThreeFoldersOnALoopAreATangleAndTwoAreNot)
{
    const MarkedProject project = foldersIncluding(
        6, {{0, 1}, {0, 1}, {1, 2}, {1, 2}, {2, 0}, {2, 3}, {3, 4}, {3, 4}, {4, 3}, {5, 0}});
    const FolderTree tree(project);
    const int tangle = tree.tangleOf(tree.find("d0"));
    ASSERT_GE(tangle, 0);
    EXPECT_EQ(labelOfItem(tree, tangle), "Tangle: d0, d1, d2");
    EXPECT_EQ(tree[tangle].upward, 1);
    EXPECT_EQ(tree.tangleOf(tree.find("d3")), -1);
    EXPECT_LT(tree.find("d5"), tangle);
    const std::vector<Untangling> ways = waysToUntangle(project, tree, tangle);
    ASSERT_EQ(ways.size(), 1U);
    EXPECT_EQ(ways[0].includes, std::vector{4});
    EXPECT_EQ(ways[0].freed.size(), 3U);
}

TEST(FolderGroups, AHugeFlatFolderStartsAsAFewRangesOfNames)
{
    MarkedProject project;
    for (int i = 0; i < 20'000; ++i) {
        project.files.push_back({QString("src/f%1.h").arg(i, 5, 10, QChar('0')), {noFile, i}});
        project.includes.push_back({i, (i * 7 + 1) % 20'000});
    }
    const FolderTree tree(project);
    const QSet<QString> open = foldersToOpen({project, tree, {}}, plainRuler, {1200, 800});
    const OverviewLayout layout = layOutOverview({project, tree, {open}}, plainRuler, {1200, 800});
    EXPECT_LE(layout.boxes.size(), 61U);
    EXPECT_EQ(labelOfItem(tree, layout.boxes[1].item), "f00000.h … f01999.h");
}

TEST(FolderGroups, TheTestsOfAFolderAreOneBoxAndDoNotSpeakForIt)
{
    MarkedProject project = foldersIncluding(2, {});
    for (int i = 0; i < 5; ++i) {
        project.files.push_back({.path = QString("d0/t%1_test.cc").arg(i),
                                 .ids = {noFile, 2 + i},
                                 .isSetAside = true,
                                 .role = Role::Test});
        project.includes.push_back({2 + i, 1});
    }
    const FolderTree tree(project);
    EXPECT_EQ(pathOfItem(tree, tree[tree.itemOfFile(2)].parent), "Tests in d0/");
    const Folds folds(project, tree, {});
    EXPECT_TRUE(folds.bundleByBoxes(folds.includes()).empty());
}

TEST(FolderGroups, DrawnArrowsLeadWhereverIncludesDoAndGroupsKeepTheLayering)
{
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const int size = 6 + int(seed);
        Digraph::Pairs includes;
        for (int i = 0; i < 2 * size; ++i) {
            const auto [low, high] = std::minmax({int(random() % size), int(random() % size)});
            if (low != high)
                includes.push_back(random() % 12 == 0 ? std::pair(high, low)
                                                      : std::pair(low, high));
        }
        const MarkedProject project = foldersIncluding(size, includes);
        const FolderTree tree(project);
        const std::vector<int> components = componentsOf(Digraph(size, includes));
        Digraph::Pairs drawn;
        for (const OverviewLayout::Arrow &arrow :
             layOutOverview({project, tree, {}}, plainRuler, {1200, 800}).arrows)
            drawn.emplace_back(arrow.bundle.from, arrow.bundle.to);
        const Digraph arrows(tree.size(), drawn);
        for (const MarkedProject::Include &include : project.includes) {
            if (tree.isAgainstLayering(include)) {
                EXPECT_EQ(components[include.from], components[include.to]);
            }
            const auto [from, to] =
                tree.siblingsAbove(tree.itemOfFile(include.from), tree.itemOfFile(include.to));
            if (tree[tree[from].parent].kind != Kind::Tangle) {
                EXPECT_THAT(arrows.reachable(from), testing::Contains(to));
            }
        }
    }
}

} // namespace
} // namespace incmap::test
