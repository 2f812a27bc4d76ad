#pragma once

#include "doxygen/pages/pagehead.h"
#include "tree/filetree.h"

/// Reads one page, listing or picture, no further than is needed.
namespace incmap {

struct WantedHead
{
    std::string_view stem;
    /// Reading may stop once it has this many graphs.
    int graphs = 0;
    /// How many lie beside the page. If its head shows fewer, it is read to its end.
    int storedGraphs = 0;
};

PageHead withOwnNames(std::string_view stem, PageHead head);
/// It has its own names.
Result<PageHead> readHeadAt(const FileTree &source, const std::string &path,
                            const WantedHead &wanted);

/// Reads a whole listing. One that is cut short is an error, since it may hide an include.
Result<PageHead> readListingAt(const FileTree &source, const std::string &path);

/// Doxygen wraps an interactive SVG in another.
bool isStaticSvg(const FileTree &source, const std::string &path);

} // namespace incmap
