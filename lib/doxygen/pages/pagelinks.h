#pragma once

#include "base/textfile.h"

/// What a site's lists say about where its pages are.
namespace incmap {

struct PageLinks
{
    /// As they are written, in order.
    std::vector<std::string> hrefs;
    /// It is not cut short, so that no link is missing.
    bool isWhole = false;
    /// Where a <meta http-equiv="refresh"> leads.
    std::string refresh = {};
    bool asksForPassword = false;
};

/// Of an HTML page such as files.html, or of a sitemap.xml.
PageLinks linksOfPage(const TextFile &file);
/// Of a navtreeindexN.js; none if this is something else.
PageLinks linksOfTreeIndex(const TextFile &file, int number);

/// Even with a header of its own, a page of Doxygen's names it near the top.
bool isFromDoxygen(std::string_view page);

} // namespace incmap
