#pragma once

#include "base/problem.h"

namespace incmap {

/// What a compile_commands.json says.
struct Database
{
    struct Entry
    {
        /// Both are absolute.
        QString directory;
        QString file;
        /// With those of each response file that could be read in its place.
        QStringList words = {};
    };

    QString name;
    std::vector<Entry> entries = {};
    std::vector<Problem> problems = {};
};

/// `path` is the file, or its folder. It runs nothing.
Result<Database> readDatabase(const QString &path);

/// Where build systems usually leave it for a project in this folder; empty if it is not there.
QString likelyDatabaseOf(const QString &place);

} // namespace incmap
