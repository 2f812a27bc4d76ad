#include "support/support.h"
#include "trim/includelist.h"

namespace incmap::test {
namespace {

using testing::IsSupersetOf;
using testing::UnorderedElementsAre;

QByteArray withInclude(const QByteArray &text, const std::string &name)
{
    return IncludeList("src/table.cc", text).textWith({.added = {name}});
}

TEST(IncludeLists, PutAnIncludeAmongItsLike)
{
    const QByteArray own = "#include \"src/table.h\"\n\n";
    EXPECT_EQ(withInclude(own
                              + "#include <fcntl.h>\n\n#include <map>\n#include "
                                "<vector>\n\n#include \"a.h\"\nint x;\n",
                          "<set>"),
              own
                  + "#include <fcntl.h>\n\n#include <map>\n#include <set>\n#include "
                    "<vector>\n\n#include \"a.h\"\nint x;\n");
    EXPECT_EQ(withInclude(own + "#include \"a.h\"\n\nint x;\n", "<set>"),
              own + "#include <set>\n\n#include \"a.h\"\n\nint x;\n");
    EXPECT_EQ(withInclude(own + "#include <set>\n\nint x;\n", "\"a.h\""),
              own + "#include <set>\n\n#include \"a.h\"\n\nint x;\n");
    EXPECT_EQ(withInclude(own + "int x;\n", "\"a.h\""), own + "#include \"a.h\"\n\nint x;\n");
}

TEST(IncludeLists, PutNoneInsideACommentOrABranch)
{
    EXPECT_EQ(withInclude("/* A\n\n   B */\n\n// On x.\nint x;\n", "<set>"),
              "/* A\n\n   B */\n\n#include <set>\n\n// On x.\nint x;\n");
    EXPECT_EQ(
        withInclude("#ifndef G\n#define G\n#ifdef W\n#include <map>\nint w;\n#endif\n#endif\n",
                    "<set>"),
        "#ifndef G\n#define G\n\n#include <set>\n\n#ifdef W\n#include <map>\nint "
        "w;\n#endif\n#endif\n");
}

TEST(IncludeLists, DeclareAClassInsideTheNamespacesThatAreOpen)
{
    const IncludeList list(
        "a.h",
        "#pragma once\n\nnamespace a {\n\nclass Alpha;\nclass Omega;\n\n}  // namespace a\n");
    EXPECT_THAT(list.textWith({.declared = {{"struct", "Mid", {"a"}}}}),
                Says("class Alpha;\nstruct Mid;\nclass Omega;"));
    EXPECT_THAT(
        list.textWith({.declared = {{"class", "In", {"a", "b"}}}}),
        Says("namespace a {\n\nnamespace b {\nclass In;\n}  // namespace b\n\nclass Alpha;"));
    EXPECT_THAT(list.textWith({.declared = {{"class", "Out"}}}),
                Says("once\n\nclass Out;\n\nnamespace a {"));
}

TEST(IncludeLists, RemoveOnlyPlainLinesAtTheTop)
{
    const IncludeList list("a.h", "#include <a>\n#if X\n#include <b>\n#endif\n#include <c> /* "
                                  "more\n*/\n#include <d>\n#include <d>\n"
                                  "extern \"C\" {\n#include <e>\nint x;\n#include <f>\n");
    for (int line = 1; line <= 12; ++line)
        EXPECT_EQ(list.isRemovable(line), line == 1 || line == 10) << line;
}

TEST(NamesOfAFile, AreThoseThatItDeclaresOutsideBodies)
{
    const Names names = namesIn(R"(
        #ifndef G
        #define G
        #define LIMIT(x) (x)
        namespace n { class Early;
        class EXPORT Table final : public Base<int> { public: int rows() const { int local; } Row m_row; };
        template <class T> struct Box {};
        enum Colour { Red = 1, Green };
        typedef struct { int x; } Point;
        typedef void (*Callback)(int);
        using Rows = std::vector<Row>; // int commented;
        #if A
        inline int open(int a) {
        #else
        inline int open() {
        #endif
        }
        extern const char *name __attribute__((unused)), *other; }
        namespace std { template <> struct hash<n::Table> {}; void sort(); }
        #endif
    )");
    EXPECT_THAT(names.declared,
                UnorderedElementsAre("LIMIT", "Table", ".rows", ".m_row", "Box", "Colour", "Red",
                                     "Green", "Point", ".x", "Callback", "Rows", "open(", "name",
                                     "other", "std::sort"));
    EXPECT_THAT(names.announced, UnorderedElementsAre("Early"));
    EXPECT_THAT(names.plainClasses.values(),
                UnorderedElementsAre(PlainClass{"class", "Table", {"n"}}));
    EXPECT_THAT(names.tested, UnorderedElementsAre("A"));
}

TEST(NamesOfAFile, TellAPointerFromAValueAndWhatNoCompilerSees)
{
    const Names names = namesIn("void f(const n::Table &t, Row r) { t.rows(); "
                                "assert(std::is_sorted(\"Quoted\")); }\n#if 0\nOff off;\n#endif\n");
    EXPECT_THAT(names.used, IsSupersetOf({"Table", "Row", ".rows", "std::is_sorted"}));
    EXPECT_FALSE(names.used.contains("Quoted") || names.used.contains("Off")
                 || names.usedWhole.contains("Table"));
    EXPECT_TRUE(names.usedWhole.contains("Row"));
    EXPECT_TRUE(names.usedUnseen.contains("std::is_sorted"));
    EXPECT_FALSE(names.usedUnseen.contains(".rows"));
}

} // namespace
} // namespace incmap::test
