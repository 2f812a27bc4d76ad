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

} // namespace incmap
