#pragma once

#include "base/problem.h"

#include <QByteArray>

#include <optional>
#include <string_view>

namespace incmap {

/// Names the first git conflict marker, if the text has one.
std::optional<Problem> conflictIn(std::string_view text, const QString &name);

struct ConflictSides
{
    QByteArray ours;
    QByteArray theirs;
};

/// The two files that were being merged. A diff3 base section is dropped.
ConflictSides splitConflict(std::string_view text);

} // namespace incmap
