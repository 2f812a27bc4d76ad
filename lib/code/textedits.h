#pragma once

#include "code/lexer.h"
#include "graph/includegraph.h"
#include "graph/sides.h"
#include "tree/filetree.h"

namespace incmap {

/// A change of one file that leaves its directives as they are, and the lines under each #if.
struct TextEdit
{
    std::string path;
    BothSides<std::shared_ptr<const ScannedSource>> sources;

    /// Makes the file what a new import would make it.
    void applyTo(File &file, const ByLanguage<bool> &countedLanguages) const;
};

/// What differs between two git revisions, if that is all such edits. It looks only into the
/// folders that differ. Their parse cache must be one for counting lines.
std::optional<std::vector<TextEdit>> textEditsBetween(const BothSides<FileTreePtr> &trees);

} // namespace incmap
