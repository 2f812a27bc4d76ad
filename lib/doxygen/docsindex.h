#pragma once

#include "maps/mapfile.h"
#include "tree/filetree.h"

#include <set>

namespace incmap {

/// What lies beside the maps of a docs folder: the pages that they link, and their pictures.
class DocsIndex
{
public:
    /// Lists the folder. With no source, nothing lies there.
    explicit DocsIndex(FileTreePtr source = {});

    /// Which of the links of the file `from` lead nowhere. None does unless this is a docs folder,
    /// or another of them leads to a file.
    std::vector<int> deadAmong(const std::vector<std::string> &hrefs, std::string_view from) const;
    /// Invalid if there is no picture.
    QSizeF pictureSize(const MapFile &file, const ImageMap &map, std::string_view path) const;
    /// Relative to the docs root.
    QStringList pages() const;

private:
    enum class Page { There, Missing, CannotTell };

    Page find(std::string_view href, std::string_view from) const;
    bool exists(const std::string &path) const;

    FileTreePtr m_source;
    std::set<std::string, std::less<>> m_paths;
    int m_filePages = 0;
    /// Docs are often published without one kind of page.
    std::set<int> m_pageKinds;
};

} // namespace incmap
