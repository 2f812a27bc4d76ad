#pragma once

#include "base/textfile.h"
#include "graph/includegraph.h"
#include "maps/tagscanner.h"

#include <optional>

namespace incmap {

/// One #include of a page's list or of a source listing.
struct ListedInclude
{
    QString spelling;
    std::string href; ///< Empty when Doxygen did not link it.
    /// It is a link with no target, which Doxygen 1.8.14 can write for a file that it found.
    bool hasEmptyLink = false;
    bool angled = false;
    bool external = false;

    // Only a listing gives these.
    int line = 0;
    QString condition = {}; ///< Null outside any #if.
    bool disabled = false;  ///< Under #if 0.
    ByLanguage<bool> isDead = {};
};

/// Gathers the text and the link of one line of markup.
struct MarkedLine
{
    QString text;
    std::optional<std::string> href;
    bool external = false;

    /// Takes the tag that the scanner stands on, and the text after it.
    void append(const TagScanner &tags, const TextFile &file);
    /// Reads `#include <x>`, `#include_next`, `#import "x"` and `import "x";`.
    std::optional<ListedInclude> include() const;
};

} // namespace incmap
