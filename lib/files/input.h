#pragma once

#include "base/progress.h"
#include "files/source.h"

#include <array>
#include <optional>

namespace incmap {

/// Something to load: the docs that a path names, or one file in them.
struct Input
{
    SourcePtr source; ///< Its root is the docs root.
    std::string file; ///< Empty for a whole release.
    /// For a patch: the folders on disk in which its pages may lie.
    QStringList pageFolders = {};
    /// What opening it found wanting.
    std::vector<Problem> warnings = {};

    QString description() const { return source->describe(file); }
};

/// What one path names. A patch names two inputs.
struct Target
{
    Input input;
    std::optional<Input> before;
};

struct OpenOptions
{
    QString repository; ///< For REV:DIR; the current folder if empty.
    bool followLinks = false;
};

/// Opens a file, a docs folder or a parent of one, an archive, "ARCHIVE/DIR", "REV:DIR", a patch,
/// "PATCH:DIR" or "-". What a file is goes by its content.
Result<Target> openPath(const QString &path, const OpenOptions &options, Progress &progress);

/// The two sides of a comparison: those of one patch, or two paths, which are opened at once.
Result<std::array<Input, 2>> openBothSides(const QStringList &paths, const OpenOptions &options,
                                           Progress &progress);

/// The same as openPath, for a map or patch that is already in memory.
Result<Target> openBytes(const QByteArray &bytes, const QString &name,
                         std::string_view patchDirectory = {});

/// The two sides of a map that holds git conflict markers.
Result<Target> openConflict(const Input &input);

/// `input` as it would be if its file held `bytes`.
Input withContent(const Input &input, const QByteArray &bytes);

} // namespace incmap
