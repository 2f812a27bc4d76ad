#pragma once

#include <QByteArray>

#include <span>
#include <string_view>

namespace incmap::fuzz {

/// Feeds any bytes to one reader, and aborts if what comes back breaks the reader's contract.
struct Target
{
    std::string_view name; ///< Also that of its folder in seeds/.
    void (*run)(const QByteArray &bytes) = nullptr;
};

std::span<const Target> allTargets();

} // namespace incmap::fuzz
