#include "maps/patchsections.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"

#include <utility>

namespace incmap {
namespace {

/// Undoes git's C-style quoting of unusual names.
std::string unquotePath(std::string_view quoted)
{
    std::string path;
    for (std::size_t i = 1; i < quoted.size() && quoted[i] != '"'; ++i) {
        if (quoted[i] != '\\' || ++i == quoted.size()) {
            path += quoted.substr(i, 1);
        } else if (isDigit(quoted[i])) {
            path += char(bytesOf(quoted.substr(i, 3)).toInt(nullptr, 8));
            i += 2;
        } else {
            path += quoted[i] == 't' ? '\t' : quoted[i];
        }
    }
    return path;
}

std::string pathIn(std::string_view text)
{
    const std::string_view path = trimmed(text);
    if (path == "/dev/null" || path == "nul")
        return {};
    return cleanPath(path.starts_with('"') ? unquotePath(path) : std::string(path));
}

/// Where the date starts in a header after "--- " or "+++ ".
std::size_t stampStart(std::string_view header)
{
    if (const std::size_t tab = header.find('\t'); tab != std::string_view::npos)
        return tab;
    // A pasted tab turns into spaces.
    constexpr std::string_view form = " 0000-00-00 00:";
    const auto fits = [](char c, char wanted) { return wanted == '0' ? isDigit(c) : c == wanted; };
    return std::search(header.begin(), header.end(), form.begin(), form.end(), fits)
           - header.begin();
}

/// "diff -N" dates a missing file at the epoch, in the local time zone; Subversion says it
/// outright.
bool isStampedAbsent(std::string_view header)
{
    const std::string_view stamp = header.substr(stampStart(header));
    return contains(stamp, "1970-01-01 ") || contains(stamp, "1969-12-31 ")
           || contains(stamp, "(nonexistent)");
}

bool hasOnly(char sign, const std::vector<Hunk> &hunks)
{
    return std::ranges::all_of(hunks.front().lines,
                               [sign](const auto &line) { return line.first == sign; });
}

class SectionReader
{
public:
    SectionReader(std::string_view text, const QString &name)
        : m_rest(text)
        , m_name(name)
        , m_hasLineFeeds(contains(text, "\n"))
    {}

    Result<std::vector<PatchSection>> read()
    {
        while (!m_rest.empty()) {
            if (std::optional<Problem> problem = readNext())
                return failure(*problem);
            if (m_sections.size() > limits::patchFiles) {
                return failure(m_name, m_line,
                               Tr::tr("too many files: the limit is %1").arg(limits::patchFiles));
            }
        }
        endGitHeader();
        return std::move(m_sections);
    }

private:
    /// diff ends lines at LF alone, so a stray CR in a patched file does not count as one.
    std::string_view nextLine()
    {
        ++m_line;
        if (!m_hasLineFeeds)
            return takeLine(m_rest);
        std::string_view line = m_rest.substr(0, m_rest.find('\n'));
        m_rest.remove_prefix(std::min(m_rest.size(), line.size() + 1));
        while (line.ends_with('\r'))
            line.remove_suffix(1);
        return line;
    }

    std::optional<Problem> readNext()
    {
        if (m_rest.starts_with("@@ -"))
            return m_sections.empty() ? readHeadlessHunks() : overlong(m_line + 1);
        std::string_view line = nextLine();
        if (line.starts_with("diff --cc ") || line.starts_with("diff --combined ")) {
            return Problem{m_name, m_line,
                           Tr::tr("this is the combined diff of a merge; ask git for the diff "
                                  "against one parent, with --first-parent")};
        }
        if (equalsIgnoringCase(line, "content-transfer-encoding: quoted-printable")) {
            return Problem{m_name, m_line,
                           Tr::tr("this mail is encoded as quoted-printable; decode it first, as "
                                  "\"git mailinfo\" does")};
        }
        if (line.starts_with("--- ") && m_rest.starts_with("+++ "))
            return readSection(line.substr(4));
        if (line.starts_with("diff ")) {
            endGitHeader();
            m_fromGit = line.starts_with("diff --git ");
        } else if (m_fromGit) {
            readGitHeader(line);
        }
        return std::nullopt;
    }

    void readGitHeader(std::string_view line)
    {
        if (takePrefix(line, "rename from ")) {
            m_next.oldPath = pathIn(line);
            m_next.line = m_line;
        } else if (takePrefix(line, "rename to ")) {
            m_next.newPath = pathIn(line);
        } else if (line.starts_with("copy from ")) {
            m_next.isCopy = true;
        } else if (takePrefix(line, "index ") && contains(line, "..")) {
            m_next.oldBlob = line.substr(0, line.find(".."));
            line.remove_prefix(m_next.oldBlob.size() + 2);
            m_next.newBlob = line.substr(0, line.find(' '));
        }
    }

    /// A rename with no other change has a header and nothing else.
    void endGitHeader()
    {
        if (!m_next.oldPath.empty() && !m_next.newPath.empty())
            m_sections.push_back(m_next);
        m_next = {};
    }

    std::optional<Problem> readSection(std::string_view oldHeader)
    {
        PatchSection &section = m_sections.emplace_back(std::exchange(m_next, {}));
        section.line = m_line;
        const std::string_view newHeader = nextLine().substr(4);
        section.oldPath = pathIn(oldHeader.substr(0, stampStart(oldHeader)));
        section.newPath = pathIn(newHeader.substr(0, stampStart(newHeader)));
        dropPrefixes(section);
        if (std::optional<Problem> problem = readHunks(section.hunks))
            return problem;
        if (section.isCopy || (isStampedAbsent(oldHeader) && hasOnly('+', section.hunks)))
            section.oldPath.clear();
        if (isStampedAbsent(newHeader) && hasOnly('-', section.hunks))
            section.newPath.clear();
        return std::nullopt;
    }

    /// What is copied from a web page often starts below the file's name.
    std::optional<Problem> readHeadlessHunks()
    {
        PatchSection &section = m_sections.emplace_back();
        section.line = m_line + 1;
        section.oldPath = section.newPath = "unnamed";
        return readHunks(section.hunks);
    }

    std::optional<Problem> readHunks(std::vector<Hunk> &hunks)
    {
        while (m_rest.starts_with("@@ -")) {
            if (std::optional<Problem> problem = readHunk(hunks.emplace_back()))
                return problem;
            if (m_rest.starts_with("+<") || m_rest.starts_with("-<"))
                return overlong(m_line + 1);
            while (m_rest.starts_with('\n') || m_rest.starts_with('\r'))
                nextLine();
        }
        return hunks.empty() ? std::optional(cutShort()) : std::nullopt;
    }

    void dropPrefixes(PatchSection &section) const
    {
        const auto prefixed = [](const std::string &path) {
            return path.empty() || (path.size() > 2 && path[1] == '/');
        };
        if (!prefixed(section.oldPath) || !prefixed(section.newPath))
            return;
        if (m_fromGit || section.oldPath.starts_with('a') || section.newPath.starts_with('b')) {
            section.oldPath.erase(0, 2);
            section.newPath.erase(0, 2);
        }
    }

    static std::pair<int, int> takeRange(std::string_view &header)
    {
        const int start = takeNumber(header);
        return {start, takePrefix(header, ",") ? takeNumber(header) : 1};
    }

    std::optional<Problem> readHunk(Hunk &hunk)
    {
        std::string_view header = nextLine().substr(4);
        auto [oldStart, oldLeft] = takeRange(header);
        const bool wellFormed = takePrefix(header, " +");
        auto [newStart, newLeft] = takeRange(header);
        if (!wellFormed || std::min({oldStart, oldLeft, newStart, newLeft}) < 0)
            return Problem{m_name, m_line, Tr::tr("the patch is damaged: bad hunk header")};
        if (oldStart > limits::patchLines)
            return patchTooLong(m_name, m_line);
        hunk.oldStart = oldLeft == 0 ? oldStart : std::max(0, oldStart - 1);

        while (oldLeft > 0 || newLeft > 0 || m_rest.starts_with('\\')) {
            if (m_rest.empty())
                return cutShort();
            std::string_view line = nextLine();
            if (line.starts_with('\\')) {
                hunk.reachesEnd = true;
                continue;
            }
            // Editors and browsers drop the space before a context line, or make it a no-break one.
            char sign = ' ';
            if (line.starts_with('+') || line.starts_with('-') || line.starts_with(' ')) {
                sign = line.front();
                line.remove_prefix(1);
            } else if (!takePrefix(line, "\xC2\xA0") && !line.empty() && !line.starts_with('<')) {
                return cutShort();
            }
            oldLeft -= int(sign != '+');
            newLeft -= int(sign != '-');
            if (oldLeft < 0 || newLeft < 0)
                return cutShort();
            if (++m_hunkLines > limits::patchLines)
                return patchTooLong(m_name, m_line);
            hunk.lines.emplace_back(sign, line);
        }
        if (std::ranges::all_of(hunk.lines, [](const auto &line) { return line.first == ' '; })) {
            return Problem{m_name, m_line,
                           Tr::tr("the hunk that ends on line %1 marks no line with + or -; a word "
                                  "diff cannot be read")
                               .arg(m_line)};
        }
        return std::nullopt;
    }

    Problem cutShort() const
    {
        return {m_name, m_line,
                Tr::tr("the patch is cut short or damaged: at line %1 a hunk does not have the "
                       "lines that its header counts")
                    .arg(m_line)};
    }

    Problem overlong(int line) const
    {
        return {m_name, line,
                Tr::tr("the patch is damaged: the hunk before line %1 is longer than its header "
                       "says")
                    .arg(line)};
    }

    std::string_view m_rest;
    const QString &m_name;
    bool m_hasLineFeeds;
    int m_line = 0;
    int m_hunkLines = 0;
    bool m_fromGit = false;
    PatchSection m_next;
    std::vector<PatchSection> m_sections;
};

} // namespace

Result<std::vector<PatchSection>> readPatchSections(std::string_view text, const QString &name)
{
    return SectionReader(text, name).read();
}

Problem patchTooLong(const QString &name, int line)
{
    return {name, line, Tr::tr("too many lines: the limit is %1").arg(limits::patchLines)};
}

} // namespace incmap
