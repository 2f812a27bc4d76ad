#include "formats/patch.h"

#include "formats/doxygennames.h"
#include "formats/sparsefile.h"
#include "model/limits.h"
#include "model/tr.h"

#include <map>

namespace incmap {
namespace {

constexpr char escapeCharacter = '\x1b';

std::string withoutColours(std::string_view text)
{
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; (at = text.find(escapeCharacter)) != std::string_view::npos;) {
        plain += text.substr(0, at);
        text.remove_prefix(at + 1);
        if (takePrefix(text, "["))
            text.remove_prefix(std::min(text.size() - 1, text.find_first_not_of("0123456789;:"))
                               + 1);
    }
    plain += text;
    return plain;
}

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

/// The path after "--- " or "+++ "; empty for a file that does not exist on that side.
std::string headerPath(std::string_view header)
{
    // A pasted tab turns into spaces.
    std::size_t end = header.find('\t');
    if (end == std::string_view::npos && !header.starts_with('"')) {
        end = std::min({header.find("  "), header.find(" 20", 1), header.find(" 19", 1)});
        if (end != std::string_view::npos && !contains(header.substr(end), ":"))
            end = std::string_view::npos;
    }
    const std::string_view path = trimmed(header.substr(0, end));
    if (path == "/dev/null" || path == "nul")
        return {};
    return cleanPath(path.starts_with('"') ? unquotePath(path) : std::string(path));
}

/// "diff -N" dates a missing file at the epoch, in the local time zone.
bool isDatedAtEpoch(std::string_view header)
{
    return contains(header, "1970-01-01 ") || contains(header, "1969-12-31 ");
}

/// One file in one commit.
struct Section
{
    std::string oldPath;
    std::string newPath;
    std::vector<Hunk> hunks;
    int line = 0;
};

class SectionReader
{
public:
    SectionReader(std::string_view text, const QString &name)
        : m_rest(text)
        , m_name(name)
    {}

    Result<std::vector<Section>> read()
    {
        while (!m_rest.empty()) {
            std::string_view line = nextLine();
            if (line.starts_with("diff --cc ") || line.starts_with("diff --combined ")) {
                return failure(m_name, m_line,
                               Tr::tr("this is the combined diff of a merge; ask git for the diff "
                                      "against one parent, with --first-parent"));
            }
            if (line.starts_with("diff ")) {
                m_fromGit = line.starts_with("diff --git ");
                m_copied = false;
            } else if (line.starts_with("copy from ")) {
                m_copied = true;
            } else if (line.starts_with("--- ") && m_rest.starts_with("+++ ")) {
                if (std::optional<Problem> problem = readSection(line.substr(4)))
                    return failure(*problem);
            } else if (line.starts_with("@@ -") && !m_sections.empty()) {
                return failure(m_name, m_line,
                               Tr::tr("the patch is damaged: the hunk before line %1 is longer "
                                      "than its header says")
                                   .arg(m_line));
            }
        }
        return std::move(m_sections);
    }

private:
    std::string_view nextLine()
    {
        ++m_line;
        return takeLine(m_rest);
    }

    std::optional<Problem> readSection(std::string_view oldHeader)
    {
        Section section;
        section.line = m_line;
        const std::string_view newHeader = nextLine().substr(4);
        section.oldPath = headerPath(oldHeader);
        section.newPath = headerPath(newHeader);
        dropPrefixes(section);
        std::pair<int, int> sizes;
        while (m_rest.starts_with("@@ -")) {
            if (std::optional<Problem> problem = readHunk(section.hunks.emplace_back(), sizes))
                return problem;
        }
        if (section.hunks.empty())
            return cutShort();
        if (sizes.first == 0 && isDatedAtEpoch(oldHeader))
            section.oldPath.clear();
        if (sizes.second == 0 && isDatedAtEpoch(newHeader))
            section.newPath.clear();
        // The source of a copy stays where it is, and the hunks show too little of the new file.
        if (!m_copied)
            m_sections.push_back(std::move(section));
        return std::nullopt;
    }

    void dropPrefixes(Section &section) const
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

    std::optional<Problem> readHunk(Hunk &hunk, std::pair<int, int> &sizes)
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
        sizes = {oldLeft, newLeft};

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
        return std::nullopt;
    }

    Problem cutShort() const
    {
        return {m_name, m_line,
                Tr::tr("the patch is cut short or damaged: at line %1 a hunk does not have the "
                       "lines that its header counts")
                    .arg(m_line)};
    }

public:
    static Problem patchTooLong(const QString &name, int line)
    {
        return {name, line, Tr::tr("too many lines: the limit is %1").arg(limits::patchLines)};
    }

private:
    std::string_view m_rest;
    const QString &m_name;
    int m_line = 0;
    int m_hunkLines = 0;
    bool m_fromGit = false;
    bool m_copied = false;
    std::vector<Section> m_sections;
};

/// One file through all the commits.
struct History
{
    std::string firstPath;
    std::string lastPath;
    bool everAbsent = false;
    SparseFile file;
};

std::optional<PatchedFile> sideOf(const History &history, const std::string &path,
                                  const SparseFile::Text &text)
{
    if (path.empty())
        return std::nullopt;
    const std::string_view body = trimmed(viewOf(text.bytes));
    const std::string_view end = body.substr(body.rfind('<') + 1);
    const bool closed = equalsIgnoringCase(end, "/map>") || equalsIgnoringCase(end, "/html>")
                        || equalsIgnoringCase(end, "/svg>") || body.ends_with("\n}");
    const bool whole = !text.hasGaps && (closed || history.everAbsent || history.file.reachesEnd());
    return PatchedFile{path, text.bytes, !whole};
}

Result<std::vector<FileChange>> replay(const std::vector<Section> &sections, const QString &name)
{
    std::vector<History> histories;
    std::map<std::string, std::size_t> byPath;
    std::size_t lines = 0;
    for (const Section &section : sections) {
        const std::string &path = section.oldPath.empty() ? section.newPath : section.oldPath;
        const auto [entry, isNew] = byPath.try_emplace(path, histories.size());
        const std::size_t index = entry->second;
        if (isNew)
            histories.push_back({section.oldPath, {}, false, {}});
        History &history = histories[index];
        if (!history.file.apply(section.hunks)) {
            return failure(
                name, section.line,
                Tr::tr("the hunks for %1 do not follow from the earlier ones").arg(fromUtf8(path)));
        }
        // Every commit walks the file once more, so each counts.
        lines += history.file.size() / 2;
        if (lines > limits::patchLines)
            return failure(SectionReader::patchTooLong(name, section.line));
        history.lastPath = section.newPath;
        history.everAbsent |= section.oldPath.empty() || section.newPath.empty();
        if (!section.newPath.empty() && section.newPath != path) {
            byPath.erase(path);
            byPath.try_emplace(section.newPath, index);
        }
    }
    std::vector<FileChange> changes;
    changes.reserve(histories.size());
    for (const History &history : histories) {
        changes.push_back({sideOf(history, history.firstPath, history.file.before()),
                           sideOf(history, history.lastPath, history.file.after())});
    }
    return changes;
}

/// "git log -p" starts with the newest commit; mails and "git log --reverse" with the oldest.
bool startsLikeGitLog(std::string_view text)
{
    return trimmed(text).starts_with("commit ");
}

} // namespace

bool looksLikePatch(std::string_view text)
{
    bool afterOldHeader = false;
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        std::string plain;
        if (line.starts_with(escapeCharacter))
            line = plain = withoutColours(line.substr(0, 64));
        if (line.starts_with("diff --git ") || line.starts_with("diff --cc ")
            || (afterOldHeader && line.starts_with("+++ "))) {
            return true;
        }
        afterOldHeader = line.starts_with("--- ");
    }
    return false;
}

Result<std::vector<FileChange>> readPatch(const TextFile &file, const QString &name)
{
    std::string converted;
    std::string_view text = file.view();
    if (file.encoding == Encoding::Latin1)
        text = converted = file.toUtf8(text);
    if (text.find(escapeCharacter) != std::string_view::npos)
        text = converted = withoutColours(text);

    Result<std::vector<Section>> sections = SectionReader(text, name).read();
    if (!sections)
        return failure(sections.error());
    std::erase_if(*sections, [](const Section &section) {
        const auto isDocs = [](const std::string &path) {
            return parseDocName(baseName(path)).type != DocName::Type::Unknown;
        };
        const auto hasArea = [](const Hunk &hunk) {
            return std::any_of(hunk.lines.begin(), hunk.lines.end(),
                               [](const auto &line) { return line.second.starts_with("<area "); });
        };
        return !isDocs(section.oldPath) && !isDocs(section.newPath)
               && std::none_of(section.hunks.begin(), section.hunks.end(), hasArea);
    });

    const bool newestFirst = startsLikeGitLog(text);
    if (newestFirst)
        std::reverse(sections->begin(), sections->end());
    Result<std::vector<FileChange>> changes = replay(*sections, name);
    if (changes)
        return changes;
    std::reverse(sections->begin(), sections->end());
    Result<std::vector<FileChange>> otherWay = replay(*sections, name);
    return otherWay ? otherWay : changes;
}

} // namespace incmap
