#include "maps/patch.h"

#include "base/limits.h"
#include "base/tr.h"
#include "maps/doxygennames.h"
#include "maps/patchsections.h"

#include <functional>
#include <map>
#include <set>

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

/// The indent, or the ">" of a quoted mail, that a line starts with.
std::string_view marginOf(std::string_view line)
{
    return line.substr(0, line.find_first_not_of("> \t"));
}

bool isHunkHeader(std::string_view line)
{
    return takePrefix(line, "@@ -") && takeNumber(line) >= 0 && contains(line, " +");
}

/// The margin of the first hunk, unless any hunk has none: a commit message may quote a patch too.
std::string_view marginOfHunks(std::string_view text)
{
    std::string_view first;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::string_view margin = marginOf(line);
        if (!isHunkHeader(line.substr(margin.size())))
            continue;
        if (margin.empty())
            return {};
        first = first.empty() ? margin : first;
    }
    return first;
}

std::string withoutMargin(std::string_view text, std::string_view margin)
{
    std::string plain;
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        // Quoting drops the spaces at the end of a blank line.
        if (takePrefix(line, margin) || !margin.starts_with(line))
            plain += line;
        plain += '\n';
    }
    return plain;
}

bool touchesDocs(const PatchSection &section)
{
    const auto isDocs = [](const std::string &path) {
        return parseDocName(baseName(path)).type != DocName::Type::Unknown;
    };
    const auto hasArea = [](const Hunk &hunk) {
        return std::ranges::any_of(
            hunk.lines, [](const auto &line) { return line.second.starts_with("<area "); });
    };
    return isDocs(section.oldPath) || isDocs(section.newPath)
           || std::ranges::any_of(section.hunks, hasArea);
}

/// "git log -p" starts with the newest commit; mails and "git log --reverse" with the oldest. Where
/// a file changes twice, its blob ids tell which.
bool isNewestFirst(const std::vector<PatchSection> &sections, std::string_view text)
{
    // A file that does not exist has an id of zeros.
    const auto exists = [](std::string_view blob) {
        return blob.find_first_not_of('0') < blob.size();
    };
    std::set<std::string_view> oldBlobs;
    std::set<std::string_view> newBlobs;
    int backward = 0;
    for (const PatchSection &section : sections) {
        backward +=
            int(oldBlobs.contains(section.newBlob)) - int(newBlobs.contains(section.oldBlob));
        if (exists(section.oldBlob))
            oldBlobs.insert(section.oldBlob);
        if (exists(section.newBlob))
            newBlobs.insert(section.newBlob);
    }
    return backward == 0 ? trimmed(text).starts_with("commit ") : backward > 0;
}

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

Result<std::vector<FileChange>> replay(const std::vector<PatchSection> &sections,
                                       const QString &name)
{
    std::vector<History> histories;
    std::map<std::string, std::size_t> byPath;
    std::size_t lines = 0;
    for (const PatchSection &section : sections) {
        // Each of several "diff -u x.orig x" starts from what the last one left in "x".
        const bool continuesNew = !byPath.contains(section.oldPath) && section.oldBlob.empty()
                                  && !section.hunks.empty() && byPath.contains(section.newPath);
        const std::string &path =
            section.oldPath.empty() || continuesNew ? section.newPath : section.oldPath;
        const auto [entry, isNew] = byPath.try_emplace(path, histories.size());
        const std::size_t index = entry->second;
        if (isNew)
            histories.push_back({section.oldPath, section.oldPath, false, {}});
        History &history = histories[index];
        // Every commit walks the file once more, so each counts.
        const int reach = section.hunks.empty() ? 0 : section.hunks.back().oldStart;
        if (lines + reach > limits::patchLines)
            return failure(patchTooLong(name, section.line));
        if (history.lastPath.empty() != section.oldPath.empty()
            || !history.file.apply(section.hunks)) {
            return failure(
                name, section.line,
                Tr::tr("the hunks for %1 do not follow from the earlier ones").arg(fromUtf8(path)));
        }
        lines += history.file.size() / 2;
        history.lastPath = section.newPath;
        history.everAbsent |=
            !section.isCopy && (section.oldPath.empty() || section.newPath.empty());
        if (!section.newPath.empty() && section.newPath != path) {
            byPath.erase(path);
            byPath[section.newPath] = index;
        }
    }
    std::vector<FileChange> changes;
    for (const History &history : histories) {
        // Of a file that was only renamed, not one line is known.
        if (history.file.size() > 0) {
            changes.push_back({sideOf(history, history.firstPath, history.file.before()),
                               sideOf(history, history.lastPath, history.file.after())});
        }
    }
    return changes;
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
            || (afterOldHeader && line.starts_with("+++ "))
            || isHunkHeader(line.substr(marginOf(line).size()))) {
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
    if (const std::string_view margin = marginOfHunks(text); !margin.empty())
        text = converted = withoutMargin(text, margin);

    Result<std::vector<PatchSection>> sections = readPatchSections(text, name);
    if (!sections)
        return failure(sections.error());
    std::erase_if(*sections, std::not_fn(touchesDocs));

    if (isNewestFirst(*sections, text))
        std::ranges::reverse(*sections);
    Result<std::vector<FileChange>> changes = replay(*sections, name);
    if (changes)
        return changes;
    std::ranges::reverse(*sections);
    Result<std::vector<FileChange>> otherWay = replay(*sections, name);
    return otherWay ? otherWay : changes;
}

std::vector<Problem> unshownMapsOf(const TextFile &file, const QString &name)
{
    std::vector<Problem> problems;
    std::string_view text = file.view();
    for (int number = 1; !text.empty() && problems.size() < limits::patchFiles; ++number) {
        std::string_view line = takeLine(text);
        const bool isBinary = takePrefix(line, "Binary files ") && takeSuffix(line, " differ");
        if (!isBinary && !line.starts_with("Only in "))
            continue;
        takeSuffix(line, " and /dev/null");
        const std::string_view map = line.substr(line.find_last_of("/ ") + 1);
        if (const DocName parsed = parseDocName(map);
            parsed.type == DocName::Type::Map && hasDirection(parsed.kind)) {
            const QString message =
                isBinary
                    ? Tr::tr(
                        "%1 changed, but the patch takes it for binary; give git or diff --text")
                    : Tr::tr("%1 is on one side only, and the patch leaves it out; give diff -N");
            problems.push_back({name, number, message.arg(fromUtf8(map))});
        }
    }
    return problems;
}

} // namespace incmap
