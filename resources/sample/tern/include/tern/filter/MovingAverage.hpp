/// \file
/// \brief Smoothing by averaging neighbours.

#pragma once

#include "tern/filter/Filter.hpp"
#include "tern/util/RingBuffer.hpp"

namespace tern {

/// Replaces each position with the mean of the last \p window positions.
Filter movingAverage(std::size_t window);

} // namespace tern
