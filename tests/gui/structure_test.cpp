#include "gui/canvas/legend.h"
#include "gui/windowtest.h"
#include "support/geometry.h"
#include "support/simulator.h"

#include <QHeaderView>
#include <QTest>

namespace incmap::test {

using testing::Contains;
using testing::ElementsAre;

class InStructure : public WindowTest
{
protected:
    /// main.cpp includes all.h, which includes many parts, which all include base.h.
    static Project umbrella(int parts)
    {
        Project project = projectOf(
            "app/main.cpp: lib/all.h lib/base.h vector; lib/base.h: string map; lib/all.h:");
        for (int i = 0; i < parts; ++i) {
            const QString part = QString("lib/parts/some_long_part%1.h").arg(i, 3, 10, QChar('0'));
            project["lib/all.h"] << part;
            project[part] = QStringList{"lib/base.h"};
        }
        return project;
    }
    QString docsOf(const QString &name, const Project &project) const
    {
        return writeDocs(folder.path(name), project, {.maps = MapForm::None, .pages = true});
    }

    QStringList stackTexts() const
    {
        QStringList texts;
        for (const BoxItem *item : view().diagramScene()->boxItems()) {
            QStringList words{item->label()};
            for (const TextLine &line : item->box().counts) {
                for (const TextRun &run : line)
                    words << run.text;
            }
            words.removeAll(QString());
            if (item->box().form != Diagram::Box::Form::File)
                texts << words.join(", ");
        }
        return texts;
    }
    QRectF stackOnScreen(int index) const
    {
        return view().viewportTransform().mapRect(canvas().graphLayout()->stacks[index].rect);
    }
    void clickAt(QPointF point)
    {
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, point.toPoint());
        settle();
    }
    void expectNoStrokeCrossesABox() const
    {
        const DiagramScene &scene = *view().diagramScene();
        for (const auto *arrows : {&scene.restingArrows(), &scene.strongArrows()}) {
            for (const Diagram::Arrow &stroke : *arrows) {
                for (int node = 0; node < view().graphLayout()->graph().size(); ++node)
                    ASSERT_FALSE(
                        view().graphLayout()->holds(node)
                        && passesThrough(stroke.curve, view().graphLayout()->placeOf(node)));
            }
        }
    }
};

TEST_F(InStructure, ASmallGraphIsEnlargedAndHasEveryBoxAndArrow)
{
    openGraph({docsOf("docs", umbrella(2))}, "main.cpp");
    EXPECT_EQ(canvas().graphLayout()->layout, Layout::Structure);
    EXPECT_EQ(boxesWhere().size(), 8);
    EXPECT_EQ(view().diagramScene()->restingArrows().size(), 9U);
    EXPECT_GT(view().zoom(), 1.2);
}

TEST_F(InStructure, HidesImpliedArrowsUntilTheirBoxIsSelected)
{
    openGraph({docsOf("docs", umbrella(20))}, "main.cpp");
    EXPECT_THAT(stackTexts(), ElementsAre("20", "3 outside headers"));
    EXPECT_THAT(statusText(), Says("some arrows are left out"));
    EXPECT_THAT(boxesWhere(&BoxState::direct), ElementsAre("all.h", "base.h", "vector"));
    clickBox("base.h");
    EXPECT_EQ(view().diagramScene()->strongArrows().size(), 2U)
        << "from the root and from the stack";
    EXPECT_THAT(boxesWhere(&BoxState::lit), testing::IsSupersetOf({"map", "string", "main.cpp"}));
    expectNoStrokeCrossesABox();
}

TEST_F(InStructure, AStackThatDoesNotFitStartsClosedAndOpensUnderThePointer)
{
    openGraph({docsOf("docs", umbrella(400))}, "main.cpp");
    EXPECT_EQ(stackTexts().first(), "some_long_part000.h, 399 more");
    const QPointF at = stackOnScreen(0).center();
    bool wasAnimated = false;
    QObject::connect(&canvas(), &Canvas::arranged, &canvas(),
                     [&] { wasAnimated = view().isAnimating(); });
    clickAt(at);
    EXPECT_TRUE(wasAnimated);
    EXPECT_TRUE(stackOnScreen(0).contains(at));
    clickBox("some_long_part007.h");
    EXPECT_EQ(selected(), "some_long_part007.h");
    const QPointF gutter = stackOnScreen(0).topLeft() + QPointF(10, 14);
    clickAt(gutter);
    EXPECT_TRUE(stackOnScreen(0).contains(gutter));
    EXPECT_EQ(stackTexts().first(), "some_long_part000.h, 399 more");
}

TEST_F(InStructure, TheKeysAndTheSearchReachIntoClosedStacks)
{
    openGraph({docsOf("docs", umbrella(400))}, "main.cpp");
    for (const char *key : {"Home", "Down", "Down", "Right"})
        press(key);
    EXPECT_THAT(boxesWhere(&BoxState::selected), ElementsAre("some_long_part001.h"));
    press("Space");
    EXPECT_EQ(boxesWhere().size(), 3);
    press("Ctrl+F");
    type("part399");
    press("Return");
    EXPECT_THAT(boxesWhere(&BoxState::selected), ElementsAre("some_long_part399.h"));
    EXPECT_TRUE(view().visibleRect().contains(box("some_long_part399.h").rect()));
    press("Ctrl+F");
    type("vector");
    EXPECT_THAT(boxesWhere(&BoxState::selected), ElementsAre("vector"));
}

TEST_F(InStructure, ACycleIsClosedByOneRedArrowUpward)
{
    openGraph({docsOf("docs", projectOf("a.cpp: b.h; b.h: c.h; c.h: d.h; d.h: b.h"))}, "a.cpp");
    const std::vector<Diagram::Arrow> &strokes = view().diagramScene()->strongArrows();
    ASSERT_EQ(strokes.size(), 1U);
    EXPECT_EQ(strokes[0].ink.role, Ink::Role::Danger);
    EXPECT_GT(strokes[0].curve.first().y(), strokes[0].curve.last().y());
    EXPECT_THAT(find<Legend>()->keys().texts(), Contains("closes a cycle"));
}

TEST_F(InStructure, TheRedArrowIsTheIncludeThatDetailsNamesAndNoHeaderFloatsUp)
{
    // The fewest cuts are a → b alone, which is the only way to b.
    openGraph({writeDocs(folder.path("docs"),
                         projectOf("m.cpp: a.h; a.h: b.h; b.h: a.h c.h d.h; c.h: a.h; d.h: a.h"),
                         {.maps = MapForm::None, .pages = true})},
              "m.cpp");
    EXPECT_THAT(rowsOf("details"), Contains("To break it, cut 1 include | a.h → b.h"));
    QStringList red;
    const GraphLayout &shown = *canvas().graphLayout();
    for (std::size_t edge = 0; edge < shown.marked->edges.size(); ++edge) {
        if (const Edge &ends = shown.graph().edges[edge]; shown.marked->edges[edge].closesCycle)
            red << shown.graph().nodes[ends.parent].name + ' '
                       + shown.graph().nodes[ends.child].name;
    }
    EXPECT_THAT(red, ElementsAre("a.h b.h"));
    EXPECT_GT(box("b.h").rect().top(), box("a.h").rect().bottom());
}

TEST_F(InStructure, ResizingKeepsTheBoxesUntilFitIsAskedFor)
{
    openSampleGraph("Tern.hpp");
    const std::vector<QRectF> rects = canvas().graphLayout()->placement.rects;
    window->resize(800, 900);
    settle();
    EXPECT_EQ(canvas().graphLayout()->placement.rects, rects);
    press("Ctrl+9");
    EXPECT_NE(canvas().graphLayout()->placement.rects, rects);
    EXPECT_TRUE(view().visibleRect().contains(canvas().graphLayout()->bounds));
}

TEST_F(InStructure, SideBySideAChangeStaysJustUnderItsIncluder)
{
    SKIP_WITHOUT_SHARED_DATA();
    window->resize(1366, 768);
    open({sharedPath("samples") + "/transpose.patch"});
    press("Ctrl+6");
    EXPECT_LT(box("ScatterNdLayer.hpp").rect().top() - box("LayersFwd.hpp").rect().bottom(), 60);
}

TEST_F(InStructure, NoArrowCrossesABoxInAnyLayoutOfOursOrEitherDirection)
{
    const Project project = randomProject(5, 60, 0.2);
    open({docsOf("docs", project)});
    document().showFile({After, document().opened().cycles().at(0).files[0]}, GraphKind::Includes);
    for (const char *keys : {"Ctrl+T", "Ctrl+Shift+I", "Ctrl+2", "Ctrl+3"}) {
        settle();
        press(keys);
        for (const int node : {1, 4, 9}) {
            document().select(node);
            settle();
            EXPECT_FALSE(view().diagramScene()->strongArrows().empty());
            expectNoStrokeCrossesABox();
        }
    }
}

TEST_F(InStructure, WhatLeftThroughOneIncludeIsOneStackAndTheEditedFileHasTheMark)
{
    Project after = umbrella(30);
    after["app/main.cpp"] = QStringList{"lib/base.h", "string", "set"};
    openGraph({docsOf("old", umbrella(30)), docsOf("new", after)}, "main.cpp");
    EXPECT_THAT(boxesWhere(), ElementsAre("base.h", "~ main.cpp"));
    EXPECT_THAT(stackTexts(), ElementsAre("− all.h, 30 more",
                                          Says("+ set, − vector, 1 gained or lost an includer")));
    EXPECT_THAT(rowsOf("changes").mid(2, 3), ElementsAre("Edited files (1)", "main.cpp | app",
                                                         "− all.h | Takes away 31 headers"));
}

TEST_F(InStructure, BeforeBothAndAfterKeepEveryBoxInPlace)
{
    openGraph({samplePath("1.0"), samplePath("2.0")}, "Gpx.hpp");
    const std::vector<QRectF> both = canvas().graphLayout()->placement.rects;
    const QPoint root = pointOf("Gpx.hpp");
    for (const Side side : {Before, After}) {
        clickToolButton(side == Before ? "before" : "after");
        EXPECT_EQ(box("Xml.hpp").isVisible(), side == Before);
        EXPECT_EQ(pointOf("Gpx.hpp"), root);
        for (std::size_t node = 0; const BoxItem *item : nodeItems()) {
            EXPECT_TRUE(!item->isVisible() || item->rect() == both[node]);
            ++node;
        }
    }
}

TEST_F(InStructure, AGraphWithTheSameBoxesStillListsItsEdits)
{
    openGraph({docsOf("old", projectOf("a.cpp: b.h c.h; b.h: c.h; c.h: map")),
               docsOf("new", projectOf("a.cpp: b.h; b.h: c.h map; c.h: map"))},
              "a.cpp");
    EXPECT_THAT(boxesWhere(), ElementsAre("c.h", "map", "~ a.cpp", "~ b.h"));
    EXPECT_THAT(rowsOf("changes"), testing::IsSupersetOf({"Edited files (2)", "− c.h", "+ map"}));
}

TEST_F(InStructure, OneSearchFindsBoxesHereAndFilesElsewhere)
{
    openGraph({docsOf("docs", projectOf("a.cpp: net/log.h; net/log.h:; ui/logo.h: map"))}, "a.cpp");
    press("Ctrl+F");
    type("log");
    EXPECT_THAT(rowsOf("results"),
                ElementsAre("In this graph (1)", "log.h | net", "Other files (1)", "logo.h | ui"));
    EXPECT_EQ(selected(), "log.h");
    clickRow("results", "logo.h");
    EXPECT_EQ(rootName(), "ui/logo.h");
}

TEST_F(InStructure, ReleasesAndTabsAreNamedByWhatTellsThemApart)
{
    const QString old = docsOf("alpha/docs/html", umbrella(1));
    open({old});
    EXPECT_EQ(document().opened().title(), "alpha");
    open({old, docsOf("beta/docs/html", umbrella(2))});
    EXPECT_EQ(document().opened().title(), "alpha → beta");
    open({samplePath("1.0/Gpx_8hpp__incl.map")});
    open({samplePath("2.0/Gpx_8hpp__incl.map")});
    EXPECT_EQ(window->tabs()->tabText(2), "Gpx_8hpp__incl.map (1.0)");
}

TEST_F(InStructure, AtALaptopsSizeTheCanvasHasTwoThirdsOfTheWidthAndNoWordIsDisabled)
{
    window->resize(1366, 768);
    openGraph({samplePath("2.0")}, "Gpx.hpp");
    EXPECT_GE(view().width() * 3, 1366 * 2);
    for (const QToolButton *button : find("toolbar")->findChildren<QToolButton *>()) {
        if (button->isVisible()) {
            EXPECT_TRUE(button->isEnabled() || !button->icon().isNull())
                << qPrintable(button->text());
        }
    }
}

TEST_F(InStructure, ATableReturnsToItsTopWhenItIsSorted)
{
    openGraph({docsOf("docs", umbrella(200))}, "main.cpp");
    press("F9");
    auto *files = find<RowView>("files");
    for (const char *first : {"main.cpp | ", "base.h | "}) {
        files->scrollToBottom();
        QTest::mouseClick(files->header()->viewport(), Qt::LeftButton, {},
                          {files->header()->sectionPosition(2) + 15, 8});
        settle();
        EXPECT_TRUE(files->header()->isSortIndicatorShown());
        EXPECT_EQ(files->indexAt({20, 4}).row(), 0);
        EXPECT_THAT(rowsOf("files").first(), Says(first));
    }
}

} // namespace incmap::test
