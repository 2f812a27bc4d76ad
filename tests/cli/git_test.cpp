#include "open/openpath.h"
#include "support/sourcetrees.h"
#include "support/summaries.h"

namespace incmap::test {
namespace {

constexpr const char *cliProgram = INCMAP_BINARY_DIR "/bin/incmap-cli";

class WithGit : public testing::Test
{
protected:
    void SetUp() override { git({"init", "-q"}); }

    QByteArray git(const QStringList &arguments) const { return gitIn(m_folder.path(), arguments); }

    void commit() const { commitAll(m_folder.path()); }

    void commitDocs(const Project &project, const DocSettings &settings = {}) const
    {
        QDir(m_folder.path("html")).removeRecursively();
        writeDocs(m_folder.path("html"), project, settings);
        commit();
    }

    /// The lines that the last commit changed, as git shows them through textconv.
    QByteArrayList convertedChanges() const
    {
        m_folder.write(".git/info/attributes", "*.map diff=incmap\n");
        QByteArrayList lines =
            git({"-c", QString("diff.incmap.textconv='%1' textconv").arg(cliProgram), "diff",
                 "HEAD~"})
                .split('\n');
        lines.removeIf([](const QByteArray &line) {
            return (!line.startsWith('+') && !line.startsWith('-')) || line.startsWith("+++")
                   || line.startsWith("---");
        });
        return lines;
    }

    static Output piped(const QByteArray &patch)
    {
        return run(cliProgram, {"diff", "-", "--format", "json"}, {}, patch);
    }

    TempFolder m_folder;
};

TEST_F(WithGit, TextconvShowsOneNewHeaderAsOneLine)
{
    commitDocs(projectOf("a.cpp: b.h c.h; b.h: map; c.h: set"), {.only = "a.cpp"});
    commitDocs(projectOf("a.cpp: new.h b.h c.h; b.h: map; c.h: set; new.h:"), {.only = "a.cpp"});
    EXPECT_EQ(convertedChanges(), QByteArrayList{"+box new.h"});
}

TEST_F(WithGit, TextconvShowsTheTransposePatchAsOneLine)
{
    SKIP_WITHOUT_SHARED_DATA();
    Progress progress;
    const Target patch = valueOf(openPath(sharedPath("samples/transpose.patch"), {}, progress));
    for (const Input &side : {patch.before.value(), patch.input}) {
        const std::string name = valueOf(side.source->list({})).at(0).name;
        m_folder.write(QString::fromStdString(name), valueOf(side.source->read(name)));
        commit();
    }
    EXPECT_EQ(convertedChanges(), QByteArrayList{"+box ScatterNdLayer.hpp"});
}

TEST_F(WithGit, APipedCommitAndTwoRevisionsGiveTheSameCauses)
{
    const Project before = randomProject(5, 14, 0.1);
    const Project after = mutated(before, 5, 6);
    commitDocs(before, {.pages = true});
    commitDocs(after, {.pages = true});
    const QStringList truth = trueCauses(before, after);
    EXPECT_EQ(causesIn(jsonOf({"diff", "-C", m_folder.path(), "HEAD~:html", "HEAD:html"})), truth);
    const Output output = piped(git({"show", "--no-renames"}));
    EXPECT_EQ(output.code, 1);
    EXPECT_EQ(causesIn(output.json()), truth);
}

TEST_F(WithGit, APatchThatShowsPartOfAMapSaysSo)
{
    const QString headers = "; b.h:; c.h:; d.h:; e.h:; f.h:; g.h:; new.h:";
    commitDocs(projectOf("a.cpp: b.h c.h d.h e.h f.h g.h" + headers), {.only = "a.cpp"});
    commitDocs(projectOf("a.cpp: b.h c.h d.h e.h f.h g.h new.h" + headers), {.only = "a.cpp"});
    const QJsonValue map = piped(git({"show"})).json().value("maps")[0];
    EXPECT_EQ(map["partial"], true);
    EXPECT_EQ(map["added"], QJsonArray{"new.h"});
    EXPECT_EQ(map["removed"], QJsonArray());
}

} // namespace
} // namespace incmap::test
