#pragma once

#include "analysis/rules.h"
#include "base/problem.h"
#include "base/textfile.h"

#include <memory>

namespace incmap {

constexpr std::string_view projectFileName = ".incmap.toml";

enum class Reading { Docs, Sources };
/// In the same order.
inline QStringList readingNames()
{
    return {QStringLiteral("docs"), QStringLiteral("sources")};
}

/// What an .incmap.toml says.
struct ProjectFile
{
    /// For messages.
    QString name;
    std::optional<Reading> reading;
    QStringList exclude;
    QStringList includeDirs;
    QStringList publicHeaders;
    Rules rules;
    /// By Role.
    std::array<QStringList, 4> roles = {};
};
using ProjectFilePtr = std::shared_ptr<const ProjectFile>;

/// An unknown key, a wrong type and bad TOML are errors, each with its line.
Result<ProjectFile> readProjectFile(const TextFile &file, const QString &name);

} // namespace incmap
