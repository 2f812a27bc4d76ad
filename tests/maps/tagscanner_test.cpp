#include "maps/tagscanner.h"

#include "base/entities.h"
#include "support/support.h"

#include <gumbo.h>

#include <map>
#include <random>
#include <span>

namespace incmap::test {
namespace {

/// Where an area starts, and its attributes.
using ScannedArea = std::pair<int, std::map<std::string, std::string>>;

/// Writes maps in every style that HTML allows, and some that it only puts up with.
class MapScribbler
{
public:
    explicit MapScribbler(unsigned seed)
        : m_random(seed)
    {}

    std::string map()
    {
        std::string text = oneOf({"", "<?xml version=\"1.0\"?>", "<!DOCTYPE html>"});
        text += oneOf({"<map name=m>", "<MAP\nid='m'>", ""});
        for (unsigned areas = m_random() % 6; areas > 0; --areas) {
            text +=
                oneOf({"", "\n", "\r\n", "a < b", "<!-- <area id=x> -->", "<!-->", "</p>", "</ >",
                       "<script>'<area>'</SCRIPT >", "<style><area></style>", "<areas>"});
            text += oneOf({"<area", "<AREA", "<Area"});
            // Gumbo 0.10 runs the name of a repeated attribute into that of the next.
            for (const char *name : {"shape", "ID", "href", "data-id", "Title", "x\"y", "coords"}) {
                if (m_random() % 3 != 0)
                    text += attribute(name);
            }
            text += oneOf({">", "/>", " />", "\n>"});
        }
        return text + "</map>";
    }

private:
    std::string oneOf(std::initializer_list<const char *> choices)
    {
        return choices.begin()[m_random() % choices.size()];
    }

    std::string attribute(const char *name)
    {
        std::string text = oneOf({" ", "\n", "\t ", " / "}) + name;
        if (m_random() % 8 == 0)
            return text;
        text += oneOf({"=", " = ", "=\n"});
        const std::string quote = oneOf({"\"", "'", ""});
        text += quote + (quote.empty() ? "v" : "");
        for (unsigned parts = m_random() % 5; parts > 0; --parts) {
            text +=
                oneOf({"a", "1,2", "$x_8h.html", "ö", "/", "=", "&", "&amp;", "&amp", "&#45;",
                       "&#45 ", "&#x3c;", "&#151;", "&eacute;", "&copy", "&notit;", "&nope;", "<"});
            if (quote.empty())
                text.erase(text.find_last_not_of(' ') + 1);
            else
                text += oneOf({"", "", " ", ">", quote == "'" ? "\"" : "'"});
        }
        return text + quote;
    }

    std::mt19937 m_random;
};

std::vector<ScannedArea> areasByScanner(const std::string &text)
{
    std::vector<ScannedArea> areas;
    for (TagScanner tags(text); tags.next();) {
        if (!tags.opens("area"))
            continue;
        areas.push_back({tags.span().begin, {}});
        for (const Attribute &attribute : tags.attributes()) {
            areas.back().second.emplace(bytesOf(attribute.name).toLower().toStdString(),
                                        resolveEntities(attribute.value.in(text)));
        }
    }
    return areas;
}

void collectGumboAreas(const GumboNode &node, std::vector<ScannedArea> &areas)
{
    if (node.type != GUMBO_NODE_ELEMENT)
        return;
    const GumboElement &element = node.v.element;
    if (element.tag == GUMBO_TAG_AREA) {
        // Gumbo counts a CR before the tag as part of it.
        const int offset = int(element.start_pos.offset) + int(*element.original_tag.data == '\r');
        areas.push_back({offset, {}});
        for (const void *data : std::span(element.attributes.data, element.attributes.length)) {
            const auto *attribute = static_cast<const GumboAttribute *>(data);
            areas.back().second.emplace(attribute->name, attribute->value);
        }
    }
    for (const void *child : std::span(element.children.data, element.children.length))
        collectGumboAreas(*static_cast<const GumboNode *>(child), areas);
}

} // namespace

TEST(TagScanner, AgreesWithGumboOnGeneratedMaps)
{
    std::size_t total = 0;
    for (unsigned seed = 0; seed < 2000; ++seed) {
        const std::string text = MapScribbler(seed).map();
        GumboOutput *output = gumbo_parse(text.c_str());
        std::vector<ScannedArea> expected;
        collectGumboAreas(*output->root, expected);
        gumbo_destroy_output(&kGumboDefaultOptions, output);
        ASSERT_EQ(areasByScanner(text), expected) << text;
        total += expected.size();
    }
    EXPECT_GT(total, 4000U);
}

TEST(TagScanner, GivesTheTextAroundATagAndItsClasses)
{
    TagScanner tags("one<b class='x yz'>two</b>");
    ASSERT_TRUE(tags.next());
    EXPECT_EQ(tags.textBefore(), "one");
    EXPECT_EQ(tags.textAfter(), "two");
    EXPECT_TRUE(tags.hasClass("yz"));
    EXPECT_FALSE(tags.hasClass("y"));
    ASSERT_TRUE(tags.next());
    EXPECT_TRUE(tags.closes("b"));
    EXPECT_FALSE(tags.next());
    EXPECT_FALSE(tags.fault("x"));
}

} // namespace incmap::test
