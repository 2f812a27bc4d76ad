#pragma once

#include <QtGlobal>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace incmap {

/// One #include that the preprocessor followed, or passed over only because of a guard.
struct TracedInclude
{
    int from = 0;
    int to = 0;
    /// 0 for one that a flag puts before the source.
    int line = 0;
    /// With its quotes or brackets.
    std::string name;

    auto operator<=>(const TracedInclude &) const = default;
    std::string_view spelling() const { return std::string_view(name).substr(1, name.size() - 2); }
};

/// One unit as the preprocessor saw it.
struct Trace
{
    struct File
    {
        std::string path;
        /// Those of its output that are not blank.
        int lines = 0;
        /// The sum of digestOfLine() over them.
        quint64 digest = 0;
    };

    /// The unit is first.
    std::vector<File> files;
    /// Between those files.
    std::vector<TracedInclude> includes = {};
    /// Of all the lines, in their order.
    quint64 digest = 0;

    qint64 lines() const;
};

quint64 digestOfLine(std::string_view line);

/// Reads what GCC or Clang prints for `-E -dI`. `realPath` gives the one name of the file that the
/// compiler calls so.
Trace readTrace(std::string_view output, const std::string &unit,
                const std::function<std::string(std::string_view)> &realPath);

} // namespace incmap
