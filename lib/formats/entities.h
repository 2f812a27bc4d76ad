#pragma once

#include <string>
#include <string_view>

namespace incmap {

/// Appends UTF-8. As in HTML, 0x80 to 0x9F are read as Windows-1252.
void appendCodePoint(std::string &text, char32_t codePoint);

/// Resolves character references as HTML does in an attribute; a stray "&" stays.
std::string resolveEntities(std::string_view utf8);

} // namespace incmap
