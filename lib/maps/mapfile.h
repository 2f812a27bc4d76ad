#pragma once

#include "base/textfile.h"
#include "maps/imagemap.h"

namespace incmap {

/// The comment by which an edited map says that the order of its areas proves nothing.
constexpr std::string_view orderEditedComment =
    "<!-- edited: area order does not show includes -->";

/// A file of image maps: a .map in any dialect, or a page with maps in it.
struct MapFile : TextFile
{
    /// A blank file holds one empty map; a page may hold none.
    std::vector<ImageMap> maps;
    bool isPage = false;
    std::vector<Problem> warnings;

    std::string_view raw(Span span) const { return span.in(view()); }
};

/// `excerpt` is for the hunks of a patch, which need not open or close their <map>.
Result<MapFile> readMapFile(TextFile file, const QString &name, bool excerpt = false);
Result<MapFile> readMapFile(QByteArray bytes, const QString &name, bool excerpt = false);

} // namespace incmap
