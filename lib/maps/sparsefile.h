#pragma once

#include <QByteArray>

#include <optional>
#include <string_view>
#include <vector>

namespace incmap {

struct Hunk
{
    int oldStart = 0; ///< The number of lines before the hunk.
    /// Each with its sign: ' ', '-' or '+'.
    std::vector<std::pair<char, std::string_view>> lines;
    bool reachesEnd = false; ///< Had "\ No newline at end of file".
};

/// A file known only through the hunks applied to it. It holds views into the patch.
class SparseFile
{
public:
    struct Text
    {
        QByteArray bytes;
        bool hasGaps = false;
    };

    /// Applies the hunks of one commit. False if they contradict the lines already known.
    bool apply(const std::vector<Hunk> &hunks);

    Text before() const;
    Text after() const;
    bool reachesEnd() const { return m_reachesEnd; }
    std::size_t size() const { return m_original.size() + m_current.size(); }

private:
    struct Line
    {
        int origin = -1; ///< Its index before the first commit; -1 if a commit added it.
        std::string_view added;
    };

    std::optional<std::string_view> textOf(const Line &line) const;
    void extendTo(std::size_t count);

    std::vector<std::optional<std::string_view>> m_original;
    std::vector<Line> m_current;
    bool m_reachesEnd = false;
};

} // namespace incmap
