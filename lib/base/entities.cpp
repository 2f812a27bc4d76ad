#include "base/entities.h"

#include "base/text.h"

#include <gumbo.h>

#include <map>

namespace incmap {
namespace {

/// Gumbo offers HTML's rules only through its parser, which is too slow to run for each "&quot;".
const std::string &resolved(std::string_view reference)
{
    constexpr std::size_t mostCached = 4096;
    thread_local std::map<std::string, std::string, std::less<>> cache;
    if (const auto known = cache.find(reference); known != cache.end())
        return known->second;
    if (cache.size() > mostCached)
        cache.clear();
    const std::string html = "<html a=\"" + std::string(reference) + "\">";
    GumboOutput *output = gumbo_parse_with_options(&kGumboDefaultOptions, html.data(), html.size());
    const GumboAttribute *value = gumbo_get_attribute(&output->root->v.element.attributes, "a");
    const auto entry = cache.emplace(reference, value ? value->value : reference).first;
    gumbo_destroy_output(&kGumboDefaultOptions, output);
    return entry->second;
}

} // namespace

std::string resolveEntities(std::string_view utf8)
{
    constexpr std::size_t longestReference = 64;
    std::string out;
    out.reserve(utf8.size());
    for (std::size_t at = utf8.find('&'); at != std::string_view::npos; at = utf8.find('&')) {
        out += utf8.substr(0, at);
        const std::string_view rest = utf8.substr(at, longestReference);
        std::size_t end = rest.starts_with("&#") ? 2 : 1;
        while (end < rest.size() && (isLetter(rest[end]) || isDigit(rest[end])))
            ++end;
        end += std::size_t(end < rest.size() && (rest[end] == ';' || rest[end] == '='));
        out += resolved(rest.substr(0, end));
        utf8.remove_prefix(at + end);
    }
    out += utf8;
    return out;
}

} // namespace incmap
