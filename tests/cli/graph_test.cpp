#include "support/doxygenrun.h"

#include <QXmlStreamReader>

namespace incmap::test {
namespace {

class GraphCommand : public testing::Test
{
protected:
    TempFolder m_folder;
    const Project m_project = projectOf(
        "app/main.cpp: lib/db/row.h lib/db/key.h vector; lib/db/row.h: lib/net/io.h; "
        "lib/net/io.h: lib/db/key.h; lib/db/key.h: lib/db/row.h; lib/again.h: lib/again.h");
    const QString m_docs = writeDocs(m_folder.path(), m_project, {.pages = true, .maxNodes = 3});
};

TEST_F(GraphCommand, GivesEveryIncludePastTheNodeLimit)
{
    EXPECT_EQ(includesOfDocs(m_docs), includesOf(m_project));
}

TEST_F(GraphCommand, ReadsACycleInOrderAndNotesAFileThatIncludesItself)
{
    EXPECT_THAT(cli({"graph", m_docs}).out,
                Says("lib/db/key.h -> lib/db/row.h -> lib/net/io.h -> lib/db/key.h\n"));
    const QJsonObject json = jsonOf({"graph", m_docs});
    EXPECT_EQ(json["cycles"].toArray().size(), 1);
    EXPECT_EQ(json["self_includes"], QJsonArray{"lib/again.h"});
}

TEST_F(GraphCommand, FoldsToFoldersAndCountsTheIncludesBetweenThem)
{
    QStringList lines;
    for (const QJsonValue edge :
         jsonOf({"graph", m_docs, "--depth", "1"}).value("includes").toArray())
        lines << edge["from"].toString() + '>' + edge["to"].toString() + '='
                     + QString::number(edge["count"].toInt());
    EXPECT_THAT(lines, testing::UnorderedElementsAre("app>lib=2", "app>(outside)=1"));
    EXPECT_THAT(cli({"graph", m_docs, "--depth", "deep"}), ExitsWith(2));
}

TEST_F(GraphCommand, WritesEachIncludeInEachFormat)
{
    const qsizetype includes = includesOf(m_project).size();
    EXPECT_EQ(cli({"graph", m_docs, "--format", "mermaid"}).out.count(" --> "), includes);
    EXPECT_EQ(cli({"graph", m_docs, "--format", "dot"}).out.count(" -> "), includes);
    QXmlStreamReader xml(cli({"graph", m_docs, "--format", "graphml"}).out);
    int edges = 0;
    while (!xml.atEnd())
        edges += int(xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"edge");
    EXPECT_FALSE(xml.hasError());
    EXPECT_EQ(edges, includes);
}

using NoGraphs = RealDoxygen;

TEST_F(NoGraphs, ListsOrListingsAloneServeEveryCommand)
{
    for (const QByteArray settings :
         {"VERBATIM_HEADERS=NO", "SOURCE_BROWSER=YES\nSHOW_INCLUDE_FILES=NO"}) {
        const QString name = settings.left(6);
        const QString before =
            document(name + "1", "app.cpp: db.h; db.h: set", "HAVE_DOT=NO\n" + settings + '\n');
        const QString after =
            document(name + "2", "app.cpp: db.h; db.h: map", "HAVE_DOT=NO\n" + settings + '\n');
        EXPECT_EQ(includesShown({before + "/app_8cpp.html"}), words("app.cpp>db.h db.h>set"));
        EXPECT_EQ(causesBetween(before, after), words("-db.h>set +db.h>map"));
        EXPECT_THAT(cli({"why", after, "map", "--from", "app.cpp"}).out,
                    Says("app.cpp -> db.h -> map"));
    }
}

TEST_F(NoGraphs, DocsWithNoIncludesAtAllNameTheSettings)
{
    const Output output =
        cli({"graph", document("site", "db.h: set",
                               "HAVE_DOT=NO\nSHOW_INCLUDE_FILES=NO\nVERBATIM_HEADERS=NO\n")});
    EXPECT_THAT(output, ExitsWith(2));
    EXPECT_THAT(output.errors, testing::AllOf(Says("EXTRACT_ALL"), Says("SHOW_INCLUDE_FILES"),
                                              Says("SOURCE_BROWSER")));
}

} // namespace
} // namespace incmap::test
