#include "code/scannedfiles.h"

#include "base/text.h"
#include "graph/includegraph.h"
#include "maps/filekind.h"
#include "tree/parsecache.h"

namespace incmap {
namespace {

Result<ScannedSource> scanBytes(bool countsLines, QByteArray bytes)
{
    return decodeText(std::move(bytes), {}).and_then([countsLines](const TextFile &file) {
        const QString pointer = pointerText(file.view());
        return pointer.isEmpty() ? Result<ScannedSource>(scanSource(file.text, countsLines))
                                 : failure({}, 0, pointer);
    });
}

} // namespace

ScannedFiles::Scanned scanWithLines(const FileTree &tree, const std::string &path)
{
    return parseOnce<ScannedSource>(tree, path, ParseCache::Size::Small, [&] {
        return tree.readOrdinary(path).and_then(std::bind_front(scanBytes, true));
    });
}

ScannedFiles::ScannedFiles(const TreeIndex &index, bool countsLines)
    : m_index(index)
    , m_countsLines(countsLines)
    , m_listed(index.listing.items.size())
{}

const ScannedFiles::Scanned &ScannedFiles::scan(int item)
{
    Scanned &scanned = item < std::ssize(m_listed) ? m_listed[item] : m_beyond[item];
    if (scanned && !*scanned)
        scanned = read(item);
    return scanned;
}

std::span<const IncludeLine> ScannedFiles::linesOf(int item)
{
    const Scanned &scanned = scan(item);
    return scanned ? std::span((*scanned)->includes) : std::span<const IncludeLine>();
}

bool ScannedFiles::isCode(int item)
{
    const std::string &path = m_index.listing.items[item].path;
    if (isCodeFile(path))
        return true;
    return !contains(baseName(path), ".") && mayBeHeader(item)
           && std::ranges::any_of(linesOf(item),
                                  [](const IncludeLine &line) { return !line.spelling.empty(); });
}

void ScannedFiles::allowReadingIn(const std::string &folder)
{
    if (const std::optional<std::string> real = m_index.paths->folderAt(folder))
        m_allowedFolders.insert(*real);
}

ScannedFiles::Scanned ScannedFiles::read(int item) const
{
    const auto parse = [&] {
        return m_index.read(item).and_then(std::bind_front(scanBytes, m_countsLines));
    };
    const CodeListing::Item &file =
        item < std::ssize(m_listed) ? m_index.listing.items[item] : (*m_index.paths)[item];
    if (file.standing <= Standing::Foreign)
        return parseOnce<ScannedSource>(*m_index.source, file.path, ParseCache::Size::Small, parse);

    bool isAllowed = !file.path.starts_with('/');
    for (std::string_view folder = file.path; !isAllowed && !folder.empty();)
        isAllowed = !(folder = directoryOf(folder)).empty() && m_allowedFolders.contains(folder);
    if (!isAllowed || file.standing == Standing::Unseen)
        return failure(Problem());
    return parse().map([](ScannedSource &&source) {
        return std::make_shared<const ScannedSource>(std::move(source));
    });
}

/// A program is binary, and a configure script holds programs for the compiler to try.
bool ScannedFiles::mayBeHeader(int item) const
{
    static constexpr qint64 enoughToTell = 512;
    const auto answer = parseOnce<bool>(
        *m_index.source, m_index.listing.items[item].path, ParseCache::Size::Small, [&] {
            return m_index.read(item, enoughToTell).map([](const QByteArray &start) {
                return !start.startsWith("#!") && !start.left(enoughToTell).contains('\0');
            });
        });
    return answer && **answer;
}

} // namespace incmap
