#pragma once

#include "base/problem.h"
#include "base/progress.h"

#include <map>

namespace incmap {

/// What compiling a unit gave.
struct Object
{
    std::vector<Problem> warnings = {};
    /// With the letter that nm gives each.
    std::map<QByteArray, char> symbols = {};
};

Result<std::map<QByteArray, char>> symbolsOfObject(const QString &path, const Progress &progress);

/// The first way in which `now` is worse than `was`: a new warning, a symbol that it needs, or one
/// that it defines no longer or in another way. Only a warning has a file.
std::optional<Problem> harmBetween(const Object &was, const Object &now);

} // namespace incmap
