/// \file
/// \brief Small helpers for parsing text.

#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace tern {

/// Cuts \p text at every \p separator, keeping empty fields.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Reads a decimal number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

} // namespace tern
