#include "edit/propertyedits.h"
#include "gui/editingfixture.h"
#include "support/simulator.h"

#include <QClipboard>
#include <QCompleter>
#include <QListWidget>
#include <QStandardPaths>

namespace incmap::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Editing, SelectsByClickAndRubberBand)
{
    edit(edgeAreaMap);
    clickAt(centreOf(1));
    EXPECT_THAT(selected(), ElementsAre(1));
    clickAt(centreOf(3), Qt::ShiftModifier);
    EXPECT_THAT(selected(), ElementsAre(1, 3));
    clickAt(centreOf(1), Qt::ControlModifier);
    EXPECT_THAT(selected(), ElementsAre(3));
    drag({230, 130}, {40, 70});
    EXPECT_THAT(selected(), ElementsAre(1, 2));
    press("Esc");
    EXPECT_THAT(selected(), IsEmpty());
    press("Down");
    EXPECT_THAT(selected(), ElementsAre(0));
    press("Ctrl+A");
    EXPECT_THAT(selected(), ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(steps(), 0);
}

TEST_F(Editing, ADragIsOneStepAndTakesItsEdgesAlong)
{
    edit(edgeAreaMap);
    drag(centreOf(3), centreOf(3) + QPointF(220, 30));
    EXPECT_EQ(coordinates(3), "225,185,305,212");
    EXPECT_FALSE(text().contains("48,107,48,141"));
    EXPECT_EQ(steps(), 1);
    const QByteArray moved = text();
    press("Ctrl+Z");
    EXPECT_EQ(text(), edgeAreaMap);
    press("Ctrl+Y");
    EXPECT_EQ(text(), moved);
}

TEST_F(Editing, ADragShowsAtOnceAndEscapeCancelsIt)
{
    edit(edgeAreaMap);
    const MarkedGraphPtr before = editor()->canvas()->graphLayout().marked;
    const QPoint to = onScreen(centreOf(3) + QPointF(220, 30));
    QTest::mousePress(viewport(), Qt::LeftButton, {}, onScreen(centreOf(3)));
    moveHeld(to);
    const auto shownAt = [this] {
        return editor()->canvas()->graphLayout().placement.rects[3].topLeft();
    };
    EXPECT_EQ(shownAt(), QPointF(225, 185));
    EXPECT_EQ(editor()->canvas()->graphLayout().marked, before) << "a drag analyses nothing";
    press("Esc");
    QTest::mouseRelease(viewport(), Qt::LeftButton, {}, to);
    EXPECT_EQ(shownAt(), QPointF(5, 155));
    EXPECT_EQ(steps(), 0);
}

TEST_F(Editing, DragsSnapToOtherBoxesAndStopAtThePicturesEdge)
{
    edit(orderOnlyMap);
    drag(centreOf(3), centreOf(3) + QPointF(102, 30));
    EXPECT_EQ(coordinates(3), "110,185,190,212");
    clickButton("snap");
    drag(centreOf(3), centreOf(3) + QPointF(3, 20));
    EXPECT_EQ(coordinates(3), "113,205,193,232");
    drag(centreOf(3), centreOf(3) - QPointF(150, 0));
    EXPECT_EQ(coordinates(3), "0,205,80,232");
}

TEST_F(Editing, HandlesResizeARectangle)
{
    edit(orderOnlyMap);
    clickAt(centreOf(2));
    drag({190, 107}, {230, 130});
    drag({110, 105}, {100, 140});
    EXPECT_EQ(text(), replacing(orderOnlyMap, "110,80,190,107", "100,80,230,130"));
}

TEST_F(Editing, ARunOfNudgesIsOneStep)
{
    edit(orderOnlyMap);
    clickAt(centreOf(2));
    press("Right");
    press("Shift+Down");
    EXPECT_EQ(text(), replacing(orderOnlyMap, "110,80,190,107", "111,90,191,117"));
    EXPECT_EQ(steps(), 1);
    press("Ctrl+Z");
    EXPECT_EQ(text(), orderOnlyMap);
}

TEST_F(Editing, CirclesAndPolygonsMoveAndAreDeleted)
{
    edit("<map name=m>\n<area shape=circle coords=50,50,30>\n"
         "<area shape=poly coords=200,20,300,20,250,140>\n</map>\n",
         "shapes.map");
    drag({50, 50}, {70, 200});
    drag({250, 50}, {270, 58});
    EXPECT_EQ(coordinates(0), "70,200,30");
    EXPECT_EQ(coordinates(1), "220,28,320,28,270,148");
    press("Del");
    EXPECT_EQ(text(), "<map name=m>\n<area shape=circle coords=70,200,30>\n</map>\n");
}

TEST_F(Editing, AnEndlessPolygonMovesThoughItsCoordinatesCannotBeTyped)
{
    edit("<map name=m>\n<area shape=poly coords=200,20,300,20"
             + QByteArray(",250,140").repeated(5000) + ">\n</map>\n",
         "shapes.map");
    drag({250, 50}, {270, 58});
    EXPECT_EQ(coordinates(0), "220,28,320,28" + QString(",270,148").repeated(5000));
    EXPECT_FALSE(part<QLineEdit>("coords")->isEnabled());
    EXPECT_TRUE(part<QLineEdit>("href")->isEnabled());
}

TEST_F(Editing, DrawsCutsPastesDuplicatesAndReorders)
{
    edit(orderOnlyMap);
    press("B");
    drag({300, 240}, {220, 210});
    EXPECT_EQ(coordinates(4), "220,210,300,240");
    EXPECT_THAT(selected(), ElementsAre(4));
    press("Ctrl+D");
    EXPECT_EQ(coordinates(5), "236,226,316,256");

    clickAt(centreOf(2));
    press("Ctrl+X");
    EXPECT_FALSE(text().contains("clay"));
    press("Ctrl+V");
    EXPECT_THAT(text(), Says("id=\"box3\" href=\"$clay_8h.html\" title=\" \" alt=\"\" "
                             "coords=\"110,80,190,107\""));
    press("Ctrl+[");
    EXPECT_THAT(selected(), ElementsAre(4));
    EXPECT_EQ(coordinates(4), "110,80,190,107");

    clickAt(centreOf(1));
    press("Ctrl+C");
    EXPECT_THAT(QApplication::clipboard()->text(), Says("href=\"$fire_8h.html\""));
    for (int step = 0; step < 5; ++step)
        press("Ctrl+Z");
    EXPECT_EQ(text(), orderOnlyMap);
}

TEST_F(Editing, TheContextMenuActsOnTheBoxUnderThePointer)
{
    edit(edgeAreaMap);
    const QPoint at = onScreen(centreOf(2));
    QContextMenuEvent request(QContextMenuEvent::Mouse, at, viewport()->mapToGlobal(at));
    QApplication::sendEvent(viewport(), &request);
    auto *menu = find<QMenu>();
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(window->findChild<QAction *>("delete")).center());
    EXPECT_EQ(map().boxCount(), 3);
    EXPECT_FALSE(text().contains("clay"));
}

TEST_F(Editing, DraggingBetweenBoxesAddsAndRemovesIncludes)
{
    edit(edgeAreaMap);
    press("I");
    drag(centreOf(2), centreOf(3));
    EXPECT_THAT(text(), Says("edge4_Node000004_Node000003"));
    drag(centreOf(2), centreOf(3));
    EXPECT_EQ(text(), edgeAreaMap);

    press("V");
    clickAt({45, 128});
    press("Del");
    EXPECT_EQ(storedIncludes(map()), (std::vector<BoxInclude>{{0, 1}, {0, 2}}));
}

TEST_F(Editing, SaysWhyALoneMapCannotStoreItsIncludes)
{
    edit(orderOnlyMap);
    press("I");
    drag(centreOf(2), centreOf(3));
    EXPECT_THAT(part<QLabel>("editHint")->text(), Says("docs folder"));
    EXPECT_FALSE(part<QPushButton>("storeIncludesButton")->isVisible());
    EXPECT_EQ(text(), orderOnlyMap);
}

TEST_F(Editing, OffersToStoreIncludesThatAreAllCertain)
{
    folder.write("kiln_8c__incl.dot", R"(digraph "kiln.c" {
        Node1 [label="kiln.c"];
        Node1 -> Node2;
        Node2 [label="fire.h",URL="$fire_8h.html"];
        Node2 -> Node3;
        Node3 [label="ash.h",URL="$ash_8h.html"];
        Node1 -> Node4;
        Node4 [label="clay.h",URL="$clay_8h.html"];
        })");
    edit(orderOnlyMap);
    press("I");
    ASSERT_TRUE(part<QPushButton>("storeIncludesButton")->isVisible());
    QTest::mouseClick(part<QPushButton>("storeIncludesButton"), Qt::LeftButton);
    drag(centreOf(2), centreOf(3));
    EXPECT_EQ(storedIncludes(map()), (std::vector<BoxInclude>{{0, 1}, {0, 2}, {1, 3}, {2, 3}}));
}

TEST_F(Editing, PropertiesApplyOnReturnAndRefuseBadValues)
{
    edit(orderOnlyMap);
    QTest::mouseDClick(viewport(), Qt::LeftButton, {}, onScreen(centreOf(2)));
    EXPECT_TRUE(part<QLineEdit>("href")->hasFocus());
    fill("title", "vibe & <b>");
    fill("alt", "Clay");
    fill("coords", "110,80,200,107");
    fill("mapName", "oven.c");
    const QByteArray expected =
        replacing(orderOnlyMap, "title=\" \" alt=\"\" coords=\"110,80,190",
                  "title=\"vibe &amp; &lt;b&gt;\" alt=\"Clay\" coords=\"110,80,200")
            .replace("kiln.c", "oven.c");
    EXPECT_EQ(text(), expected);

    fill("id", "node2");
    EXPECT_EQ(text(), expected);
    EXPECT_TRUE(part<QLineEdit>("id")->hasFocus());
    press("Esc");
    EXPECT_EQ(part<QLineEdit>("id")->text(), "node4");
}

TEST_F(Editing, TheLinkCompletesFromThePagesAndProblemsFollowEdits)
{
    for (const char *page : {"fire_8h.html", "ash_8h.html", "loam_8h.html"})
        folder.write(page, "<html></html>");
    edit(orderOnlyMap);
    auto *findings = part<QListWidget>("findings");
    ASSERT_EQ(findings->count(), 1);
    EXPECT_EQ(findings->item(0)->text(), "clay.h, line 4: dead link: $clay_8h.html");
    QTest::mouseClick(findings->viewport(), Qt::LeftButton, {},
                      findings->visualItemRect(findings->item(0)).center());
    EXPECT_THAT(selected(), ElementsAre(2));

    auto *href = part<QLineEdit>("href");
    href->setFocus();
    href->selectAll();
    QTest::keyClicks(href, "LOAM.h");
    QAbstractItemView *popup = href->completer()->popup();
    ASSERT_EQ(popup->model()->rowCount(), 1);
    QTest::keyClick(popup, Qt::Key_Down);
    QTest::keyClick(popup, Qt::Key_Return);
    settle();
    EXPECT_EQ(text(), replacing(orderOnlyMap, "clay", "loam"));
    EXPECT_EQ(findings->count(), 0);
}

TEST_F(Editing, AWholeFileNameRanksFirstAndStandsForItsLink)
{
    for (const char *page :
         {"fire_8h.html", "ash_8h.html", "dryloam_8h.html", "loam_8h.html", "loam_8h_source.html"})
        folder.write(page, "<html></html>");
    edit(orderOnlyMap);
    EXPECT_THAT(selected(), ElementsAre(2)) << "the editor opens on the dead link";
    auto *href = part<QLineEdit>("href");
    href->setFocus();
    href->selectAll();
    QTest::keyClicks(href, "loam.h");
    QAbstractItemView *popup = href->completer()->popup();
    EXPECT_EQ(popup->model()->index(0, 0).data(), "loam.h    $loam_8h.html");
    QTest::keyClick(popup, Qt::Key_Return);
    settle();
    EXPECT_EQ(text(), replacing(orderOnlyMap, "clay", "loam"));
}

TEST_F(Editing, ReplacesTextInLinksAsOneStep)
{
    edit(orderOnlyMap);
    answer([](QDialog *dialog) {
        QTest::keyClicks(dialog->findChild<QLineEdit *>("from"), ".html");
        QTest::keyClicks(dialog->findChild<QLineEdit *>("to"), ".xhtml");
        EXPECT_EQ(dialog->findChild<QListWidget *>()->count(), 3);
        clickButton(dialog, "accept");
    });
    press("Ctrl+H");
    EXPECT_EQ(text(), QByteArray(orderOnlyMap).replace(".html", ".xhtml"));
    EXPECT_EQ(steps(), 1);
}

TEST_F(Editing, LaysOutAgainAfterAWarning)
{
    if (QStandardPaths::findExecutable("dot").isEmpty())
        GTEST_SKIP() << "needs Graphviz";
    edit(edgeAreaMap);
    drag(centreOf(3), {300, 20});
    const QByteArray before = text();
    answer("layOut", "no longer match");
    clickButton("layOut");
    EXPECT_GT(map().box(3).bounds.top(), map().box(1).bounds.bottom());
    EXPECT_EQ(map().box(3).bounds.size(), QSizeF(80, 27));
    EXPECT_EQ(storedIncludes(map()).size(), 3U);
    press("Ctrl+Z");
    EXPECT_EQ(text(), before);
}

} // namespace
TEST_F(Editing, ANudgeDoesNotReadTheDocsAgain)
{
    editPath(samplePath("2.0/Check_8hpp__incl.map"));
    const std::shared_ptr<const DocsIndex> docs = editor()->canvas()->analysis()->docs;
    clickAt(centreOf(1));
    press("Right");
    EXPECT_EQ(editor()->canvas()->analysis()->docs, docs);
    EXPECT_TRUE(editor()->canvas()->analysis()->graph.hasAllEdges());
    press("Ctrl+Z");
}

TEST_F(Editing, AfterABoxIsAddedTheIncludesCanStillBeStored)
{
    editPath(writeDocs(folder.path("docs"), projectOf("a.c: b.h c.h; b.h: c.h map; c.h:"),
                       {.pages = true})
             + "/a_8c__incl.map");
    press("B");
    drag({300, 10}, {380, 40});
    ASSERT_EQ(map().boxCount(), 5);
    press("I");
    click(find("storeIncludesButton"));
    EXPECT_EQ(storedIncludes(map()).size(), 4U);
    drag(centreOf(0), centreOf(4));
    EXPECT_EQ(storedIncludes(map()).size(), 5U);
}

TEST_F(Editing, FindSelectsABoxAndTheMapCanBeExported)
{
    edit(edgeAreaMap);
    press("Ctrl+F");
    type("ash");
    press("Return");
    EXPECT_EQ(selected(), std::vector{3});
    answerWithFile(folder.path("map.svg"));
    press("Ctrl+Shift+E");
    ASSERT_TRUE(QTest::qWaitFor([this] { return QFileInfo::exists(folder.path("map.svg")); }));
    EXPECT_THAT(readFile(folder.path("map.svg")), Says(">ash.h<"));
}

} // namespace incmap::test
