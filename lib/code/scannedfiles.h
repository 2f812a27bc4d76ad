#pragma once

#include "code/treeindex.h"

#include <set>
#include <span>

namespace incmap {

/// The #include lines of the items of a tree, each read when it is first asked for. Several threads
/// may ask at once only about different files of the project's own.
class ScannedFiles
{
public:
    using Scanned = Result<std::shared_ptr<const ScannedSource>>;

    /// The index must outlive this.
    ScannedFiles(const TreeIndex &index, bool countsLines);

    const Scanned &scan(int item);
    /// None for a file that cannot be read.
    std::span<const IncludeLine> linesOf(int item);
    /// Whether a file of the project's own is code, by its name or by what it holds.
    bool isCode(int item);
    /// Nothing outside the tree is read, but for the headers in these folders.
    void allowReadingIn(const std::string &folder);

private:
    Scanned read(int item) const;
    bool mayBeHeader(int item) const;

    const TreeIndex &m_index;
    bool m_countsLines;
    /// They hold null until they are read.
    std::vector<Scanned> m_listed;
    std::map<int, Scanned> m_beyond;
    std::set<std::string, std::less<>> m_allowedFolders;
};

/// One ordinary file, as ScannedFiles reads it when it counts lines.
ScannedFiles::Scanned scanWithLines(const FileTree &tree, const std::string &path);

} // namespace incmap
