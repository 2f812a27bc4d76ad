#pragma once

#include "place/shown.h"
#include "reader/codetext.h"
#include "trim/trim.h"

namespace incmap {

/// The link by which the user asks for the declarations to be compared.
constexpr QStringView askForDeclarationsHref = u"#ask:declarations";

struct ChangesText
{
    /// Removed lines come before the added ones that take their place. Links start at the root of
    /// the docs or sources.
    CodeText lines;
    /// Nothing is known to differ.
    bool isEmpty = true;
    /// Then, a sentence that says so.
    QString summary = {};
};

/// What changed in one file of a comparison: its declarations, and then its lines.
ChangesText changesOfFile(const Shown &here, const FileRef &file, Progress &progress);

/// The lines that differ, with three around them and the differing words marked. A note stands
/// between two stretches. With `ignoresSpacing`, blank lines do not count either.
CodeText differingLines(BothSides<CodeText> texts, bool ignoresSpacing);

/// Each file of the patch under its path.
CodeText textOfPatch(const Trim &trim);

/// For two columns: both have as many lines, with empty ones where only the other has any.
BothSides<CodeText> sideBySide(const CodeText &lines);

} // namespace incmap
