#pragma once

#include "base/limits.h"
#include "graph/roles.h"
#include "tree/filetree.h"
#include "tree/projectfile.h"

namespace incmap {

/// Running the compilers that a database names. Only a flag or a confirmed click may set this.
struct Compiling
{
    bool measures = false;
    /// If not empty, the user has seen the commands that have this digest, and no others may run.
    QByteArray approvedCommands = {};
    /// For the preprocessor on one unit.
    std::chrono::milliseconds patience = limits::preprocessing;

    bool operator==(const Compiling &) const = default;
};

/// How a whole folder, archive or revision is read.
struct TreeSettings
{
    Reading reading = Reading::Docs;
    /// It holds both docs and sources, and nobody has chosen between them.
    bool offersSources = false;
    /// Where its root lies on disk, or would in the working tree; else its path in an archive.
    QString place = {};
    /// Empty unless it is from git's object store.
    QString revision = {};

    Patterns exclude = {};
    /// Those of them that are probably mistyped if they match nothing.
    std::vector<Patterns> doubtfulExcludes = {};
    /// From the root; they may lead out of it.
    std::vector<std::string> includeDirs = {};
    QString compileCommands = {};
    /// Null if there is none.
    ProjectFilePtr project = {};
    /// The root, seen from the project file; empty unless it lies below that.
    QString rootInProject = {};
    RoleSettings roles = {};
    /// By which to count lines, unless a database says; null for the default.
    QString dialect = {};
    Compiling compiling = {};
};

/// Something to load: the docs or sources that a path names, or one file in docs.
struct Input
{
    FileTreePtr source; ///< Its root is that of the docs or the sources.
    std::string file;   ///< Empty for a whole release.
    /// For a patch: the folders on disk in which its pages may lie.
    QStringList pageFolders = {};
    /// What opening it found wanting.
    std::vector<Problem> warnings = {};

    TreeSettings tree = {};

    bool isSources() const { return tree.reading == Reading::Sources; }
    QString description() const { return source->describe(file); }
};

/// `input` as it would be if its file held `bytes`.
Input withContent(const Input &input, const QByteArray &bytes);

} // namespace incmap
