/// \file
/// \brief A value, or the reason there is none.

#pragma once

#include "tern/util/Error.hpp"

#include <optional>

namespace tern {

/// The outcome of an operation that may fail on bad input.
template <typename T>
struct Result {
    std::optional<T> value; ///< Set on success.
    Error error;            ///< Meaningful only when #value is empty.
};

} // namespace tern
