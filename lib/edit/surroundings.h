#pragma once

#include "formats/mapfile.h"
#include "sources/source.h"

#include <set>

namespace incmap {

/// What lies beside the maps of a docs folder: the pages that they link, and their pictures.
class Surroundings
{
public:
    enum class Page { There, Missing, CannotTell };

    /// Lists the folder. With no source, nothing lies there.
    explicit Surroundings(SourcePtr source = {});

    /// `from` is the file that holds the link.
    Page find(std::string_view href, std::string_view from) const;
    /// Whether this is a docs folder, so that a page that it lacks is missed.
    bool holdsDocs() const { return m_filePages > 1; }
    /// Invalid if there is no picture.
    QSizeF pictureSize(const MapFile &file, const ImageMap &map, std::string_view path) const;
    /// Relative to the docs root.
    QStringList pages() const;

private:
    bool exists(const std::string &path) const;

    SourcePtr m_source;
    std::set<std::string, std::less<>> m_paths;
    int m_filePages = 0;
    /// Docs are often published without one kind of page.
    std::set<int> m_pageKinds;
};

} // namespace incmap
