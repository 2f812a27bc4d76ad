#pragma once

#include "graph/conditions.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace incmap {

struct IncludeLine
{
    /// What stands between the quotes or brackets, as bytes. Empty for `import m;`, and for
    /// `#include MACRO` where the file does not say what that stands for.
    std::string spelling;
    int line = 0;
    bool angled = false;
    bool isIncludeNext = false;
    /// Under #if 0.
    bool disabled = false;
    /// Null outside any #if.
    QString condition = {};
    /// Among the file's branches; -1 outside any.
    int branch = -1;
};

struct ScannedSource
{
    std::vector<IncludeLine> includes;
    int lines = 0;
    /// The line on which a comment or a raw string starts that never ends; else 0.
    int unendedAt = 0;
    /// It has `export module m;` or `module m;`.
    bool isModule = false;
    /// Only if the lines were counted.
    std::optional<Branches> branches = {};
};

/// Finds `#include`, `#include_next`, `#import` and `import "x";` in every branch, as the lexer of
/// a preprocessor would. `text` is ASCII-compatible.
/// Counting the lines takes half as long again.
ScannedSource scanSource(const QByteArray &text, bool countsLines = false);

/// The same bytes, with spaces in the place of comments and literals. The lines stay where they
/// are.
QByteArray withoutCommentsAndLiterals(const QByteArray &text);

} // namespace incmap
