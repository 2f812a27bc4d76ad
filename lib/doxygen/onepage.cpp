#include "doxygen/onepage.h"

#include "base/tr.h"
#include "doxygen/pages/listing.h"
#include "maps/filekind.h"
#include "tree/parsecache.h"

namespace incmap {
namespace {

tl::unexpected<Problem> notWhole(const TextFile &file, const QString &name)
{
    const FileKind content = kindOfFile(file.view());
    if (content != FileKind::Page && content != FileKind::Empty) {
        const QString impostor = impostorText(file.view());
        return failure(name, 1,
                       impostor.isEmpty() ? Tr::tr("this is not a page that Doxygen wrote")
                                          : impostor);
    }
    return failure(name, lineAt(file.view(), file.view().size()), Tr::tr("the page is cut short"));
}

/// Such as the error page that a mirror saved in its place, which would seem to include nothing.
bool isForeignPage(const PageHead &head, const TextFile &file, std::string_view stem)
{
    return head.includes.empty() && head.graphs.empty() && head.filePath(stem).isEmpty()
           && head.fileName(stem).isEmpty() && !contains(file.view(), "contents");
}

Result<PageHead> parseHead(const FileTree &source, const std::string &path,
                           const WantedHead &wanted)
{
    const bool partial = source.isPartial(path);
    if (!partial) {
        // Enough for the header and a few dozen includes; a longer head costs a second read.
        constexpr qint64 usualHeadBytes = 12 * qint64{1024};
        Result<QByteArray> start = source.read(path, usualHeadBytes);
        if (!start)
            return failure(start.error());
        // Cut at a tag, so that no character is cut in two.
        start->truncate(start->lastIndexOf('>') + 1);
        if (const Result<TextFile> file = decodeText(std::move(*start), {})) {
            PageHead head = readPageHead(*file, PageExtent::Head, wanted.graphs);
            if (head.finished && !isForeignPage(head, *file, wanted.stem)
                && (head.reachedEnd || int(head.graphs.size()) >= wanted.storedGraphs))
                return head;
        }
    }
    return source.readText(path).and_then([&](const TextFile &file) -> Result<PageHead> {
        PageHead head =
            readPageHead(file, partial ? PageExtent::Excerpt : PageExtent::Head, wanted.graphs);
        if (!partial && !head.reachedEnd && int(head.graphs.size()) < wanted.storedGraphs)
            head = readPageHead(file, PageExtent::Whole, wanted.graphs);
        if (head.complete && !partial && isForeignPage(head, file, wanted.stem))
            return failure(source.describe(path), 0,
                           Tr::tr("this is not a page that Doxygen wrote"));
        if (head.complete || partial)
            return head;
        return notWhole(file, source.describe(path));
    });
}

Result<PageHead> parseListing(const FileTree &source, const std::string &path)
{
    return source.readText(path).and_then([&](const TextFile &file) -> Result<PageHead> {
        PageHead head = readListing(file);
        // Old versions of Doxygen give lines no anchors, and then there is nothing to read.
        const bool hasNoLines = head.lines == 0 && readPageHead(file, PageExtent::Whole).reachedEnd;
        if (hasNoLines && !source.isPartial(path) && !contains(file.view(), "fragment"))
            return failure(source.describe(path), 0,
                           Tr::tr("this is not a listing that Doxygen wrote"));
        if (head.complete || hasNoLines || source.isPartial(path))
            return head;
        return notWhole(file, source.describe(path));
    });
}

PageHead copyOfHead(const std::shared_ptr<const PageHead> &head)
{
    return *head;
}

} // namespace

PageHead withOwnNames(std::string_view stem, PageHead head)
{
    head.ownPath = head.filePath(stem);
    head.ownName = head.fileName(stem);
    return head;
}

Result<PageHead> readHeadAt(const FileTree &source, const std::string &path,
                            const WantedHead &wanted)
{
    return parseOnce<PageHead>(
               source, path, ParseCache::Size::Small,
               [&] {
                   return parseHead(source, path, wanted)
                       .map(std::bind_front(withOwnNames, wanted.stem));
               },
               qHashMulti(1, QByteArrayView(wanted.stem.data(), qsizetype(wanted.stem.size())),
                          wanted.graphs, wanted.storedGraphs))
        .map(copyOfHead);
}

Result<PageHead> readListingAt(const FileTree &source, const std::string &path)
{
    return parseOnce<PageHead>(source, path, ParseCache::Size::Small,
                               [&] { return parseListing(source, path); })
        .map(copyOfHead);
}

bool isStaticSvg(const FileTree &source, const std::string &path)
{
    static constexpr qint64 head = 2048;
    const auto answer = parseOnce<bool>(source, path, ParseCache::Size::Small, [&] {
        return source.read(path, head).map([](const QByteArray &start) {
            const std::string_view text = viewOf(start).substr(0, head);
            return contains(text, "<svg") && !contains(text, "id=\"main\"")
                   && !contains(text, "zoomable");
        });
    });
    return answer && **answer;
}

} // namespace incmap
