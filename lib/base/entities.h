#pragma once

#include <string>
#include <string_view>

namespace incmap {

/// Resolves character references as HTML does in an attribute. All other bytes stay as they are.
std::string resolveEntities(std::string_view utf8);

} // namespace incmap
