/// \file
/// \brief Checks on the arguments of public functions.

#pragma once

#include "tern/util/Error.hpp"

namespace tern {

/// Throws an Error carrying \p message unless \p condition holds.
inline void check(bool condition, const char* message) {
    if (!condition) {
        throw Error{message};
    }
}

} // namespace tern
