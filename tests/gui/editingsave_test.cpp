#include "edit/propertyedits.h"
#include "gui/editingfixture.h"
#include "gui/window/editmode.h"
#include "report/graphwords.h"

#include <QDir>
#include <QImage>

namespace incmap::test {
namespace {

const QByteArray nudgedMap = QByteArray(orderOnlyMap).replace("110,80,190", "111,80,191");

class Saving : public Editing
{
protected:
    QString editAndNudge()
    {
        const QString path = edit(orderOnlyMap);
        nudge();
        return path;
    }

    void nudge()
    {
        clickAt(centreOf(2));
        press("Right");
    }

    void save() { press("Ctrl+S"); }
};

TEST_F(Saving, WritesTheEditAndMentionsDoxygenOnce)
{
    const QString path = editAndNudge();
    EXPECT_THAT(window->windowTitle(), Says("•"));
    answer("ok", "Doxygen overwrites");
    save();
    EXPECT_EQ(readFile(path), nudgedMap);
    EXPECT_THAT(window->windowTitle(), testing::Not(Says("•")));

    press("Ctrl+Z");
    save();
    EXPECT_EQ(readFile(path), orderOnlyMap);
}

TEST_F(Saving, RunningOutOfMemoryIsSaidAndKeepsTheEdits)
{
    const QString path = editAndNudge();
    bool isDone = false;
    (new Job(window->tabs()))
        ->start(
            [](Progress &progress) {
                forEachInParallel(4, progress, [](std::size_t) { throw std::bad_alloc(); });
                return 0;
            },
            [&isDone](int) { isDone = true; });
    settle();
    EXPECT_FALSE(isDone);
    EXPECT_THAT(message(),
                testing::AllOf(Says("not enough memory"), Says("edits are still there")));
    EXPECT_EQ(QDir(autosaveFolder()).entryList({"*.unsaved"}).size(), 1);

    answer("ok", "Doxygen overwrites");
    save();
    EXPECT_EQ(readFile(path), nudgedMap);
}

TEST_F(Saving, AFileChangedElsewhereLosesNeitherVersion)
{
    const QString path = editAndNudge();
    folder.write("kiln_8c__incl.map", edgeAreaMap);
    answer("cancel", "someone else");
    save();
    EXPECT_EQ(readFile(path), edgeAreaMap);

    answer("replace", "someone else");
    answer("ok", "Doxygen");
    save();
    EXPECT_EQ(readFile(path), nudgedMap);
    EXPECT_EQ(readFile(path + ".orig"), edgeAreaMap);
}

TEST_F(Saving, AReadOnlyFileLeadsToSaveAs)
{
    const QString path = editAndNudge();
    QFile::setPermissions(path, QFile::ReadOwner);
    answer("saveAs", "read-only");
    answerWithFile(folder.path("copy.map"));
    answer("ok", "Doxygen");
    save();
    EXPECT_EQ(readFile(path), orderOnlyMap);
    EXPECT_EQ(readFile(folder.path("copy.map")), nudgedMap);
    EXPECT_THAT(window->windowTitle(), Says("copy.map"));
}

TEST_F(Saving, AFailedWriteCanBeTriedAgain)
{
    const QString path = edit(orderOnlyMap, "docs/kiln_8c__incl.map");
    nudge();
    QDir(folder.path("docs")).removeRecursively();
    answer([this](QDialog *dialog) {
        QDir(folder.path()).mkdir("docs");
        clickButton(dialog, "retry");
    });
    answer("ok", "Doxygen");
    save();
    EXPECT_EQ(readFile(path), nudgedMap);
}

TEST_F(Saving, AMapInAnArchiveIsSavedUnderANewName)
{
    folder.write("html/kiln_8c__incl.map", orderOnlyMap);
    ASSERT_EQ(run("tar", {"cf", "docs.tar", "html"}, folder.path()).code, 0);
    openGraph({folder.path("docs.tar")}, "kiln.c");
    clickButton("edit");
    nudge();
    answerWithFile(folder.path("out.map"));
    answer("ok", "Doxygen");
    save();
    EXPECT_EQ(readFile(folder.path("out.map")), nudgedMap);
}

TEST_F(Saving, LeavingAndClosingAskAboutUnsavedEdits)
{
    const QString path = editAndNudge();
    answer("cancel", "Save your edits");
    EXPECT_FALSE(window->close());
    settle();
    answer("cancel", "Save your edits");
    press("Ctrl+W");
    answer("discard", "Save your edits");
    clickButton("edit");
    ASSERT_EQ(editor(), nullptr);
    EXPECT_EQ(readFile(path), orderOnlyMap);

    clickButton("edit");
    nudge();
    answer("save", "Save your edits");
    answer("ok", "Doxygen");
    clickButton("edit");
    EXPECT_EQ(window->tabs()->current()->document()->analyzed()->graph().nodes[2].rect.left(), 111);
    EXPECT_TRUE(Autosave::abandonedIn(autosaveFolder()).empty());
}

TEST_F(Saving, EditsAreOfferedBackAfterACrash)
{
    const QString path = editAndNudge();
    ASSERT_TRUE(editor()->session()->keepAutosave());
    window.reset();
    restart();
    answer("later", "kiln_8c__incl.map");
    window->editMode()->offerRecovered();
    answer("restore", "kiln_8c__incl.map");
    window->editMode()->offerRecovered();
    settle();
    EXPECT_EQ(text(), nudgedMap);
    EXPECT_EQ(readFile(path), orderOnlyMap);

    answer("ok", "Doxygen");
    save();
    EXPECT_EQ(readFile(path), nudgedMap);
    EXPECT_TRUE(QDir(autosaveFolder()).isEmpty());
}

TEST_F(Saving, ComparingWithSavedShowsTheChangesAndWritesNothing)
{
    const QString path = edit(edgeAreaMap);
    clickAt(centreOf(3));
    press("Del");
    clickButton("compareWithSaved");
    const AnalyzedGraphPtr analyzed = window->tabs()->current()->document()->analyzed();
    EXPECT_THAT(window->windowTitle(), Says("(saved) →"));
    ASSERT_EQ(analyzed->changed.size(), 2U);
    EXPECT_EQ(markedLabelOf(analyzed->marked, analyzed->changed.back()), "− ash.h");
    EXPECT_EQ(readFile(path), edgeAreaMap);

    clickButton("edit");
    EXPECT_EQ(window->tabs()->count(), 2);
    EXPECT_EQ(map().boxCount(), 3);
}

TEST_F(Saving, ANewMapIsDrawnOverItsPictureAndSavedBesideIt)
{
    QImage image(300, 200, QImage::Format_RGB32);
    image.fill(Qt::green);
    ASSERT_TRUE(image.save(folder.path("plan.png")));
    answer([this](QDialog *dialog) {
        QTest::keyClicks(dialog->findChild<QLineEdit *>("name"), "plan");
        QTest::keyClicks(dialog->findChild<QLineEdit *>("image"), folder.path("plan.png"));
        clickButton(dialog, "accept");
    });
    press("Ctrl+N");
    ASSERT_NE(editor(), nullptr);
    EXPECT_EQ(editor()->canvas()->graphLayout().underlay.rect, QRectF(0, 0, 300, 200));
    drag({20, 20}, {120, 50});
    press("B");
    drag({22, 120}, {118, 150});
    press("I");
    drag(centreOf(0), centreOf(1));
    answerWithFile(folder.path("plan.map"));
    save();
    EXPECT_EQ(readFile(folder.path("plan.map")), R"(<map id="plan" name="plan">
<area shape="rect" id="Node000001" title=" " alt="" coords="20,20,120,50"/>
<area shape="rect" id="Node000002" alt="" coords="20,120,120,150"/>
<area shape="poly" id="edge1_Node000001_Node000002" alt="" coords="73,50,73,120,68,120,68,50"/>
</map>
)");
}

} // namespace
} // namespace incmap::test
