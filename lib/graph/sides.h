#pragma once

#include <array>

namespace incmap {

/// Indexes what comes in pairs.
enum Side { Before = 0, After = 1 };

constexpr Side otherSide(Side side)
{
    return side == Before ? After : Before;
}

template<typename T>
using BothSides = std::array<T, 2>;

} // namespace incmap
