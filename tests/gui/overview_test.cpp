#include "gui/windowtest.h"
#include "support/simulator.h"

#include <QClipboard>
#include <QScrollBar>
#include <QTest>

namespace incmap::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

class InOverview : public WindowTest
{
protected:
    void openStory() { open({samplePath("1.0"), samplePath("2.1")}); }
    /// Too large to start with its files on show: app and test use lib, and one header of lib uses
    /// app.
    void openLargeProject(int filesInLib = 90)
    {
        Project project =
            projectOf("app/main.cpp: app/app.h lib/core/h0.h; app/app.h: lib/core/h1.h "
                      "lib/net/net.h; lib/net/net.h: lib/core/h0.h;"
                      "lib/net/odd.h: app/app.h; test/t.cpp: lib/net/net.h; tools/tool.cpp: map");
        for (int i = 0; i < filesInLib; ++i)
            project[QString("lib/core/h%1.h").arg(i)] =
                i < 2 ? QStringList{"vector"} : QStringList{QString("lib/core/h%1.h").arg(i / 2)};
        open({writeDocs(folder.path("docs"), project, {.maps = MapForm::None, .pages = true})});
    }

    ProjectPane &pane() const { return *workspace().projectPane(); }
    OverviewView &overview() const { return *pane().overview(); }
    const ProjectLayout &layout() const
    {
        if (!pane().projectLayout())
            throw std::runtime_error("no picture of the project is on show");
        return *pane().projectLayout();
    }
    QString nameOf(int item) const { return layout().tree()[item].path; }
    QStringList closedBoxes() const
    {
        QStringList paths;
        for (const OverviewLayout::Box &box : layout().overview.boxes) {
            if (!box.isOpen)
                paths << nameOf(box.item);
        }
        paths.sort();
        return paths;
    }
    QStringList namesOf(const std::vector<OverviewLayout::Arrow> &arrows) const
    {
        QStringList names;
        for (const OverviewLayout::Arrow &arrow : arrows)
            names << nameOf(arrow.bundle.from) + " > " + nameOf(arrow.bundle.to);
        return names;
    }
    QStringList strongArrows() const
    {
        QStringList names;
        for (const Diagram::Arrow &arrow : overview().diagramScene()->strongArrows()) {
            const IncludeBundle &bundle = overview().emphasis().bundles[arrow.edge];
            names << nameOf(bundle.from) + " > " + nameOf(bundle.to);
        }
        return names;
    }
    QRectF rectOf(const QString &path) const
    {
        const OverviewLayout::Box *box = layout().overview.boxOf(layout().tree().find(path));
        if (!box)
            throw std::runtime_error("no box shows for " + path.toStdString());
        return overview().viewportTransform().mapRect(box->rect);
    }
    QPoint handleOf(const QString &path) const
    {
        return (rectOf(path).topLeft() + QPointF(36, 10)).toPoint();
    }
    void clickAt(QPoint point, QWidget *viewport = nullptr)
    {
        QTest::mouseClick(viewport ? viewport : overview().viewport(), Qt::LeftButton, {}, point);
        settle();
    }
    void doubleClick(const QString &path)
    {
        QTest::mouseDClick(overview().viewport(), Qt::LeftButton, {}, handleOf(path));
        settle();
    }
    QPoint cellOf(const QString &from, const QString &to) const
    {
        const IncludeMatrix &matrix = layout().matrix;
        return pane()
            .matrix()
            ->matrixPainter()
            ->rectOf({matrix.rowOf(layout().tree().find(from)),
                      matrix.columnOf(layout().tree().find(to))},
                     pane().matrix()->scroll())
            .center()
            .toPoint();
    }
    QString selectedPath() const { return document().place().selection.from; }
    QString text(const char *list) const { return rowsOf(list).join('\n'); }
};

TEST_F(InOverview, AReleaseOpensOnItsFoldersAndSaysWhatStandsOut)
{
    openLargeProject();
    EXPECT_THAT(closedBoxes(), ElementsAre("app", "lib/core", "lib/net", "test", "tools"));
    EXPECT_LT(rectOf("app").bottom(), rectOf("lib").top());
    EXPECT_THAT(text("details"),
                AllOf(Says("96 | files | 95 | includes among them"),
                      Says("Most included headers\nh1.h | 3 includers"),
                      Says("This release has no include cycle."), Says("Against the layering (1)"),
                      Says("odd.h → app.h | lib → app")));
}

TEST_F(InOverview, ATangleIsQuietUntilItIsSelectedAndThenSaysWhatToCut)
{
    Project project = projectOf("a/a.h: b/b.h b/x0.h; b/b.h: c/c.h c/x0.h; c/c.h: d/d.h d/x0.h;"
                                "d/d.h:; d/up.h: a/x0.h; test/t.cpp: a/a.h");
    for (int i = 0; i < 100; ++i)
        project[QString("%1/x%2.h").arg(QChar('a' + i % 4)).arg(i / 4)] = QStringList{"map"};
    open({writeDocs(folder.path("docs"), project, {.maps = MapForm::None, .pages = true})});
    EXPECT_THAT(namesOf(layout().overview.arrows), Not(Contains("d > a")));
    EXPECT_GT(rectOf("test").left(), rectOf("a").right());
    auto *legend = pane().findChild<Legend *>();
    EXPECT_THAT(legend->keys().texts(), ElementsAre(Says("point up"), "set aside", Says("left out"),
                                                    "See all in the matrix"));

    clickAt(handleOf(nameOf(layout().tree().tangleOf(layout().tree().find("a")))));
    EXPECT_THAT(strongArrows(), ElementsAre("d > a"));
    EXPECT_EQ(overview().diagramScene()->strongArrows()[0].ink.role, Ink::Role::Danger);
    EXPECT_THAT(text("details"), Says("Cut 1 include to free a, b, c and 1 more | up.h → a/x0.h"));

    clickRow("details", "Cut 1 include to free a, b, c and 1 more");
    EXPECT_THAT(text("changes"), Says("No longer in a tangle: a, b, c, d"));
    press("Ctrl+Z");
    for (int x = 0; x < legend->width() && document().place().view != ProjectView::Matrix; x += 40)
        clickAt({x, 12}, legend);
    EXPECT_EQ(document().place().view, ProjectView::Matrix);
}

TEST_F(InOverview, AFlatProjectShowsItsFilesAndALayoutAsksForAGraph)
{
    const QString docs = writeDocs(folder.path("docs"), projectOf("a.cpp: b.h; b.h: c.h; c.h: map"),
                                   {.pages = true});
    open({docs});
    EXPECT_THAT(closedBoxes(), ElementsAre("a.cpp", "b.h", "c.h"));
    window->tabs()->open({{docs}}, {.layout = Layout::Compact});
    settle();
    EXPECT_EQ(rootName(), "a.cpp");
}

TEST_F(InOverview, AFolderOpensInPlaceAndBackReturnsToTheSameFoldsAndPosition)
{
    openLargeProject();
    const QPoint at = handleOf("lib/net");
    doubleClick("lib/net");
    EXPECT_TRUE(rectOf("lib/net").contains(at));
    const QStringList boxes = closedBoxes();
    overview().zoomBySteps(1);
    const QRectF place = rectOf("lib/net/net.h");
    doubleClick("lib/net/net.h");
    EXPECT_EQ(rootName(), "lib/net/net.h");
    press("Alt+Left");
    EXPECT_EQ(closedBoxes(), boxes);
    EXPECT_EQ(rectOf("lib/net/net.h"), place);
    EXPECT_EQ(selectedPath(), "lib/net/net.h");
    clickAt((rectOf("lib/net").topLeft() + QPointF(14, 16)).toPoint());
    EXPECT_THAT(closedBoxes(), Contains("lib/net"));
}

TEST_F(InOverview, TheKeysReachAndOpenEveryFolder)
{
    openLargeProject();
    for (int step = 0; step < 8 && selectedPath() != "app"; ++step)
        press("Right");
    press("Return");
    EXPECT_THAT(closedBoxes(), IsSupersetOf({"app/main.cpp", "app/app.h"}));
    press("Down");
    EXPECT_EQ(selectedPath(), "app/main.cpp");
    press("Return");
    EXPECT_EQ(rootName(), "app/main.cpp");
}

TEST_F(InOverview, ASelectedBoxShowsItsRealArrowsAndAnArrowListsItsIncludes)
{
    openLargeProject();
    clickAt(handleOf("app"));
    EXPECT_THAT(strongArrows(),
                testing::UnorderedElementsAre("app > lib/core", "app > lib/net", "lib/net > app"));
    press("Esc");
    const auto red =
        std::ranges::find(layout().overview.arrows, 1,
                          [](const OverviewLayout::Arrow &arrow) { return arrow.bundle.against; });
    ASSERT_NE(red, layout().overview.arrows.end());
    clickAt(overview().mapFromScene(red->label.center()));
    EXPECT_THAT(text("details"),
                AllOf(Says("1 include from lib to app"), Says("Against the layering")));
    clickRow("details", "odd.h → app.h");
    EXPECT_EQ(rootName(), "lib/net/odd.h");
    EXPECT_EQ(selected(), "app.h");
}

TEST_F(InOverview, FoldersCanBeHiddenAndTheViewNarrowed)
{
    openLargeProject();
    clickAt(handleOf("tools"));
    clickRow("details", "Hide this");
    EXPECT_THAT(closedBoxes(), Not(Contains("tools")));
    clickAt(handleOf("test"));
    clickRow("details", "Show only this and its neighbours");
    EXPECT_THAT(closedBoxes(), ElementsAre("lib/net", "test"));
    click(find("showAllFolders"));
    EXPECT_EQ(closedBoxes().size(), 5);
}

TEST_F(InOverview, TheSearchAndThePathLeadToAFolder)
{
    openLargeProject();
    press("Ctrl+F");
    type("core");
    press("Return");
    EXPECT_EQ(selectedPath(), "lib/core");
    press("Ctrl+P");
    type("odd");
    press("Return");
    auto *path = find<QLabel>("path");
    const int x =
        path->contentsRect().left()
        + path->fontMetrics().horizontalAdvance(document().opened().title() + "  ›  lib  ›  n");
    clickAt({x, path->height() / 2}, path);
    EXPECT_TRUE(document().here().showsWholeRelease());
    EXPECT_EQ(selectedPath(), "lib/net");
}

TEST_F(InOverview, TheFirstScreenOfAComparisonTellsItsStory)
{
    openStory();
    EXPECT_THAT(
        text("changes"),
        AllOf(
            Says("32 | includes changed"),
            Says("source files\nCheck.hpp | +28.1% | now includes Log.hpp, so 6 files read 43,300 "
                 "more lines"),
            Says("private ones (1)\nRouter.hpp | now includes src/detail/Search.hpp"),
            Says("New cycles (1)\nRoute.hpp ↔ Router.hpp"),
            Says("+ Router.hpp → Search.hpp | include/tern → src"),
            Says(
                "Gpx.hpp | 2 public headers | dropped Xml.hpp, so it loses Strings.hpp, Xml.hpp")));
    EXPECT_EQ(layout().tree()[layout().tree().find("src/detail")].mark(), Mark::Added);
}

TEST_F(InOverview, AnEntryIsLitByOneClickAndShownInItsGraphByAnother)
{
    openStory();
    clickRow("changes", "Router.hpp");
    EXPECT_THAT(strongArrows(), ElementsAre(Says("> src/detail")));
    EXPECT_EQ(rowsOf("editedIncludes").first(), "+ Search.hpp | ✓");
    clickRow("changes", "Router.hpp");
    EXPECT_THAT(boxesWhere(), Contains("~ Router.hpp"));
}

TEST_F(InOverview, BeforeAndAfterKeepEveryBoxInPlace)
{
    openStory();
    const QRectF added = rectOf("src/detail");
    const QRectF kept = rectOf("include/tern");
    clickToolButton("before");
    EXPECT_EQ(rectOf("include/tern"), kept);
    EXPECT_EQ(nameOf(overview().itemAt(added.center())), "src");
    clickToolButton("after");
    EXPECT_THAT(nameOf(overview().itemAt(added.center())), Says("src/detail"));
}

TEST_F(InOverview, TheMatrixSharesTheFoldsAndTheSelectionAndListsACell)
{
    openLargeProject();
    clickAt(handleOf("app"));
    clickToolButton("matrix");
    MatrixView &matrix = *pane().matrix();
    EXPECT_EQ(layout().matrix.columns.size(), 5U);
    EXPECT_EQ(nameOf(matrix.emphasis().selected), "app");
    const QPoint cell = cellOf("app", "lib/core");
    QMouseEvent hover(QEvent::MouseMove, cell, {}, Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(matrix.viewport(), &hover);
    EXPECT_EQ(nameOf(layout().matrix.columns[matrix.hovered().column]), "lib/core");
    clickAt(cell, matrix.viewport());
    EXPECT_THAT(rowsOf("details"), IsSupersetOf({"app.h → h1.h", "main.cpp → h0.h"}));
    QTest::mouseDClick(matrix.viewport(), Qt::LeftButton, {}, cellOf("lib/net", "lib/net"));
    settle();
    clickToolButton("overview");
    EXPECT_THAT(closedBoxes(), Contains("lib/net/odd.h"));
}

TEST_F(InOverview, TheMatrixKeepsItsHeadersInSightAndIsWalkedByKeys)
{
    openLargeProject();
    press("F7");
    choose("openFolders");
    MatrixView &matrix = *pane().matrix();
    const QRect header(0, 0, matrix.viewport()->width(),
                       int(matrix.matrixPainter()->headers().height()));
    const QImage before = matrix.viewport()->grab(header).toImage();
    matrix.verticalScrollBar()->setValue(700);
    ASSERT_EQ(matrix.scroll().y(), 700);
    EXPECT_EQ(matrix.viewport()->grab(header).toImage(), before);
    for (int step = 0; step < 9 && selectedPath() != "test/t.cpp"; ++step)
        press("Down");
    press("Right");
    EXPECT_THAT(rowsOf("details"), Contains("t.cpp → net.h"));
}

TEST_F(InOverview, FilesIsATableWithTheChangeInEachFigure)
{
    openSampleComparison();
    clickToolButton("files");
    click(find("tableFilter"));
    type("util/check");
    EXPECT_THAT(rowsOf("fileTable"),
                ElementsAre(Says("~ include/tern/util/Check.hpp | 2 | +1 | 6 | +4 | 36")));
    find<QLineEdit>("tableFilter")->setText("util/");
    click(find("tableTick"));
    EXPECT_THAT(text("fileTable"),
                AllOf(Says("+ include/tern/util/Log.hpp"), Not(Says("Units.hpp"))));
    clickRow("fileTable", "+ include/tern/util/Log.hpp  ƒ");
    press("Return");
    EXPECT_EQ(rootName(), "include/tern/util/Log.hpp");
}

TEST_F(InOverview, TheListOfFilesNarrowsToThoseThatChanged)
{
    openSampleComparison();
    clickToolButton("files");
    EXPECT_THAT(text("fileTable"), Says("Bearing.hpp | 2 | 11 | +4"));
    click(find("tableTick"));
    EXPECT_THAT(text("fileTable"), AllOf(Says("Route.hpp"), Not(Says("Bearing.hpp"))));
    clickRow("fileTable", "~ include/tern/route/Route.hpp  ƒ");
    EXPECT_EQ(selectedPath(), "include/tern/route/Route.hpp");
}

TEST_F(InOverview, TheListOfChangesKeepsItsRoomFromOneClickToTheNext)
{
    openSampleComparison();
    clickRow("changes", "+ Kalman.hpp");
    const int height = find("changes")->height();
    clickRow("changes", "+ GeoJson.hpp");
    EXPECT_EQ(find("changes")->height(), height);
}

TEST_F(InOverview, BackWithNowhereToGoIsNoArrowKey)
{
    openLargeProject();
    clickAt(handleOf("lib/net"));
    press("Alt+Left");
    press("Alt+Right");
    press("Alt+Right");
    EXPECT_EQ(selectedPath(), "lib/net");
}

TEST_F(InOverview, APatchLeadsToAMapThatHasNoCounterpart)
{
    writeDocs(folder.path("old"), projectOf("a.cpp: b.h; b.h: map"), {.includedBy = false});
    writeDocs(folder.path("new"), projectOf("a.cpp: b.h set; b.h: map; c.cpp: b.h"),
              {.includedBy = false});
    open({folder.write("x.patch", run("diff", {"-rNU999", "old", "new"}, folder.path()).out)});
    EXPECT_THAT(text("fileTable"), AllOf(Says("| +2"), Not(Says("| +3"))));
    clickRow("changes", "c.cpp");
    EXPECT_EQ(rootName(), "c.cpp");
    EXPECT_THAT(boxesWhere(), Contains("+ b.h"));
}

TEST_F(InOverview, AReloadKeepsTheFoldsAndTheSelection)
{
    openLargeProject();
    doubleClick("lib/net");
    clickAt(handleOf("lib/net/net.h"));
    const QStringList boxes = closedBoxes();
    press("F5");
    EXPECT_EQ(closedBoxes(), boxes);
    EXPECT_THAT(rowsOf("details").first(), Says("net.h"));
}

TEST_F(InOverview, CopySummaryGivesMarkdownForReleaseNotes)
{
    openStory();
    choose("copySummary");
    EXPECT_THAT(QGuiApplication::clipboard()->text(),
                AllOf(Says("### May break code that upgrades"), Says("```mermaid"),
                      Not(Says("<details>"))));
}

} // namespace incmap::test
