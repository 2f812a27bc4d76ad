/// \file
/// \brief Just enough XML for GPX.

#pragma once

#include "tern/util/Strings.hpp"

#include <string>
#include <string_view>

namespace tern {

/// Replaces the characters that XML reserves with entities.
std::string escapeXml(std::string_view text);

/// The value of the attribute \p name in the start tag \p tag.
std::optional<std::string_view> xmlAttribute(std::string_view tag, std::string_view name);

} // namespace tern
