/// \file
/// \brief The release of the library.

#pragma once

namespace tern {

inline constexpr int versionMajor = 1; ///< Raised when the interface breaks.
inline constexpr int versionMinor = 0; ///< Raised when the interface grows.

} // namespace tern
