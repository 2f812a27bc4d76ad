#include "tree/filetree.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"

#include <QCryptographicHash>

namespace incmap {
namespace {

class Subtree final : public FileTree
{
public:
    Subtree(FileTreePtr whole, std::string_view directory)
        : m_whole(std::move(whole))
        , m_directory(directory)
    {}

    Result<std::vector<Entry>> list(std::string_view directory) const override
    {
        return m_whole->list(joinPath(m_directory, directory));
    }
    QString describe(std::string_view path) const override
    {
        return m_whole->describe(joinPath(m_directory, path));
    }

    std::optional<std::string> linkText(std::string_view path) const override
    {
        return m_whole->linkText(joinPath(m_directory, path));
    }

    std::optional<ContentId> contentId(std::string_view path) const override
    {
        return m_whole->contentId(joinPath(m_directory, path));
    }

private:
    Result<QByteArray> readInside(const std::string &path, qint64 atLeast) const override
    {
        return behindLinks(path).and_then([&](const std::string &real) {
            return m_whole->read(joinPath(m_directory, real), atLeast);
        });
    }

    FileTreePtr m_whole;
    std::string m_directory;
};

} // namespace

Result<QByteArray> FileTree::read(std::string_view path, qint64 atLeast) const
{
    return confined(path).and_then(
        [&](const std::string &clean) { return readInside(clean, atLeast); });
}

Result<QByteArray> FileTree::readOrdinary(const std::string &path, qint64 atLeast) const
{
    return readInside(path, atLeast);
}

std::optional<std::string> FileTree::linkText(std::string_view /*path*/) const
{
    return std::nullopt;
}

Result<TextFile> FileTree::readText(std::string_view path) const
{
    return read(path).and_then(
        [&](QByteArray &&bytes) { return decodeText(std::move(bytes), describe(path)); });
}

Result<std::string> FileTree::confined(std::string_view path)
{
    std::string clean = cleanPath(path);
    const bool hasDrive = clean.size() > 2 && clean[1] == ':' && clean[2] == '/';
    if (path.starts_with('/') || hasDrive || clean == ".." || clean.starts_with("../")
        || clean.find('\0') != std::string::npos) {
        return failure(fromUtf8(path), 0, Tr::tr("this lies outside the folder that was opened"),
                       Problem::Cause::LeavesRoot);
    }
    return clean;
}

FileTreePtr FileTree::subtree(std::string_view directory) const
{
    if (directory.empty())
        return shared_from_this();
    return std::make_shared<Subtree>(shared_from_this(), directory);
}

QString FileTree::localPath(std::string_view /*path*/) const
{
    return {};
}

bool FileTree::isPartial(std::string_view /*path*/) const
{
    return false;
}

bool FileTree::isExcerpt() const
{
    return false;
}

std::optional<ContentId> FileTree::contentId(std::string_view /*path*/) const
{
    return std::nullopt;
}

ParseCache *FileTree::parseCache() const
{
    return nullptr;
}

bool FileTree::isRemote() const
{
    return false;
}

void FileTree::prefetch(const std::vector<std::string> &paths, Progress &progress) const
{
    fetch(paths, progress, QDeadlineTimer::Forever);
}

void FileTree::prefetchBriefly(const std::vector<std::string> &paths) const
{
    Progress unwatched;
    fetch(paths, unwatched, QDeadlineTimer(std::chrono::seconds(4)));
}

void FileTree::fetch(const std::vector<std::string> & /*paths*/, Progress & /*progress*/,
                     QDeadlineTimer /*deadline*/) const
{}

tl::unexpected<Problem> FileTree::missing(std::string_view path) const
{
    return failure(describe(path), 0, Tr::tr("no such file or folder"), Problem::Cause::Missing);
}

Result<std::string> FileTree::behindLinks(const std::string &path) const
{
    constexpr int mostLinks = 8;
    Result<std::string> current = path;
    for (int links = 0; current && links < mostLinks; ++links) {
        const std::optional<std::string> text = linkText(*current);
        if (!text)
            return current;
        current = confined(text->starts_with('/') ? *text : joinPath(directoryOf(*current), *text));
    }
    return failure(describe(path), 0, Tr::tr("this link leads to no file here"));
}

ContentId contentIdOf(QByteArrayView bytes)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData("blob " + QByteArray::number(bytes.size()) + '\0');
    hash.addData(bytes);
    ContentId id;
    std::ranges::copy(hash.resultView(), id.begin());
    return id;
}

std::optional<ContentId> contentOfFile(const FileTree &source, std::string_view path)
{
    if (const std::optional<ContentId> known = source.contentId(path))
        return known;
    const Result<QByteArray> bytes = source.read(path);
    return bytes ? std::optional(contentIdOf(*bytes)) : std::nullopt;
}

std::string realPathIn(const FileTree &source, std::string_view path)
{
    std::string real;
    int links = 0;
    for (std::string rest(path); !rest.empty();) {
        const std::string name = rest.substr(0, rest.find('/'));
        rest.erase(0, name.size() + 1);
        const std::string next = cleanPath(joinPath(real, name));
        const std::optional<std::string> text =
            next.starts_with("..") ? std::nullopt : source.linkText(next);
        if (text && !text->starts_with('/') && ++links < limits::linksInPath)
            rest = joinPath(*text, rest);
        else
            real = next;
    }
    return real;
}

QString describeStream(const QString &path)
{
    return path == u"-" ? Tr::tr("standard input") : path;
}

} // namespace incmap
