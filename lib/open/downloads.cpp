#include "open/downloads.h"

#include "base/limits.h"
#include "base/tr.h"
#include "doxygen/pages/pagelinks.h"
#include "maps/doxygennames.h"

#include <condition_variable>
#include <deque>

namespace incmap {
namespace {

/// An error page or a cut one can come with a date that the true page will never be newer than.
bool isSoundPage(const QByteArray &bytes)
{
    return isFromDoxygen(viewOf(bytes)) && bytes.right(4096).toLower().contains("</html>");
}

QString faultText(const QUrl &url, const WebAnswer &answer)
{
    using Fault = WebAnswer::Fault;
    switch (answer.fault) {
    case Fault::NotCached:
        return Tr::tr("this is not in the cache, and Incmap is working offline");
    case Fault::UnknownHost:
        return Tr::tr("the host %1 is unknown; check the address and your connection")
            .arg(url.host());
    case Fault::Refused:
        return Tr::tr("the server refused the connection");
    case Fault::Certificate:
        return Tr::tr("the server's certificate cannot be verified: %1").arg(answer.detail);
    case Fault::NoEncryption:
        return Tr::tr("no secure connection could be made; if the server does not offer https, "
                      "start the address with http://");
    case Fault::Proxy:
        return Tr::tr("the proxy cannot be used: %1").arg(answer.detail);
    case Fault::TimedOut:
        return Tr::tr("the server did not answer in time");
    case Fault::Cut:
        return Tr::tr("the connection was cut before the whole answer came");
    default:
        return Tr::tr("this cannot be fetched: %1").arg(answer.detail);
    }
}

QString statusText(const WebAnswer &answer)
{
    const QString text =
        answer.isGone()        ? Tr::tr("the server has no such page (HTTP %1)")
        : answer.isBusy()      ? Tr::tr("the server is too busy; try again later (HTTP %1)")
        : answer.status == 401 ? Tr::tr("this needs a login, as in https://NAME:PASSWORD@host/, "
                                        "and none was accepted (HTTP %1)")
        : answer.status == 403 ? Tr::tr("the server forbids this; it may need a login (HTTP %1)")
                               : Tr::tr("the server answered with an error (HTTP %1)");
    return text.arg(answer.status);
}

} // namespace

struct Downloads::Inbox
{
    std::atomic<bool> isCancelled = false;
    std::mutex mutex;
    std::condition_variable filled;
    std::deque<Arrival> arrivals;

    void put(Arrival arrival)
    {
        const std::scoped_lock lock(mutex);
        arrivals.push_back(std::move(arrival));
        filled.notify_one();
    }
};

Downloads::Downloads(WebVisit &visit)
    : m_visit(visit)
    , m_inbox(std::make_shared<Inbox>())
{}

Downloads::~Downloads()
{
    m_inbox->isCancelled = true;
}

void Downloads::start(const QUrl &url, std::size_t tag)
{
    ++m_open;
    const Result<WebClient *> client = webClient();
    if (!client)
        return m_inbox->put({tag, url, {WebAnswer::Fault::Other, client.error().message}});
    WebRequest request = m_visit.requestFor(url);
    request.isCancelled = {m_inbox, &m_inbox->isCancelled};
    const std::string name = url.fileName().toStdString();
    if (const DocName::Type type = parseDocName(name).type;
        type == DocName::Type::Page || type == DocName::Type::Listing)
        request.isSound = isSoundPage;
    (*client)->fetch(std::move(request), [inbox = m_inbox, tag, url](WebAnswer answer) {
        inbox->put({tag, url, std::move(answer)});
    });
}

std::optional<Downloads::Arrival> Downloads::next(const Progress &progress, QDeadlineTimer deadline)
{
    const OutOfPool waiting;
    std::unique_lock lock(m_inbox->mutex);
    while (m_inbox->arrivals.empty() && !progress.isCancelled() && !deadline.hasExpired())
        m_inbox->filled.wait_for(lock, std::chrono::milliseconds(20));
    if (m_inbox->arrivals.empty() || progress.isCancelled())
        return std::nullopt;
    --m_open;
    Arrival arrival = std::move(m_inbox->arrivals.front());
    m_inbox->arrivals.pop_front();
    if (const WebAnswer &answer = arrival.answer;
        !answer.packed.isEmpty() || answer.isRedirect() || answer.isGone())
        m_visit.noteCurrent(arrival.url);
    return arrival;
}

Result<QByteArray> outcomeOf(const QUrl &url, const WebAnswer &answer)
{
    using Fault = WebAnswer::Fault;
    const QString name = url.toDisplayString(QUrl::RemoveQuery);
    if (answer.fault == Fault::TooLarge)
        return tooLarge(name, limits::fileBytes);
    if (answer.fault == Fault::None && answer.status == 200)
        return answer.packed;
    return failure(name, 0,
                   answer.fault == Fault::None ? statusText(answer) : faultText(url, answer),
                   answer.isGone() || answer.fault == Fault::NotCached ? Problem::Cause::Missing
                   : answer.status == 403                              ? Problem::Cause::Forbidden
                                                                       : Problem::Cause::Other);
}

} // namespace incmap
