#pragma once

#include "doxygen/pages/includeline.h"
#include "doxygen/pages/pagetitle.h"
#include "graph/includegraph.h"

namespace incmap {

/// What a file's page or listing says about the file.
struct PageHead : PageTitle
{
    struct GraphLink
    {
        std::string picture; ///< The src of the <img> or <iframe>.
        GraphKind kind = GraphKind::Unknown;
        bool hasMap = false;
        /// An SVG that can be zoomed, which proves it interactive.
        bool zoomable = false;
    };

    std::vector<ListedInclude> includes;
    std::vector<GraphLink> graphs;
    /// The text held the whole list of includes, and was not cut off before its end.
    bool complete = false;
    /// Reading went as far as was asked for.
    bool finished = false;
    /// It went to the end of the page, so that the page shows no other graph.
    bool reachedEnd = false;

    /// What filePath() and fileName() give for the page's own stem, once its reader has asked.
    QString ownPath;
    QString ownName;

    // Only a listing gives these.
    int lines = 0;
    bool includesMacro = false;
    ByLanguage<int> codeLines;
};

enum class PageExtent {
    Head,    ///< Stop once past the #include list and the graphs that follow it.
    Whole,   ///< A custom layout can put the graphs anywhere.
    Excerpt, ///< The hunks of a patch: take every entry that shows.
};

/// Reading also stops once it has the list and `graphs` graphs.
PageHead readPageHead(const TextFile &file, PageExtent extent, int graphs = 2);

} // namespace incmap
