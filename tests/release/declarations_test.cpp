#include "declarations/signature.h"
#include "reader/changestext.h"
#include "support/doxygenrun.h"

#include <QJsonArray>
#include <QJsonObject>

namespace incmap::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST(Signatures, SpacingAndTheNamesOfParametersMakeNoDifference)
{
    for (const auto &[one, other] :
         {std::pair("(const A< B > &x, int n=3)", "( const A<B>& , int count = 3 )"),
          {"(unsigned long n, char *const p)", "(unsigned long, char *const)"},
          {"(void(*cb)(int code), int a[3])", "(void (*)(int), int b[3])"},
          {"(std::function< void(int x)> f)", "(std::function<void(int)>)"}})
        EXPECT_EQ(formOf(one), formOf(other)) << one;
    for (const auto &[one, other] : {std::pair("(const A)", "(const B)"),
                                     {"(unsigned long)", "(unsigned int)"},
                                     {"(n::A)", "(n::B)"},
                                     {"(int n = a * b)", "(int n = a * c)"},
                                     {"(A &)", "(A &&)"}})
        EXPECT_NE(formOf(one), formOf(other)) << one;
    EXPECT_EQ(overloadKeyOf("(int n = f(1, 2)) const noexcept", {}),
              overloadKeyOf("(int) const", {}));
    EXPECT_THAT(templateParametersOf("template<class T, int N = size<A, B>, typename... Rest>"),
                ElementsAre("T", "N", "Rest"));
}

const QByteArray oldHeader = R"(
#define LIMIT 10
#define GONE(x) x
namespace n {
enum class Colour { Red, Green };
class Base { public: void inherited(); };
class Left { public: void a(); void b(); struct Inner {}; };
template<class T> class Box : public Base {
public:
    void renamed(T first);
    bool trailing() const;
    void resize(int n);
    void take(int); void take(char); void take(double);
    void hidden();
protected:
    int count;
private:
    int secret;
};
void free(int);
})";

const QByteArray newHeader = R"(
#define LIMIT 20
namespace n {
void free(int times);
enum class Colour { Red, Blue };
class Base { public: void inherited(int); };
template<typename U> class Box : public Base {
public:
    void take(double); void take(int);
    void renamed(U   other);
    auto trailing() const -> bool;
    void resize(unsigned n);
protected:
    long count;
private:
    void hidden();
    long secret;
};
})";

class DeclaredInDocs : public RealDoxygen
{
protected:
    QString docsOf(const QString &name, const QByteArray &header,
                   const QByteArray &settings = {}) const
    {
        return document(name, Sources{{"a.h", documented("#include <map>" + header)}},
                        "EXTRACT_ALL=YES\nHAVE_DOT=NO\n" + settings);
    }

    static QStringList changesBetween(const QString &before, const QString &after)
    {
        QStringList changes;
        const Output output = cli({"diff", before, after, "--declarations", "--format", "json"});
        for (const QJsonValue entry : output.json()["declarations"].toArray())
            changes << entry["change"].toString() + ' ' + entry["kind"].toString() + ' '
                           + entry["name"].toString() + (entry["certain"].toBool() ? "" : "?");
        EXPECT_EQ(output.code, int(!changes.isEmpty()));
        return changes;
    }
};

TEST_F(DeclaredInDocs, EachChangeIsToldOnceWhateverTheSettings)
{
    const QString before = docsOf("old", oldHeader);
    for (int run = 0;
         const char *settings :
         {"", "OUTPUT_LANGUAGE=German\nSHORT_NAMES=YES", "CREATE_SUBDIRS=YES\nEXTRACT_PRIVATE=YES",
          "OUTPUT_LANGUAGE=Chinese\nHTML_FILE_EXTENSION=.xhtml"}) {
        EXPECT_THAT(
            changesBetween(before, docsOf(QString("new%1").arg(run++), newHeader, settings)),
            UnorderedElementsAre(
                "changed macro LIMIT", "removed macro GONE", "removed class n::Left",
                "removed enumerator n::Colour::Green", "added enumerator n::Colour::Blue",
                "changed function n::Base::inherited", "changed function n::Box::resize",
                "removed function n::Box::take", "removed function n::Box::hidden",
                "changed variable n::Box::count"))
            << settings;
    }
}

TEST_F(DeclaredInDocs, WithoutTheFlagNothingIsSaidOfThem)
{
    const QString before = docsOf("old", oldHeader);
    const QString after = docsOf("new", newHeader);
    const Output plain = cli({"diff", before, after});
    EXPECT_EQ(plain.code, 0);
    EXPECT_THAT(QString(plain.out), testing::Not(Says("eclarations")));
    EXPECT_THAT(QString(cli({"diff", before, after, "--declarations"}).out),
                testing::AllOf(Says("- void resize(int n)"), Says("+ void resize(unsigned n)")));
}

TEST_F(DeclaredInDocs, WhatIsNotDocumentedOrCutOffIsNeverCertainlyRemoved)
{
    const QString before = docsOf("old", oldHeader);
    EXPECT_THAT(
        changesBetween(before,
                       docsOf("hiding", oldHeader,
                              "EXTRACT_ALL=NO\nHIDE_UNDOC_MEMBERS=YES\nHIDE_UNDOC_CLASSES=YES")),
        testing::Each(Says("?")));

    const QString cut = docsOf("cut", newHeader);
    rewrite(cut, "*.html", "(?s)<table class=\"memberdecls\">.*<!-- contents -->", "");
    EXPECT_THAT(changesBetween(before, cut), testing::IsEmpty());
    EXPECT_THAT(QString(cli({"diff", before, cut, "--declarations"}).out), Says("not known"));
}

CodeText codeOf(const QString &text)
{
    CodeText lines;
    for (const QString &line : text.split('|'))
        lines.push_back({line, {0, int(lines.size()) + 1}});
    return lines;
}

TEST(DifferingLines, HaveTheirNumbersThreeLinesAroundThemAndTheirWordsMarked)
{
    const CodeText lines = differingLines({codeOf("a|b|c|d|e|int f(int x);|g|h|i|j|k|l|m|n"),
                                           codeOf("a|b|c|d|e|int f(long x);|g|h|i|j|k|l|m|n|new")},
                                          false);
    QStringList shown;
    for (const CodeLine &line : lines)
        shown << QString("%1,%2 %3")
                     .arg(line.numbers[Before])
                     .arg(line.numbers[After])
                     .arg(line.text);
    EXPECT_THAT(shown, ElementsAre("0,0 ⋯", "3,3 c", "4,4 d", "5,5 e", "6,0 int f(int x);",
                                   "0,6 int f(long x);", "7,7 g", "8,8 h", "9,9 i", "0,0 ⋯",
                                   "12,12 l", "13,13 m", "14,14 n", "0,15 new"));
    ASSERT_EQ(lines[5].runs.size(), 1U);
    EXPECT_EQ(lines[5].text.mid(lines[5].runs[0].start, lines[5].runs[0].length), "long");
    const BothSides<CodeText> columns = sideBySide(lines);
    EXPECT_EQ(columns[Before][4].text + columns[After][4].text, "int f(int x);int f(long x);");
    EXPECT_EQ(columns[Before].back().text + columns[After].back().text, "new");
}

TEST(CodeColours, FollowCommentsAndRawStringsAcrossLines)
{
    CodeText lines = codeOf("int a; /* if|if */ if \"//\" R\"x(|)\" )x\" 1'000");
    colourAsCode(lines);
    QStringList runs;
    for (const CodeLine &line : lines) {
        for (const CodeLine::Run &run : line.runs)
            runs << "KCL"[int(run.kind)] + line.text.mid(run.start, run.length);
    }
    EXPECT_THAT(runs, ElementsAre("Kint", "C/* if", "Cif */", "Kif", "L\"//\"", "LR\"x(",
                                  "L)\" )x\"", "L1'000"));
}

} // namespace
} // namespace incmap::test
