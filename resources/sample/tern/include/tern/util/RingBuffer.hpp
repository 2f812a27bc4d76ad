/// \file
/// \brief A window over the latest values of a series.

#pragma once

#include <cstddef>
#include <vector>

namespace tern {

/// Keeps the last few numbers pushed into it.
class RingBuffer {
public:
    explicit RingBuffer(std::size_t capacity); ///< Makes an empty window.
    void push(double value);                   ///< Adds a value, dropping the oldest if full.
    double mean() const;                       ///< The average of the values held.

private:
    std::vector<double> m_values;
    std::size_t m_next = 0;
};

} // namespace tern
