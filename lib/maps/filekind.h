#pragma once

#include "base/problem.h"

#include <optional>
#include <string_view>

namespace incmap {

enum class FileKind { Empty, Map, ServerSideMap, Page, Svg, Dot, Patch, Unknown };

/// What decoded text holds, whatever its file is called.
FileKind kindOfFile(std::string_view text);

/// Whether a file that starts with these bytes is a tar, zip or other archive.
bool isArchive(std::string_view start);

/// Names a file that is known to turn up in place of a map or a patch; null for any other.
QString impostorText(std::string_view text);
/// The same for a text that only stands in for a file of any kind.
QString pointerText(std::string_view text);

/// Names what a file is in place of the map that was expected.
Problem refusalOf(std::string_view text, const QString &name);

} // namespace incmap
