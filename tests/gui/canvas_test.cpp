#include "base/limits.h"
#include "gui/windowtest.h"

#include "gui/canvas/minimap.h"

#include <QClipboard>
#include <QSpinBox>
#include <QToolTip>

#include <numbers>

namespace incmap::test {

using testing::ElementsAre;

class OnCanvas : public WindowTest
{
protected:
    void openOriginalDiamond()
    {
        openDiamond();
        press("Ctrl+1");
    }

    void openDiamond()
    {
        open({folder.write("top_8h__incl.map",
                           drawnMap({"top.h left.h", "top.h right.h", "left.h base.h",
                                     "right.h base.h", "base.h <vector>", "right.h extra.h"}))});
    }
};

TEST_F(OnCanvas, SelectingLightsTheChainAndItsIncludesAndDimsTheRest)
{
    openOriginalDiamond();
    press("F9");
    EXPECT_EQ(canvas().graphLayout()->layout, Layout::Original);
    EXPECT_EQ(view().diagramScene()->restingArrows().size(), 6U);
    clickBox("base.h");
    EXPECT_THAT(boxesWhere(&BoxState::lit),
                ElementsAre("?", "base.h", "left.h", "right.h", "top.h"));
    EXPECT_THAT(boxesWhere(&BoxState::dimmed), ElementsAre("extra.h"));
    EXPECT_EQ(view().diagramScene()->strongArrows().size(), 4U);
    EXPECT_EQ(find<RowView>("headers")->currentRow()->cells[0], "base.h");
    press("Esc");
    EXPECT_THAT(boxesWhere(&BoxState::dimmed), ElementsAre());
}

TEST_F(OnCanvas, RootLinkedAndUnlinkedBoxesLookDifferent)
{
    openOriginalDiamond();
    const QImage image = view().viewport()->grab().toImage();
    const auto fillOf = [&](const QString &name) {
        return image.pixelColor(pointOf(name) + QPoint(-42, 0));
    };
    EXPECT_EQ(fillOf("top.h"), Theme::light().rootFill);
    EXPECT_EQ(fillOf("left.h"), Theme::light().canvas);
    EXPECT_EQ(fillOf("Node000005"), Theme::light().unlinkedFill);
}

TEST_F(OnCanvas, TheTreeSelectsOnTheCanvas)
{
    openDiamond();
    press("F9");
    clickRow("headers", "right.h");
    EXPECT_THAT(boxesWhere(&BoxState::selected), ElementsAre("right.h"));
}

TEST_F(OnCanvas, ZoomsAtThePointerPansAndFits)
{
    openOriginalDiamond();
    const QPoint at = pointOf("extra.h");
    turnWheel(at, 3);
    EXPECT_NEAR(view().zoom(), 1.953, 0.001);
    EXPECT_LE((pointOf("extra.h") - at).manhattanLength(), 2);
    dragOnCanvas(at, at + QPoint(-60, 40));
    EXPECT_LE((pointOf("extra.h") - at - QPoint(-60, 40)).manhattanLength(), 3);
    EXPECT_EQ(selected(), "") << "a drag is no click";
    press("Ctrl+0");
    EXPECT_THAT(statusText(), Says("100%"));
    turnWheel(at, 9);
    press("Ctrl+9");
    EXPECT_EQ(pointOf("extra.h"), at);
}

TEST_F(OnCanvas, TheMinimapShowsWhenNeededAndMovesTheView)
{
    openDiamond();
    EXPECT_FALSE(view().findChild<Minimap *>()->isVisible());
    turnWheel(pointOf("top.h"), 8);
    ASSERT_FALSE(view().visibleRect().intersects(box("Node000005").rect()));
    auto *minimap = find<Minimap>();
    QTest::mouseClick(minimap, Qt::LeftButton, {}, {20, minimap->height() - 10});
    EXPECT_TRUE(view().visibleRect().intersects(box("Node000005").rect()));
    choose("minimap");
    EXPECT_FALSE(minimap->isVisible());
}

TEST_F(OnCanvas, ArrowKeysFollowEdgesAndRows)
{
    openOriginalDiamond();
    QStringList visited;
    for (const char *key : {"Down", "Down", "Right", "Down", "Left", "Up", "Home"}) {
        press(key);
        visited.append(selected());
    }
    EXPECT_THAT(visited,
                ElementsAre("top.h", "left.h", "right.h", "extra.h", "base.h", "left.h", "top.h"));
}

TEST_F(OnCanvas, SearchFindsAsYouTypeAndStepsOn)
{
    open({samplePath("2.0/Tern_8hpp__incl.map")});
    press("Ctrl+F");
    type("rout");
    EXPECT_EQ(selected(), "Route.hpp");
    EXPECT_THAT(boxesWhere(&BoxState::found),
                testing::IsSupersetOf({"Router.hpp", "route/Options.hpp"}));
    press("F3");
    EXPECT_EQ(selected(), "Router.hpp");
    press("Shift+F3");
    EXPECT_EQ(selected(), "Route.hpp");
    press("Esc");
    EXPECT_THAT(boxesWhere(&BoxState::found), ElementsAre());
    EXPECT_TRUE(view().hasFocus());
}

TEST_F(OnCanvas, ASearchThatFindsNothingLeavesTheSelectionAsItWas)
{
    openDiamond();
    clickBox("base.h");
    press("Ctrl+F");
    type("rigid");
    press("Return");
    EXPECT_EQ(selected(), "base.h");
    EXPECT_THAT(rowsOf("results"), ElementsAre());
}

TEST_F(OnCanvas, TheWheelScrollsBandsThatAreLongerThanTheScreen)
{
    QStringList chain;
    for (int i = 0; i < 80; ++i)
        chain.append(QString("h%1.h h%2.h").arg(i).arg(i + 1));
    open({folder.write("h0_8h__incl.map", drawnMap(chain))});
    const QPoint before = pointOf("h9.h");
    turnWheel(before, -1);
    EXPECT_EQ(pointOf("h9.h"), before - QPoint(0, 120));
}

TEST_F(OnCanvas, FoundBoxesStayVisibleFarOut)
{
    openDiamond();
    press("Ctrl+F");
    type("t.h");
    turnWheel(pointOf("top.h"), -20);
    ASSERT_LT(box("right.h").rect().height() * view().zoom(), 6);
    EXPECT_EQ(view().viewport()->grab().toImage().pixelColor(pointOf("right.h") + QPoint(0, 4)),
              Theme::light().found);
}

TEST_F(OnCanvas, ABridgeOverALikelyIncludeIsDashed)
{
    // With no ids, only the rows suggest the includes.
    open({folder.write("top_8h__incl.map", R"(<map>
<area href="$mid_8h.html" coords="5,80,105,107"/>
<area href="$low_8h.html" coords="5,155,105,182"/></map>)")});
    clickToolButton("filter");
    type("mid");
    std::vector<Qt::PenStyle> styles;
    for (const Diagram::Arrow &stroke : view().diagramScene()->restingArrows()) {
        if (stroke.isBridge)
            styles.push_back(stroke.style);
    }
    EXPECT_THAT(styles, ElementsAre(Qt::DashLine));
}

TEST_F(OnCanvas, FiltersHideBoxesAndBridgeTheChainsThroughThem)
{
    openDiamond();
    clickToolButton("filter");
    type("left* ba?e");
    EXPECT_THAT(boxesWhere(), ElementsAre("?", "extra.h", "right.h", "top.h"));
    EXPECT_EQ(
        std::ranges::count(view().diagramScene()->restingArrows(), true, &Diagram::Arrow::isBridge),
        2);
    EXPECT_THAT(find<Legend>()->keys().texts(), testing::Contains("through hidden boxes"));
    click(find("hideUnlinked"));
    EXPECT_THAT(boxesWhere(), ElementsAre("extra.h", "right.h", "top.h"));
    QTest::keyClick(find("depth"), Qt::Key_Up);
    settle();
    EXPECT_THAT(boxesWhere(), ElementsAre("right.h", "top.h"));
    EXPECT_THAT(statusText(), Says("4 hidden"));
    clickToolButton("filter");
    EXPECT_EQ(boxesWhere().size(), 6);
}

TEST_F(OnCanvas, BoxesGlideToTheCompactLayoutWhichDrawsFewEdges)
{
    openDiamond();
    const QPoint before = pointOf("extra.h");
    std::optional<QPoint> start;
    QObject::connect(&canvas(), &Canvas::arranged, &canvas(), [&] {
        if (view().isAnimating())
            start = pointOf("extra.h");
    });
    clickToolButton("compact");
    ASSERT_TRUE(start);
    EXPECT_LE((*start - before).manhattanLength(), 2);
    EXPECT_GT((pointOf("extra.h") - before).manhattanLength(), 50);
    EXPECT_TRUE(view().diagramScene()->restingArrows().empty());

    QMouseEvent hover(QEvent::MouseMove, pointOf("base.h"), {}, Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(view().viewport(), &hover);
    EXPECT_EQ(view().diagramScene()->strongArrows().size(), 3U);
}

TEST_F(OnCanvas, FocusShowsANeighbourhoodAndFollowsTheSelection)
{
    openDiamond();
    clickBox("left.h");
    clickToolButton("focus");
    EXPECT_THAT(boxesWhere(), ElementsAre("base.h", "left.h", "top.h"));
    EXPECT_LT(box("left.h").rect().bottom(), box("base.h").rect().top());
    press("F9");
    clickRow("headers", "right.h");
    EXPECT_THAT(boxesWhere(), ElementsAre("base.h", "extra.h", "right.h", "top.h"));
}

TEST_F(OnCanvas, AFolderKeepsItsColourFromOneGraphToTheNext)
{
    open({samplePath("2.0/Tern_8hpp__incl.map")});
    const QColor util = box("Log.hpp").look().fill;
    EXPECT_EQ(box("Check.hpp").look().fill, util);
    EXPECT_NE(box("LatLon.hpp").look().fill, util);
    EXPECT_THAT(find<Legend>()->keys().texts(), testing::Contains("include/tern/geo/"));
    doubleClickBox("LatLon.hpp");
    EXPECT_EQ(box("Log.hpp").look().fill, util);
    press("Ctrl+Shift+D");
    EXPECT_EQ(box("Log.hpp").look().fill, Theme::light().canvas);
}

TEST_F(OnCanvas, TheOriginalSvgLiesUnderTheBoxes)
{
    open({samplePath("2.0/Check_8hpp__incl.map")});
    press("Ctrl+1");
    press("Ctrl+Shift+P");
    const Underlay &underlay = canvas().graphLayout()->underlay;
    EXPECT_EQ(underlay.warning, "");
    // Doxygen fills the root grey, and nothing else.
    const QRectF root = box("Check.hpp").rect();
    const QImage edge = underlay.drawPart({root.left() - 4, root.center().y(), 8, 1}, {8, 1});
    EXPECT_EQ(edge.pixelColor(0, 0), QColor(Qt::white));
    EXPECT_EQ(edge.pixelColor(7, 0), QColor(0xbfbfbf));
}

TEST_F(OnCanvas, APictureThatDoesNotFitOrIsMissingGetsAWarning)
{
    openDiamond();
    press("Ctrl+1");
    press("Ctrl+Shift+P");
    EXPECT_EQ(canvas().graphLayout()->note, "No picture lies beside this map.");
    for (const auto &[height, warning] :
         {std::pair(262, ""),
          std::pair(120, "The picture does not fit this map: one of them is out of date.")}) {
        QImage picture(230, height, QImage::Format_RGB32);
        picture.fill(Qt::white);
        picture.save(folder.path("top_8h__incl.png"));
        press("F5");
        EXPECT_EQ(canvas().graphLayout()->underlay.rect, QRectF(picture.rect()));
        EXPECT_EQ(canvas().graphLayout()->note, warning);
    }
}

TEST_F(OnCanvas, AnSvgCannotShowAFileFromElsewhere)
{
    QImage secret(50, 50, QImage::Format_RGB32);
    secret.fill(Qt::green);
    secret.save(folder.path("secret.png"));
    folder.write("docs/Check_8hpp__incl.svg",
                 readFile(samplePath("2.0/Check_8hpp__incl.svg"))
                     .replace("<!-- Node2 -->",
                              "<image x=\"0\" y=\"-200\" width=\"400\" height=\"200\" xlink:href=\""
                                  + folder.path("secret.png").toUtf8() + "\"/>"));
    open({folder.write("docs/Check_8hpp__incl.map",
                       readFile(samplePath("2.0/Check_8hpp__incl.map")))});
    press("Ctrl+1");
    press("Ctrl+Shift+P");
    EXPECT_THAT(canvas().graphLayout()->underlay.shapes,
                testing::AllOf(Says("polygon"), testing::Not(Says("secret"))));
}

TEST_F(OnCanvas, APolygonOfVeryManyPointsIsDrawnWithFewerAndKeepsItsShape)
{
    constexpr int points = 10 * limits::drawnCorners;
    QByteArrayList coordinates;
    for (int i = 0; i < points; ++i) {
        const double angle = 2 * std::numbers::pi * i / points;
        coordinates << QByteArray::number(300 + qRound(200 * std::cos(angle)))
                    << QByteArray::number(300 + qRound(200 * std::sin(angle)));
    }
    open({folder.write("disc.map",
                       "<map name=\"m\"><area shape=\"poly\" href=\"disc.html\" coords=\""
                           + coordinates.join(',') + "\"></map>")});
    press("Ctrl+1");
    const QPainterPath outline = view().diagramScene()->boxItems()[0]->shape();
    EXPECT_LE(outline.elementCount(), limits::drawnCorners);
    EXPECT_TRUE(outline.contains(QPointF(70, 70)));
    EXPECT_FALSE(outline.contains(QPointF(50, 50)));
}

TEST_F(OnCanvas, TooltipsKeepMarkupFromAFileAsText)
{
    open({folder.write("a_8h__incl.map",
                       drawnMap({"a.h b.h"})
                           .replace("html\" title=\" \"", "html\" title=\"&lt;img src=x&gt;\""))});
    QHelpEvent help(QEvent::ToolTip, pointOf("b.h"),
                    view().viewport()->mapToGlobal(pointOf("b.h")));
    QApplication::sendEvent(view().viewport(), &help);
    EXPECT_EQ(QToolTip::text(), "<qt><nobr>b.h</nobr><br>&lt;img src=x&gt;");
    QToolTip::hideText();
}

TEST_F(OnCanvas, TheContextMenuCopiesAndShowsIncluders)
{
    open({samplePath("2.0/Check_8hpp__incl.map")});
    const auto pick = [this](const QString &text) {
        QContextMenuEvent request(QContextMenuEvent::Mouse, pointOf("Log.hpp"), {200, 200});
        QApplication::sendEvent(view().viewport(), &request);
        auto *menu = find<QMenu>("nodeMenu");
        for (QAction *action : menu->actions()) {
            if (action->iconText() == text)
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
        settle();
    };
    pick("Copy Name");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "Log.hpp");
    pick("Copy Path");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "include/tern/util/Log.hpp");
    pick("Draw What Includes It");
    EXPECT_EQ(document().analyzed()->graph().file, "Log_8hpp__dep__incl.map");
}

TEST_F(OnCanvas, EveryBoxOfTheRealSamplesIsLegibleOnTheFirstScreen)
{
    SKIP_WITHOUT_SHARED_DATA();
    for (const char *name :
         {"_graph_8cpp__incl.map", "_ref_backend_8cpp__incl.map", "_shape_layer_8cpp__incl.map"}) {
        open({sharedPath("samples") + '/' + name});
        EXPECT_GE(view().zoom() * boxFont().pixelSize(), 9.5) << name;
        for (const BoxItem *item : nodeItems()) {
            // The strip counts those that have no name.
            EXPECT_TRUE(item->label() == "?"
                            ? !item->isVisible()
                            : item->isVisible() && view().visibleRect().contains(item->rect())
                                  && item->labelFits())
                << qPrintable(item->label());
        }
        press("Ctrl+W");
    }
}

} // namespace incmap::test
