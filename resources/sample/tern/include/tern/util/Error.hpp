/// \file
/// \brief What went wrong, and where.

#pragma once

#include <string>

namespace tern {

/// A failure that the caller can report or recover from.
struct Error {
    std::string message; ///< One sentence for the user.
    int line = 0;        ///< Line of the input, or 0 if there is none.
};

} // namespace tern
