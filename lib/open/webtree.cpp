#include "open/webtree.h"

#include "base/limits.h"
#include "base/tr.h"
#include "maps/doxygennames.h"
#include "tree/memorytree.h"

#include <set>

namespace incmap {
namespace {

/// Enough to keep the client busy, and so few that another job's request need not wait long.
constexpr std::size_t mostOpen = 12;
constexpr int mostRedirectsOfPage = 4;

/// Servers drop extensions and capitals. A redirect to any other name gives another page.
bool isSameName(std::string_view path, std::string_view other)
{
    const Link one = parseLink(path);
    const Link two = parseLink(other);
    return one.isListing == two.isListing
           && fromUtf8(one.stem).compare(fromUtf8(two.stem), Qt::CaseInsensitive) == 0;
}

} // namespace

WebTree::WebTree(QUrl root, WebVisitPtr visit)
    : m_root(std::move(root))
    , m_visit(std::move(visit))
{}

void WebTree::addListed(const std::vector<std::string> &paths)
{
    for (const std::string &path : paths)
        m_listed.emplace(path, true);
}

std::optional<std::string> WebTree::pathOf(const QUrl &url) const
{
    const int usualPort = m_root.scheme() == u"https" ? 443 : 80;
    if (url.scheme() != m_root.scheme() || url.host() != m_root.host()
        || url.port(usualPort) != m_root.port(usualPort))
        return std::nullopt;
    const auto bytesOfPath = [](const QUrl &of) {
        return cleanPath(
            viewOf(QByteArray::fromPercentEncoding(of.path(QUrl::FullyEncoded).toLatin1().mid(1))));
    };
    const std::string path = bytesOfPath(url);
    const std::string root = bytesOfPath(m_root);
    const std::optional<std::string_view> below = pathBelow(path, root);
    // Some servers take a backslash for a slash.
    return below && confined(*below) && !contains(*below, "\\") ? std::optional(std::string(*below))
                                                                : std::nullopt;
}

Result<std::vector<FileTree::Entry>> WebTree::list(std::string_view directory) const
{
    return entriesIn(m_listed, directory);
}

QString WebTree::describe(std::string_view path) const
{
    return urlOf(path).toDisplayString();
}

Result<QByteArray> WebTree::readInside(const std::string &path, qint64 /*atLeast*/) const
{
    std::unique_lock lock(m_mutex);
    if (!m_files.contains(path)) {
        lock.unlock();
        prefetchBriefly({path});
        lock.lock();
    }
    const auto found = m_files.find(path);
    const Result<QByteArray> packed = found == m_files.end() ? missing(path) : found->second;
    lock.unlock();
    return packed.map([](const QByteArray &bytes) { return qUncompress(bytes); });
}

void WebTree::fetch(const std::vector<std::string> &paths, Progress &progress,
                    QDeadlineTimer deadline) const
{
    const std::vector<std::string> wanted = stillWanted(paths);
    progress.expect(qint64(wanted.size()));
    std::vector<int> redirects(wanted.size());
    std::vector<bool> isDone(wanted.size());
    Downloads downloads(*m_visit);
    bool isDown = isDownAfter(nullptr);
    for (std::size_t next = 0; !isDown && (next < wanted.size() || downloads.openCount() > 0);) {
        for (; next < wanted.size() && downloads.openCount() < mostOpen; ++next)
            downloads.start(urlOf(wanted[next]), next);
        const std::optional<Downloads::Arrival> arrival = downloads.next(progress, deadline);
        if (!arrival)
            break;
        const auto &[index, url, answer] = *arrival;
        const std::string &path = wanted[index];
        const std::optional<std::string> target = pathOf(answer.location);
        if (answer.isRedirect() && target && isSameName(path, *target)
            && redirects[index]++ < mostRedirectsOfPage) {
            downloads.start(answer.location, index);
            continue;
        }
        record(path, !answer.isRedirect()
                         ? outcomeOf(url, answer)
                         : failure(describe(path), 0,
                                   Tr::tr("the server sends %1 in its place, which was not fetched")
                                       .arg(answer.location.toDisplayString(QUrl::RemoveQuery)),
                                   Problem::Cause::Forbidden));
        isDone[index] = true;
        progress.advance();
        progress.countPage();
        isDown = isDownAfter(&answer);
    }
    // A cancelled job must not go on to wait for each file by itself.
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (!isDone[i])
            record(wanted[i],
                   isDown ? failure(
                       describe(wanted[i]), 0,
                       Tr::tr("this was not fetched, since the server has stopped answering"))
                          : outcomeOf(urlOf(wanted[i]), {WebAnswer::Fault::TimedOut}));
    }
}

QUrl WebTree::urlOf(std::string_view path) const
{
    return QUrl::fromEncoded(m_root.toEncoded() + bytesOf(path).toPercentEncoding("/"));
}

std::vector<std::string> WebTree::stillWanted(const std::vector<std::string> &paths) const
{
    std::set<std::string> seen;
    std::vector<std::string> wanted;
    const std::scoped_lock lock(m_mutex);
    for (const std::string &given : paths) {
        const std::string path = confined(given).value_or(std::string());
        const auto known = m_files.find(path);
        const bool isSettled =
            known != m_files.end()
            && (known->second || known->second.error().cause != Problem::Cause::Other);
        if (!path.empty() && !contains(path, "\\") && !isSettled && seen.insert(path).second)
            wanted.push_back(path);
    }
    return wanted;
}

void WebTree::record(const std::string &path, Result<QByteArray> packed) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_files.find(path); known != m_files.end() && known->second)
        return;
    m_keptBytes += packed ? packed->size() : 0;
    if (packed && m_keptBytes > limits::siteKeptBytes)
        packed = tooLarge(describe({}), limits::siteKeptBytes);
    m_files.insert_or_assign(path, std::move(packed));
}

bool WebTree::isDownAfter(const WebAnswer *answer) const
{
    using Fault = WebAnswer::Fault;
    constexpr int mostFailures = 12;
    constexpr std::chrono::seconds rest(30);
    constexpr std::array ofServer{Fault::UnknownHost,  Fault::Refused, Fault::Certificate,
                                  Fault::NoEncryption, Fault::Proxy,   Fault::TimedOut};
    const std::scoped_lock lock(m_mutex);
    if (answer) {
        const bool failed = answer->isBusy() || std::ranges::count(ofServer, answer->fault) > 0;
        m_failuresInARow = failed ? m_failuresInARow + 1 : 0;
        if (m_failuresInARow >= mostFailures)
            m_downUntil.setRemainingTime(rest);
    }
    return !m_downUntil.hasExpired() || m_keptBytes > limits::siteKeptBytes;
}

} // namespace incmap
