#pragma once

#include "base/problem.h"

#include <QTemporaryDir>
#include <set>

namespace incmap {

/// A view of the disk in a temporary folder, in which some files have other contents. Only the
/// folders on the way to those are real, and all else in them is a link to the original. GCC has no
/// other way to read one file in the place of another.
///
/// Its paths are absolute, and have no link in them.
class DiskOverlay
{
public:
    DiskOverlay();

    /// Never writes through a link, so no original changes.
    Result<void> write(const std::string &path, const QByteArray &bytes);
    /// Makes ".." lead from this folder to the overlay, and not to the original.
    Result<void> makeReal(const std::string &folder);

    /// Where a path lies in the overlay. This one may have links in it.
    QString inside(const QString &path) const;
    /// The reverse, for a path with no links; nothing for one that lies elsewhere.
    std::optional<std::string> original(std::string_view path) const;
    /// A message of the compiler, as if it had read the originals.
    QByteArray withOriginalPaths(QByteArray text) const;

private:
    tl::unexpected<Problem> unwritable(const QString &cause) const;

    QTemporaryDir m_folder;
    std::string m_top;
    std::set<std::string> m_real;
};

/// With its links followed, as far as it exists.
std::string withoutLinks(const std::string &path);

} // namespace incmap
