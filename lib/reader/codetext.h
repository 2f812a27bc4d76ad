#pragma once

#include "analysis/markedgraph.h"
#include "open/release.h"

namespace incmap {

/// One line of a source file, of a listing, or of what changed in one.
struct CodeLine
{
    /// A part of the line that has a look of its own, or leads somewhere. Later ones lie on top.
    struct Run
    {
        enum class Kind : unsigned char { Keyword, Comment, Literal, Directive, Link, Differing };

        int start = 0;
        int length = 0;
        Kind kind = Kind::Keyword;
        /// Of a link: relative to the page, and encoded as in HTML.
        QString href = {};
    };
    enum class Style : unsigned char { Code, Heading, Note };

    /// Safe to show, and without tabs.
    QString text;
    /// From 1, or 0 for none. A file that is not compared is After.
    BothSides<int> numbers{};
    Mark mark = Mark::None;
    Style style = Style::Code;
    std::vector<Run> runs = {};
    /// The name of the declaration whose change it tells.
    QString anchor = {};
    /// In what changed: the release that its links lead to.
    Side side = After;
};

using CodeText = std::vector<CodeLine>;

/// With no colours and no links.
CodeText plainLinesOf(const TextFile &text);
/// With links on the includes of the project's files.
Result<CodeText> readSourceText(const Release &release, FileId file);
/// With the links that Doxygen made. Empty if the page is no listing.
CodeText readListingText(const TextFile &page);
/// Whichever of the two the file has; Missing if neither.
Result<CodeText> readTextOf(const Release &release, FileId file, Progress &progress);

/// Adds the runs of C and C++ under those that the lines have.
void colourAsCode(std::span<CodeLine> lines);

} // namespace incmap
