#pragma once

#include "tree/input.h"
#include "tree/webvisit.h"

#include <array>
#include <optional>

namespace incmap {

struct OpenOptions
{
    QString repository; ///< For REV:DIR; the current folder if empty.
    bool followLinks = false;

    // These overrule the project's .incmap.toml, or add to it.
    std::optional<Reading> reading = {};
    QStringList includeDirs = {};
    QStringList exclude = {};
    QString compileCommands = {};
    /// In place of .incmap.toml.
    QString rulesFile = {};

    /// Sites are read from the cache alone.
    bool offline = false;
    /// Null until takeCredentials() has seen an address.
    WebVisitPtr visit = {};
    /// The roles that count beside code.
    QList<Role> with = {};
    /// The value of --std; empty for the default.
    QString standard = {};
    Compiling compiling = {};
    /// Sources are of no use, so docs count even where git ignores them.
    bool needsMaps = false;

    /// Returns a PATH as it may be shown and stored. Call it on whatever the user gives.
    QString takeCredentials(const QString &path);

    bool operator==(const OpenOptions &) const = default;
};

/// What one path names. A patch names two inputs.
struct Target
{
    Input input;
    std::optional<Input> before;
};

/// Opens a file, a folder of docs or sources, an archive, "ARCHIVE/DIR", "REV:DIR", a patch,
/// "PATCH:DIR", "-" or the address of a site. What a file is goes by its content.
Result<Target> openPath(const QString &path, const OpenOptions &options, Progress &progress);

/// Standard input or a pipe, which can be read only once.
bool isStream(const QString &path);

/// The two sides of a comparison: those of one patch, or two paths, which are opened at once.
Result<std::array<Input, 2>> openBothSides(const QStringList &paths, const OpenOptions &options,
                                           Progress &progress);

/// The same as openPath, for a map or patch that is already in memory.
Result<Target> openBytes(const QByteArray &bytes, const QString &name,
                         std::string_view patchDirectory = {});

/// The two sides of a map that holds git conflict markers.
Result<Target> openConflict(const Input &input);

} // namespace incmap
