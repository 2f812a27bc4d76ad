#pragma once

#include <QByteArray>
#include <QString>

#include <string>
#include <vector>

namespace incmap {

struct IncludeLine
{
    /// What stands between the quotes or brackets; empty for `#include MACRO`.
    std::string spelling;
    int line = 0;
    bool angled = false;
    bool isIncludeNext = false;
    /// Under #if 0.
    bool disabled = false;
    /// Null outside any #if.
    QString condition = {};
};

struct ScannedSource
{
    std::vector<IncludeLine> includes;
    int lines = 0;
    /// The line on which a comment or a raw string starts that never ends; else 0.
    int unendedAt = 0;
};

/// Finds `#include`, `#include_next`, `#import` and `import "x";` in every branch, as the lexer of
/// a preprocessor would. `text` is ASCII-compatible.
ScannedSource scanSource(const QByteArray &text);

} // namespace incmap
