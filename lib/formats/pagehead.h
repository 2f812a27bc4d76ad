#pragma once

#include "formats/textfile.h"
#include "model/graph.h"

#include <vector>

namespace incmap {

/// One #include of a page or a source listing.
struct ListedInclude
{
    QString spelling;
    std::string href; ///< Empty when Doxygen did not link it.
    bool angled = false;
    bool external = false;
    /// In a listing: inside an #if, so Doxygen may not have seen it.
    bool conditional = false;
};

/// What the start of a Doxygen page says about its file.
struct PageHead
{
    struct GraphLink
    {
        std::string picture; ///< The src of the <img> or <iframe>.
        GraphKind kind = GraphKind::Unknown;
        bool hasMap = false;
    };

    QString title;
    QString heading;
    QString project;
    QString version;
    std::vector<ListedInclude> includes;
    std::vector<GraphLink> graphs;
    /// The text held all that was asked for, and was not cut off before it.
    bool complete = false;

    /// The path of the file that the page documents; null for any other page.
    QString filePath(std::string_view stem) const;
};

enum class PageExtent {
    Includes, ///< Stop after the #include list.
    Graphs,   ///< Go on to the include graphs.
    Excerpt,  ///< The hunks of a patch: take every entry that shows.
};

PageHead readPageHead(const TextFile &file, PageExtent extent);

/// The same for a source listing, whose #include lines may stand anywhere.
PageHead readListing(const TextFile &file);

} // namespace incmap
