#pragma once

#include "doxygen/docsroot.h"
#include "maps/oven.h"
#include "open/openpath.h"

namespace incmap::test {

inline Result<Target> tryToOpen(const QString &path, const OpenOptions &options = {})
{
    Progress progress;
    return openPath(path, options, progress);
}

inline FileTreePtr docsAt(const QString &path, const OpenOptions &options = {})
{
    return valueOf(tryToOpen(path, options)).input.source;
}

/// The files of a docs root, sorted, with a space between them.
inline QString filesIn(const FileTreePtr &docs)
{
    QStringList names;
    for (const std::string &name : valueOf(listDocs(*docs)).paths)
        names << QString::fromStdString(name);
    names.sort();
    return names.join(' ');
}

/// The bytes of a file, or why it cannot be read.
inline QString contentIn(const FileTreePtr &docs, const QString &path)
{
    const Result<QByteArray> bytes = docs->read(path.toStdString());
    return bytes ? QString(*bytes) : bytes.error().message;
}

} // namespace incmap::test
