#include "diagram/overviewlayout.h"
#include "place/openedrelease.h"
#include "release/analyzedproject.h"
#include "support/geometry.h"
#include "support/twodocs.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <random>

namespace incmap::test {

namespace {

class WholeProject : public TwoDocs
{
protected:
    QJsonObject compare(const QString &before, const QString &after)
    {
        make(before, after, {.maps = MapForm::None, .pages = true});
        return diff({}, {"--format", "json"}).json();
    }
    static QStringList entriesOf(const QJsonValue &list, const QStringList &fields)
    {
        QStringList entries;
        for (const QJsonValue entry : list.toArray()) {
            QStringList values;
            for (const QString &field : fields)
                values << (entry[field].isArray()
                               ? entry[field].toVariant().toStringList().join(',')
                               : entry[field].toVariant().toString());
            entries << values.join(' ');
        }
        return entries;
    }
};

QSet<QString> pulledInBy(const Project &project, const QString &file)
{
    QSet<QString> seen{file};
    for (QStringList waiting{file}; !waiting.isEmpty();) {
        for (const QString &next : project.value(waiting.takeLast())) {
            if (!seen.contains(next))
                waiting << next;
            seen << next;
        }
    }
    return seen - QSet{file};
}

/// The definition, file by file.
QStringList effectsByBruteForce(const Project &before, const Project &after)
{
    const auto setOf = [](const QStringList &list) { return QSet(list.begin(), list.end()); };
    // What the starts are and lead to in any of the projects, without entering `barred`.
    const auto walk = [](const QSet<QString> &starts, const QList<Project> &projects,
                         const QSet<QString> &barred) {
        QSet<QString> seen = starts - barred;
        for (QStringList waiting = seen.values(); !waiting.isEmpty();) {
            const QString file = waiting.takeLast();
            for (const Project &project : projects) {
                for (const QString &next : project.value(file)) {
                    if (!seen.contains(next) && !barred.contains(next))
                        waiting << *seen.insert(next);
                }
            }
        }
        return seen;
    };
    QStringList effects;
    for (const QString &edited : after.keys()) {
        const QSet<QString> was = setOf(before.value(edited));
        const QSet<QString> is = setOf(after[edited]);
        if (!before.contains(edited) || was == is)
            continue;
        const QSet<QString> brought =
            walk(is - was, {after}, walk(is & was, {after}, {edited}) + QSet{edited});
        const QSet<QString> taken =
            walk(was - is, {before, after}, pulledInBy(after, edited) + QSet{edited});
        std::array<qsizetype, 3> sums{};
        for (const QString &file : after.keys()) {
            const QSet<QString> now = pulledInBy(after, file);
            const QSet<QString> then = pulledInBy(before, file);
            if (!before.contains(file) || (file != edited && !(now & then).contains(edited)))
                continue;
            const qsizetype gained = ((now - then) & brought).size();
            const qsizetype lost = ((then - now) & taken).size();
            sums = {sums[0] + gained, sums[1] + lost, sums[2] + int(gained + lost > 0)};
        }
        effects << QString("%1 %2 %3 %4").arg(edited).arg(sums[0]).arg(sums[1]).arg(sums[2]);
    }
    return effects;
}

TEST_F(WholeProject, TheEffectsOfEditsAgreeWithBruteForceWithCyclesToo)
{
    for (unsigned seed = 1; seed <= 6; ++seed) {
        const Project before = randomProject(seed, 40, seed % 2 == 0 ? 0.15 : 0);
        const Project after = mutated(before, seed, 8);
        const DocSettings settings{.maps = MapForm::None, .pages = true};
        const QString folder = m_folder.path(QString::number(seed));
        const QJsonObject json =
            cli({"diff", writeDocs(folder + "/a", before, settings),
                 writeDocs(folder + "/b", after, settings), "--format", "json"})
                .json();
        const QStringList expected = effectsByBruteForce(before, after);
        ASSERT_GT(expected.size(), 3);
        EXPECT_THAT(entriesOf(json["edits"], {"file", "gained", "lost", "files"}),
                    testing::UnorderedElementsAreArray(expected))
            << seed;
    }
}

TEST_F(WholeProject, ManyCopiesOfAProjectEachHaveItsEditsAndLosses)
{
    const Project before = randomProject(2, 30, 0.15);
    const Project after = mutated(before, 2, 14);
    // As often as each occurs, with the folder of its copy left out.
    const auto findingsIn = [&](int copies) {
        QStringList arguments{"diff", "--format", "json"};
        for (const Project *project : {&before, &after}) {
            Project all;
            for (int copy = 0; copy < copies; ++copy) {
                const QString prefix = QString("copy%1_").arg(copy);
                for (const auto &[file, includes] : project->asKeyValueRange()) {
                    QStringList &copied = all[prefix + file];
                    for (const QString &name : includes)
                        copied << (project->contains(name) ? prefix + name : name);
                }
            }
            const QString folder = QString("%1-%2").arg(copies).arg(arguments.size());
            for (const auto &[file, includes] : all.asKeyValueRange())
                m_folder.write(folder + '/' + QString(file).replace('/', '_'),
                               includes.isEmpty()
                                   ? ""
                                   : ("#include \""
                                      + includes.join("\"\n#include \"").replace('/', '_') + "\"\n")
                                         .toUtf8());
            arguments << m_folder.path(folder);
        }
        const QJsonObject json = cli(arguments).json();
        QMap<QString, int> counts;
        for (QString entry : entriesOf(json["edits"], {"file", "gained", "lost", "files"})
                                 + entriesOf(json["no_longer_provided"], {"file", "headers"})) {
            QStringList parts =
                entry.remove(QRegularExpression("copy\\d+_")).split(QRegularExpression("[ ,]"));
            parts.sort();
            ++counts[parts.join(' ')];
        }
        return counts;
    };
    constexpr int copies = 70;
    QMap<QString, int> expected = findingsIn(1);
    ASSERT_GT(expected.size(), 12);
    for (int &count : expected)
        count *= copies;
    EXPECT_EQ(findingsIn(copies), expected);
}

TEST_F(WholeProject, EditsAreRankedByTheirEffectAndNotByTheGraphsThatHoldThem)
{
    const QString rest = "big.h: x.h y.h z.h; x.h:; y.h:; z.h:; a.cpp: base.h map; b.cpp: base.h "
                         "map; c.cpp: base.h map rare.h;";
    const QJsonObject json =
        compare(rest + "base.h:; rare.h:", rest + "base.h: map; rare.h: big.h");
    EXPECT_THAT(entriesOf(json["edits"], {"file", "gained", "files"}),
                testing::ElementsAre("rare.h 8 2", "base.h 1 1"));
}

TEST_F(WholeProject, OnlyPublicHeadersCanBreakCodeAndEachLossHasItsCause)
{
    const QString rest = "include/api.h: include/util.h string; include/types.h: vector string; "
                         "src/own.h: include/util.h;";
    const QJsonObject json =
        compare(rest + "include/util.h: include/types.h", rest + "include/util.h:");
    EXPECT_THAT(entriesOf(json["no_longer_provided"], {"file", "headers", "certain"}),
                testing::ElementsAre("include/util.h string,vector,include/types.h true",
                                     "include/api.h vector,include/types.h true"));
    EXPECT_THAT(entriesOf(json["no_longer_provided"][1]["causes"], {"from", "to"}),
                testing::ElementsAre("include/util.h include/types.h"));
}

TEST_F(WholeProject, ALossIsOnlyLikelyWhileAnUnknownIncludeCouldMakeItGood)
{
    make("a.h: b.h c.h; b.h: map; c.h: set", "a.h: b.h; b.h: map; c.h: set");
    const QJsonObject json = diff({}, {"--format", "json"}).json();
    EXPECT_THAT(entriesOf(json["no_longer_provided"], {"file", "headers", "certain"}),
                testing::ElementsAre("a.h c.h false"));
    EXPECT_EQ(json["edits"][0]["exact"], false);
}

TEST_F(WholeProject, OfTwoEqualDirectionsTheNewOneIsAgainstTheLayering)
{
    for (const auto &[upper, lower] : {std::pair("a", "z"), std::pair("z", "a")}) {
        const QString rest =
            QString("%1/top.h: %2/low.h; %1/other.h:; %2/low.h:;").arg(upper, lower);
        QDir(m_folder.path()).removeRecursively();
        const QJsonObject json = compare(rest + lower + "/odd.h:",
                                         rest + QString("%2/odd.h: %1/other.h").arg(upper, lower));
        EXPECT_THAT(entriesOf(json["against_layering"], {"from"}),
                    testing::ElementsAre(QString(lower) + "/odd.h"));
    }
}

TEST_F(WholeProject, ARemovedOrMovedFolderIsOneLine)
{
    compare("m.cpp: net/a.h net/b.h; net/a.h: map; net/b.h: set; old/x.h:; old/y.h:",
            "m.cpp: io/a.h io/b.h; io/a.h: map; io/b.h: set");
    EXPECT_THAT(diff().out,
                Says("Removed\n  - old/ (2 files)\n\nMoved\n  io/: Moved from net (2 files)\n"));
}

TEST_F(WholeProject, MarkdownDrawsTheChangedFoldersWithNamesKeptAsText)
{
    compare("a[1]/x.h: b/y.h; b/y.h:; b/z.h:", "a[1]/x.h: b/y.h b/z.h; b/y.h:; b/z.h:");
    EXPECT_THAT(diff({}, {"--format", "markdown"}).out,
                Says("```mermaid\nflowchart TD\n  f0[\"a#91;1#93;/ #126;1\"]\n  f1[\"b/\"]\n  f0 "
                     "-->|\"+1\"| f1\n```"));
}

TEST_F(WholeProject, DocsThatStripTheFoldersFromNamesStillHaveThemInTheirListOfFiles)
{
    const QString docs = writeDocs(m_folder.path("docs"), projectOf("a.cpp: b.h; b.h: map; top.h:"),
                                   {.maps = MapForm::None, .pages = true});
    const auto row = [](const char *id, const char *href, const char *text) {
        return QString(
                   R"(<tr id="row_%1"><td class="entry"><a class="el" href="%2.html">%3</a></td></tr>)")
            .arg(id, href, text)
            .toUtf8();
    };
    const QByteArray folder = "dir_0563c64b6419df621072eece8607e717";
    m_folder.write("docs/files.html",
                   "<html><body><table>" + row("0_", folder, "lib") + row("0_0_", folder, "r&amp;d")
                       + row("0_0_0_", "b_8h", "b.h") + row("0_1_", "a_8cpp", "a.cpp")
                       + row("1_", "top_8h", "top.h") + "</table></body></html>");
    Progress progress;
    const AnalyzedProjectPtr project = analyzeProject(
        valueOf(loadRelease(valueOf(openPath(docs, {}, progress)).input, {}, progress)));
    QStringList paths;
    for (const MarkedProject::File &file : project->marked.files)
        paths << file.name + " at " + file.path;
    EXPECT_THAT(paths, testing::UnorderedElementsAre("a.cpp at lib/a.cpp", "b.h at lib/r&d/b.h",
                                                     "top.h at top.h"));
}

TEST_F(WholeProject, InAComparisonOnlyANewIncludeAgainstTheLayeringIsMarked)
{
    const QString both = "a/a.h: b/x.h b/y.h b/z.h; b/x.h: a/old.h; a/old.h:; b/z.h:; ";
    make(both + "b/y.h:", both + "b/y.h: a/old.h", {.maps = MapForm::None, .pages = true});
    Progress progress;
    const OpenedReleasePtr opened = valueOf(
        openRelease(std::make_shared<const Request>(Request{{oldPath(), newPath()}}), progress));
    QStringList red;
    for (const MarkedProject::Include &include : opened->project->marked.includes) {
        if (include.isAgainstLayering)
            red << opened->project->marked.files[include.from].path;
    }
    EXPECT_THAT(red, testing::ElementsAre("b/y.h"));
}

TEST_F(WholeProject, AFolderHasNotMovedIfPartOfItStays)
{
    compare("lib/a.h: map; lib/b.h: set; lib/c.h: list; m.cpp: lib/c.h",
            "core/a.h: map; core/b.h: set; lib/c.h: list; m.cpp: lib/c.h");
    EXPECT_THAT(QString(diff({}).out),
                testing::AllOf(Says("core/a.h"), testing::Not(Says("core/: moved"))));
}

MarkedProject randomFolders(unsigned seed)
{
    std::mt19937 random(seed);
    MarkedProject project;
    for (int file = 0; file < 70; ++file) {
        QString path;
        for (unsigned depth = random() % 4; depth > 0; --depth)
            path += QString("d%1/").arg(random() % 3);
        project.files.push_back({path + QString("f%1.h").arg(file), {noFile, file}});
        for (int i = 0; file > 0 && i < 2; ++i) {
            const auto other = int(random() % file);
            const bool isBack = random() % 8 == 0;
            project.includes.push_back({isBack ? other : file, isBack ? file : other,
                                        random() % 9 == 0 ? Mark::Added : Mark::None});
        }
    }
    return project;
}

TEST(OverviewLayout, NothingOverlapsAndNoArrowCrossesABoxOrALabel)
{
    for (unsigned seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        const MarkedProject project = randomFolders(seed);
        const FolderTree tree(project);
        FoldChoices choices;
        for (int item = 0; item < tree.size(); ++item) {
            if ((item + seed) % 3 != 0)
                choices.open << tree[item].path;
        }
        const Folds folds(project, tree, choices);
        const OverviewRuler ruler{
            [&](int item) { return QSizeF(60 + item % 50, tree[item].isFile() ? 22 : 40); },
            [](int) { return QSizeF(120, 30); },
            [](const IncludeBundle &bundle) {
                return bundle.hasChanges() || bundle.against > 0 ? QSizeF(40, 18) : QSizeF();
            }};
        const OverviewLayout layout = layOutOverview(folds, ruler, {1200, 800});

        std::vector<QRectF> solids;
        std::vector<int> closed;
        for (const OverviewLayout::Box &box : std::span(layout.boxes).subspan(1)) {
            ASSERT_TRUE(layout.boxOf(tree[box.item].parent)->rect.contains(box.rect));
            solids.push_back(box.isOpen
                                 ? QRectF(box.rect.topLeft() + QPointF(4, 4), QSizeF(100, 18))
                                 : box.rect);
            if (!box.isOpen)
                closed.push_back(box.item);
        }
        for (const OverviewLayout::Arrow &arrow : layout.arrows) {
            if (!arrow.label.isNull())
                solids.push_back(arrow.label);
        }
        const auto crossesAny = [&solids](const Points &curve, const QRectF &own) {
            return std::ranges::any_of(solids, [&](const QRectF &solid) {
                return solid != own && passesThrough(curve, solid);
            });
        };
        for (const QRectF &solid : solids)
            ASSERT_EQ(
                std::ranges::count_if(
                    solids, [&solid](const QRectF &other) { return other.intersects(solid); }),
                1);
        for (const OverviewLayout::Arrow &arrow : layout.arrows)
            ASSERT_FALSE(crossesAny(arrow.curve.points, arrow.label));
        for (std::size_t i = 0; i < closed.size(); ++i) {
            if (const int other = closed[(i * 7 + 3) % closed.size()]; other != closed[i]) {
                ASSERT_FALSE(crossesAny(layout.routeBetween(tree, closed[i], other), {}))
                    << closed[i] << " -> " << other;
            }
        }
    }
}

TEST(FolderTree, JoinsLoneFoldersAndGroupsManyLooseFiles)
{
    MarkedProject project;
    for (const char *path : {"/build/include/lib/a.h", "/build/src/sub/b.h", "/build/src/sub/b.h"})
        project.files.push_back({path});
    for (int i = 0; i < 9; ++i)
        project.files.push_back({QString("/build/src/f%1.cpp").arg(i)});
    const FolderTree tree(project);
    EXPECT_EQ(tree[tree.find("/build/include")].name, "include/lib");
    EXPECT_EQ(tree.shortPathOf(tree.itemOfFile(0)), "include/lib/a.h");
    EXPECT_EQ(tree[tree.itemOfFile(2)].name, "b.h (2)");
    EXPECT_EQ(tree[tree.find("/build/src")].children.size(), 2U);
    EXPECT_EQ(tree[tree[tree.itemOfFile(5)].parent].kind, FolderTree::Item::Kind::OwnFiles);
}

} // namespace

} // namespace incmap::test
