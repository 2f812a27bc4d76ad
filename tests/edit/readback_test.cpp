#include "edit/boxedits.h"
#include "edit/fixtures.h"
#include "edit/geometryedits.h"
#include "edit/propertyedits.h"
#include "edit/save.h"

#include <QStandardPaths>

namespace incmap::test {
namespace {

TEST(ReadBack, DoxygenPutsAnEditedMapInItsPage)
{
    if (QStandardPaths::findExecutable("doxygen").isEmpty()
        || QStandardPaths::findExecutable("dot").isEmpty()) {
        GTEST_SKIP() << "needs Doxygen and Graphviz";
    }
    const TempFolder folder;
    folder.write("kiln.c", "/** @file */\n#include \"fire.h\"\n#include \"clay.h\"\n");
    folder.write("fire.h", "/** @file */\n");
    folder.write("clay.h", "/** @file */\n");
    folder.write("Doxyfile", "HAVE_DOT=YES\nGENERATE_LATEX=NO\nQUIET=YES\nINCLUDED_BY_GRAPH=NO\n");
    ASSERT_EQ(run("doxygen", {}, folder.path()).code, 0);
    EXPECT_EQ(cli({"check", folder.path("html")}).code, 0);

    const QString path = folder.path("html/kiln_8c__incl.map");
    const QByteArray before = readFile(path);
    EditableMap map = editable(before, GraphKind::Includes);
    if (!map.storesIncludes()) {
        Progress progress;
        const Input input = valueOf(openPath(path, {}, progress)).input;
        const Release release = valueOf(loadRelease(input, {}, progress));
        map = valueOf(storeIncludes(map, release.docs.graphOf(release.docs.maps().front())));
    }
    map = valueOf(setField(map, 1, BoxField::Title, "Heat & light"));
    map = valueOf(removeBoxes(map, {2}));
    map = valueOf(addBox(map, {1, 2, 30, 40}));
    map = valueOf(setField(map, 2, BoxField::Href, "$files.html"));
    map = valueOf(addIncludes(map, {{1, 2}}));
    ASSERT_FALSE(saveFile({path, map.bytes(), before}));

    ASSERT_EQ(run("doxygen", {}, folder.path()).code, 0);
    const QByteArray page = readFile(folder.path("html/kiln_8c.html"));
    const EditableMap shown = editable(page);
    ASSERT_EQ(shown.boxCount(), 3);
    EXPECT_EQ(shown.map().areas.size(), 5U);
    EXPECT_EQ(fieldOf(shown, 1, BoxField::Title), "Heat & light");
    EXPECT_EQ(fieldOf(shown, 2, BoxField::Href), "files.html");
    EXPECT_EQ(shown.box(2).bounds, QRectF(1, 2, 30, 40));
    EXPECT_EQ(readFile(path), map.bytes());
}

} // namespace
} // namespace incmap::test
