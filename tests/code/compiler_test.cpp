#include "support/sourcetrees.h"

#include <QStandardPaths>

#include <random>

namespace incmap::test {
namespace {

/// Text in which the include of a header either counts or is hidden.
class RandomLines
{
public:
    explicit RandomLines(unsigned seed)
        : m_random(seed)
    {}

    QByteArray around(const QByteArray &header)
    {
        const QByteArray include = anyOf({"", " ", "\t", "/* x */", "/* x\n*/ ", "\\\n"})
                                   + anyOf({"#", "#", "%:"}) + gap()
                                   + anyOf({"include", "include", "inc\\\nlude", "import"}) + gap()
                                   + anyOf({'"' + header + '"', '<' + header + '>'})
                                   + anyOf({"", " // it's", " /* \" */"});
        const QByteArray plain = "#include \"" + header + '"';
        return noise()
               + anyOf({include, include, include, "#if 0\n" + include + "\n#endif",
                        "#if 0\n#else\n" + include + "\n#endif",
                        "#if 1 /* x\n*/\n#else\n" + include + "\n#endif", "/*\n" + plain + "\n*/",
                        "// \\\n" + plain, "#define X \\\n" + plain + "\n#undef X",
                        "u8R\"a(\n)\"\n" + plain + "\n)a\"", "\"x\\\n#include <" + header + ">\"",
                        "x /*\n*/ " + plain})
               + '\n';
    }

    QByteArray withLineEnds(QByteArray text) { return text.replace('\n', anyOf({"\n", "\r\n"})); }

private:
    QByteArray anyOf(const QByteArrayList &list) { return list[m_random() % list.size()]; }
    QByteArray gap() { return anyOf({"", " ", "  ", "/**/", " \\\n "}); }

    QByteArray noise()
    {
        QByteArray text;
        for (unsigned count = m_random() % 5; count > 0; --count)
            text += anyOf({"1'000", "'\"'", "'\\''", "\"/*\"", "\"\\\\\"", "\"//\"", "a / b",
                           "/*/ ' */", "a % b", "L'x'", "R\"(\")\"", "0x1'f", "a < b", "xR\"(\""})
                    + ' ';
        return text + '\n';
    }

    std::mt19937 m_random;
};

TEST(Compiler, FollowsTheIncludesThatTheLexerFinds)
{
    if (QStandardPaths::findExecutable("g++").isEmpty())
        GTEST_SKIP() << "g++ is not installed";
    constexpr int headers = 300;
    for (unsigned seed = 1; seed <= 5; ++seed) {
        const TempFolder folder;
        RandomLines lines(seed);
        QByteArray text;
        for (int i = 0; i < headers; ++i) {
            const QByteArray name = 'h' + QByteArray::number(i) + ".h";
            folder.write(name, "int " + name.chopped(2) + ";\n");
            text += lines.around(name);
        }
        folder.write("main.cpp", lines.withLineEnds(text));

        const Output compiled =
            run("g++", {"-std=c++17", "-w", "-H", "-E", "-I.", "main.cpp"}, folder.path());
        ASSERT_THAT(compiled, ExitsWith(0)) << "seed " << seed;
        QStringList followed;
        for (const QString &line : compiled.errors.split('\n').filter(QRegularExpression("^\\. ")))
            followed << "main.cpp>" + QFileInfo(line.mid(2)).fileName();
        EXPECT_GT(followed.size(), headers / 5);
        EXPECT_THAT(includesFound({folder.path()}), testing::UnorderedElementsAreArray(followed))
            << "seed " << seed;
    }
}

} // namespace
} // namespace incmap::test
