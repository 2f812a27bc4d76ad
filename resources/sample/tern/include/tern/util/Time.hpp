/// \file
/// \brief Instants and durations.

#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace tern {

using Duration = std::chrono::milliseconds;        ///< The time between two fixes.
using Timestamp = std::chrono::sys_time<Duration>; ///< An instant in UTC.

/// Reads an ISO 8601 instant such as `2021-06-05T07:30:00Z`.
std::optional<Timestamp> parseTimestamp(std::string_view text);

} // namespace tern
