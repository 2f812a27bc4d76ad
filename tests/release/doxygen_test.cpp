#include "support/doxygenrun.h"

#include <QDir>

namespace incmap::test {
namespace {

TEST_F(RealDoxygen, SettingsAreNoChangeAndEditsAre)
{
    const Project project =
        projectOf("main.cpp: a/x.h b/x.h; a/x.h: b/x.h vector; b/x.h: a/x.h undoc.h; undoc.h: map");
    const QString plain = document("plain", sourcesOf(project));
    EXPECT_EQ(includesShown({plain + "/main_8cpp.html"}), includesOf(project));

    Sources withClasses = sourcesOf(project);
    withClasses["main.cpp"] += "/** B */ struct B {};\n/** D */ struct D : B {};\n"
                               "/** f */ void f() {}\n/** g */ void g() { f(); }\n";
    for (const QString &other : {
             document("short", withClasses,
                      "SHORT_NAMES=YES\nOUTPUT_LANGUAGE=German\nCALL_GRAPH=YES\n"),
             document("cut", sourcesOf(project),
                      "CREATE_SUBDIRS=YES\nCREATE_SUBDIRS_LEVEL=0\nHTML_FILE_EXTENSION=.xhtml\n"
                      "CASE_SENSE_NAMES=NO\nMAX_DOT_GRAPH_DEPTH=1\nSTRIP_FROM_PATH=/nowhere\n"),
         }) {
        for (const QString &docs :
             {other, copyOf(other, QFileInfo(other).dir().dirName() + "-maps", {"*.map"})}) {
            const Output output = cli({"diff", plain, docs});
            EXPECT_EQ(output.code, 0) << output.out.constData() << qPrintable(output.errors);
        }
    }

    const QString edited =
        document("edited",
                 sourcesOf(projectOf(
                     "main.cpp: a/x.h; a/x.h: c/x.h vector; c/x.h: a/x.h undoc.h; undoc.h: set")),
                 "DOT_IMAGE_FORMAT=png\nINCLUDED_BY_GRAPH=NO\n");
    EXPECT_EQ(causesBetween(plain, edited),
              words("b/x.h=>c/x.h -main.cpp>c/x.h -undoc.h>map +undoc.h>set"));
}

TEST_F(RealDoxygen, TagFileLinksAreExternal)
{
    document("lib", sourcesOf(projectOf("lib.h: vector")),
             "HAVE_DOT=NO\nGENERATE_TAGFILE=../../lib.tag\n");
    const QString docs = document("app", sourcesOf(projectOf("main.cpp: lib.h")),
                                  "TAGFILES=../../lib.tag=../../lib/html\n");
    for (const QString &folder : {docs, copyOf(docs, "maps", {"*.map"})}) {
        const QJsonValue box = jsonOf({"show", folder}).value("maps")[0]["nodes"][1];
        EXPECT_EQ(box["name"], "lib.h");
        EXPECT_EQ(box["external"], true);
    }
}

} // namespace
} // namespace incmap::test
