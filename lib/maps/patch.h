#pragma once

#include "base/textfile.h"

#include <optional>
#include <vector>

namespace incmap {

/// One file before or after a patch, as far as the hunks show it.
struct PatchedFile
{
    std::string path;
    /// UTF-8. Lines that the patch does not show are blank, so that line numbers hold.
    QByteArray text;
    bool partial = false;
};

struct FileChange
{
    std::optional<PatchedFile> before; ///< Empty for an added file.
    std::optional<PatchedFile> after;  ///< Empty for a deleted file.
};

/// Whether the text has a file header or a hunk header of a unified diff anywhere in it.
bool looksLikePatch(std::string_view text);

/// Reads git diffs, mails, `diff -u` output and series of commits, also coloured, indented or
/// quoted. A file that several commits touch gives one change, from before the first to after the
/// last. Files that cannot be part of the docs are left out.
Result<std::vector<FileChange>> readPatch(const TextFile &file, const QString &name);

/// The maps that a patch says have changed without showing a line of them.
std::vector<Problem> unshownMapsOf(const TextFile &file, const QString &name);

} // namespace incmap
