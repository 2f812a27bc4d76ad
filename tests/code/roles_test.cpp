#include "support/sourcetrees.h"
#include "support/summaries.h"

namespace incmap::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Roles : public testing::Test
{
protected:
    /// "a.h>test" for each file that is not code.
    QStringList rolesIn(const QString &description, const QByteArray &settings = {})
    {
        root = writeTree(folder, QString::number(++m_trees),
                         withCode(treeOf(description))
                             << std::pair(QString(".incmap.toml"), settings));
        QStringList roles = fieldsOf(jsonOf({"graph", root})["files"], {"name", "role"});
        roles.removeIf(
            [](const QString &entry) { return entry.endsWith(">code") || entry.endsWith('>'); });
        return roles;
    }
    QStringList publicHeaders(const QStringList &flags = {}) const
    {
        QStringList names;
        for (const QJsonArray files = jsonOf(QStringList{"graph", root} + flags)["files"].toArray();
             const QJsonValue file : files) {
            if (file["public"].toBool())
                names << file["name"].toString();
        }
        return names;
    }

    TempFolder folder;
    QString root;

private:
    int m_trees = 0;
};

TEST_F(Roles, AreGuessedFromTheUsualNames)
{
    EXPECT_THAT(rolesIn("src/a.cc:; src/a_test.cc:; src/latest.cc:; src/AreaTest.cpp:; "
                        "tests/b.cc:; tests/b.h:; fuzz/c.cc:; examples/d.cc:; "
                        "third_party/z/e.c:; src/x/y/external/f.cc:; src/g.cc: <gtest/gtest.h>; "
                        "src/h.h: <gtest/gtest_prod.h>"),
                UnorderedElementsAre("src/a_test.cc>test", "src/AreaTest.cpp>test",
                                     "tests/b.cc>test", "tests/b.h>test", "fuzz/c.cc>test",
                                     "examples/d.cc>example", "third_party/z/e.c>third-party",
                                     "src/g.cc>test"));
}

TEST_F(Roles, ALibraryOfTestHelpersDoesNotVanish)
{
    EXPECT_THAT(rolesIn("include/k/death-test.h:; include/k/test/m.h:; src/death-test.cc: "
                        "../include/k/death-test.h; test/death-test.cc:; src/main.cc:"),
                ElementsAre("test/death-test.cc>test"));
    EXPECT_THAT(rolesIn("lib/test/unit.hpp:; lib/math/t_test.hpp:; lib/any.hpp:"), IsEmpty());
    EXPECT_THAT(rolesIn("db/db.cc: ../test_util/sync.h; test_util/sync.h:; test_util/sync.cc: "
                        "sync.h; test_util/harness.cc:"),
                ElementsAre("test_util/harness.cc>test"));
    EXPECT_THAT(rolesIn("tests/a.cc:; examples/b.cc:"), IsEmpty());
}

TEST_F(Roles, TheProjectFileOverrulesTheGuesses)
{
    EXPECT_THAT(rolesIn("src/a.cc:; src/zlib/z.c:; src/test/t.cc:",
                        "[roles]\nthird-party = ['src/zlib/**']\ncode = 'src/test/**'\n"),
                ElementsAre("src/zlib/z.c>third-party"));
    folder.write("1/.incmap.toml", "[roles]\ntests = 'a'\n");
    EXPECT_THAT(cli({"graph", root}).errors,
                Says(".incmap.toml:2: tests is not a key here; the nearest is test"));
}

TEST_F(Roles, OnlyCodeIsARootOrRankedButWhatItIncludesWeighs)
{
    rolesIn("src/a.cc: ../vendor/v.h; vendor/v.h: w.h; vendor/w.h:; vendor/v.cc: v.h; test/t.cc: "
            "t.h; test/t.h:");
    const QJsonObject json = jsonOf({"cost", root});
    EXPECT_EQ(json["roots"], 1);
    EXPECT_EQ(json["total"], 2);
    EXPECT_EQ(json["set_aside"], 5);
    EXPECT_THAT(fieldsOf(json["includes"], {"from"}), ElementsAre("src/a.cc"));
    EXPECT_EQ(jsonOf({"cost", root, "--with", "test,third-party"})["roots"], 3);
    EXPECT_THAT(fieldsOf(jsonOf({"cost", root, "--roots", "test/*.cc"})["includes"], {"from"}),
                ElementsAre("test/t.cc"));
    EXPECT_THAT(cli({"cost", root}).out, Says("Set aside: 2 test files, 3 third-party files. "
                                              "--with test,third-party brings them in."));
    EXPECT_THAT(cli({"cost", root, "--with", "tests"}), ExitsWith(2));
}

TEST_F(Roles, InternalHeadersAreNotPublic)
{
    rolesIn("include/k/a.h:; include/k/detail/b.h:; src/c.h:; src/c.cc:");
    EXPECT_THAT(publicHeaders(), ElementsAre("include/k/a.h"));
    rolesIn("k/a.h:; k/internal/b.h:; k/a.cc:; test/t.h:; test/t.cc:");
    EXPECT_THAT(publicHeaders(), ElementsAre("k/a.h"));
    EXPECT_THAT(publicHeaders({"--with", "test"}), ElementsAre("k/a.h", "test/t.h"));
}

TEST_F(Roles, TestsHaveNoSayInTheLayering)
{
    rolesIn(
        "high/h.h: ../low/l.h; low/l.h:; low/a_test.cc: ../high/h.h; low/b_test.cc: ../high/h.h");
    EXPECT_THAT(jsonOf({"graph", root})["against_layering"].toArray(), IsEmpty());
    EXPECT_THAT(fieldsOf(jsonOf({"graph", root, "--with", "test"})["against_layering"], {"from"}),
                ElementsAre("high/h.h"));
}

TEST_F(Roles, StarterRulesPassOnTheProjectThatTheyWereMadeFrom)
{
    rolesIn("k/app/m.cc: ../high/h.h ../high/i.h; k/high/h.h: ../low/l.h i.h; k/high/i.h: h.h "
            "../low/l.h; k/low/l.h: ../base/b.h; "
            "k/base/b.h:; k/low/a_test.cc: ../high/h.h; test/t.cc: ../k/app/m.cc");
    const QByteArray rules = cli({"lint", root}).out;
    EXPECT_THAT(rules,
                Says("\norder = [\"k/app/**\", [\"k/high/**\", \"k/low/**\"], \"k/base/**\"]"));
    EXPECT_THAT(rules,
                Says("\n# order = [\"k/app/**\", \"k/high/**\", \"k/low/**\", \"k/base/**\"]"));
    folder.write("1/.incmap.toml", rules);
    EXPECT_THAT(cli({"lint", root}), ExitsWith(0));
}

} // namespace
} // namespace incmap::test
