#include "support/summaries.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace incmap::test {
namespace {

/// Docs that the installed Doxygen makes.
class RealDoxygen : public testing::Test
{
protected:
    void SetUp() override
    {
        if (QStandardPaths::findExecutable("doxygen").isEmpty()
            || QStandardPaths::findExecutable("dot").isEmpty()) {
            GTEST_SKIP() << "doxygen or dot is not installed";
        }
    }

    QString document(const QString &name, const Project &project, const QByteArray &settings,
                     const QByteArray &code = {})
    {
        for (const auto &[path, includes] : project.asKeyValueRange()) {
            QString text =
                path.contains("undoc") ? "#pragma once\n" : "/** \\file */\n#pragma once\n";
            for (const QString &include : includes)
                text += "#include <" + include + ">\n";
            m_folder.write(name + '/' + path, text.toUtf8() + (path == "main.cpp" ? code : ""));
        }
        const Output output = run("doxygen", {"-"}, m_folder.path(name),
                                  "RECURSIVE=YES\nINCLUDE_PATH=.\nHAVE_DOT=YES\nQUIET=YES\n"
                                  "DOT_IMAGE_FORMAT=svg\nDIRECTORY_GRAPH=NO\nSEARCHENGINE=NO\n"
                                  "GENERATE_LATEX=NO\n"
                                      + settings);
        EXPECT_EQ(output.code, 0) << qPrintable(output.errors);
        return m_folder.path(name + "/html");
    }

    QString mapsOf(const QString &docs)
    {
        for (QDirIterator it(docs, {"*.map"}, QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();) {
            const QString map = it.next();
            m_folder.write(QDir(m_folder.path()).relativeFilePath(docs) + "-maps"
                               + map.mid(docs.size()),
                           readFile(map));
        }
        return docs + "-maps";
    }

    TempFolder m_folder;
    const Project m_project =
        projectOf("main.cpp: a/x.h b/x.h; a/x.h: b/x.h vector; b/x.h: a/x.h undoc.h; undoc.h: map");
};

TEST_F(RealDoxygen, SettingsAreNoChangeAndEditsAre)
{
    const QString plain = document("plain", m_project, "");
    EXPECT_EQ(includesShown({plain + "/main_8cpp.html"}), includesOf(m_project));

    const QByteArray classes = "/** B */ struct B {};\n/** D */ struct D : B {};\n"
                               "/** f */ void f() {}\n/** g */ void g() { f(); }\n";
    for (const QString &other : {
             document("short", m_project,
                      "SHORT_NAMES=YES\nOUTPUT_LANGUAGE=German\nCALL_GRAPH=YES\n", classes),
             document("cut", m_project,
                      "CREATE_SUBDIRS=YES\nCREATE_SUBDIRS_LEVEL=0\nHTML_FILE_EXTENSION=.xhtml\n"
                      "CASE_SENSE_NAMES=NO\nMAX_DOT_GRAPH_DEPTH=1\nSTRIP_FROM_PATH=/nowhere\n"),
         }) {
        for (const QString &docs : {other, mapsOf(other)}) {
            const Output output = cli({"diff", plain, docs});
            EXPECT_EQ(output.code, 0) << output.out.constData() << qPrintable(output.errors);
        }
    }

    const QString edited = document(
        "edited",
        projectOf("main.cpp: a/x.h; a/x.h: c/x.h vector; c/x.h: a/x.h undoc.h; undoc.h: set"),
        "DOT_IMAGE_FORMAT=png\nINCLUDED_BY_GRAPH=NO\n");
    EXPECT_EQ(causesBetween(plain, edited),
              words("b/x.h=>c/x.h -main.cpp>c/x.h -undoc.h>map +undoc.h>set"));
}

TEST_F(RealDoxygen, TagFileLinksAreExternal)
{
    document("lib", projectOf("lib.h: vector"), "HAVE_DOT=NO\nGENERATE_TAGFILE=../lib.tag\n");
    const QString docs =
        document("app", projectOf("main.cpp: lib.h"), "TAGFILES=../lib.tag=../../lib/html\n");
    for (const QString &folder : {docs, mapsOf(docs)}) {
        const QJsonValue box = jsonOf({"show", folder}).value("maps")[0]["nodes"][1];
        EXPECT_EQ(box["name"], "lib.h");
        EXPECT_EQ(box["external"], true);
    }
}

} // namespace
} // namespace incmap::test
