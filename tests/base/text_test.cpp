#include "base/text.h"

#include "support/support.h"

namespace incmap::test {

TEST(Text, LinesEndInAnyStyle)
{
    std::string_view text = "a\nb\r\nc\rd\r\r\n\ne";
    std::vector<std::string_view> lines;
    while (!text.empty())
        lines.push_back(takeLine(text));
    EXPECT_THAT(lines, testing::ElementsAre("a", "b", "c", "d", "", "e"));
    EXPECT_EQ(lineAt("a\r\nb\r\nc", 6), 3);
    EXPECT_EQ(lineAt("a\rb\rc", 2), 2);
}

TEST(Text, NumbersHaveAtMostNineDigits)
{
    std::string_view text = "999999999x";
    EXPECT_EQ(takeNumber(text), 999'999'999);
    EXPECT_EQ(takeNumber(text), -1);
    EXPECT_EQ(text, "x");
    text = "4294967297";
    EXPECT_EQ(takeNumber(text), -1);
}

TEST(Text, CleanPathsKeepOnlyALeadingClimb)
{
    EXPECT_EQ(cleanPath("a/./b//c/../d"), "a/b/d");
    EXPECT_EQ(cleanPath("a\\..\\..\\b"), "../b");
    EXPECT_EQ(cleanPath("../../a/.."), "../..");
    EXPECT_EQ(cleanPath("a/.."), "");
}

TEST(Text, PathsEndAtWholeComponents)
{
    EXPECT_TRUE(endsWithPath("net/config.h", "config.h"));
    EXPECT_TRUE(endsWithPath("config.h", "config.h"));
    EXPECT_FALSE(endsWithPath("net/myconfig.h", "config.h"));
    EXPECT_FALSE(endsWithPath("config.h", ""));
}

} // namespace incmap::test
