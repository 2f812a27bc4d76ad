#pragma once

#include "base/problem.h"

#include <functional>
#include <string_view>

namespace incmap {

/// What GCC or Clang complained of first. If that is inside a library, it is put at the line of the
/// project that led there. It has no file if the compiler named none.
Problem firstErrorIn(const QByteArray &messages,
                     const std::function<bool(std::string_view)> &isProjectFile);

std::vector<Problem> warningsIn(const QByteArray &messages);

} // namespace incmap
