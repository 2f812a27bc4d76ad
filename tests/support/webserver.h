#pragma once

#include "support/support.h"

#include <QSslConfiguration>

#include <atomic>
#include <mutex>
#include <thread>

namespace incmap::test {

/// Serves a folder on loopback, with ETags. Each connection has a thread, and takes one request.
/// While it lives, the web cache is a fresh folder.
class WebServer
{
public:
    struct Request
    {
        /// "/a.html"; to a proxy, the whole address or "host:port".
        QString path;
        /// The names are in lower case.
        QMap<QByteArray, QByteArray> headers;
        int status = 0;
    };

    struct Answer
    {
        int status = 200;
        QByteArray body = {};
        /// Whole lines, without their ends.
        QByteArrayList headers = {};
        enum { Whole, CutShort, Silent } delivery = Whole;
    };

    /// May change the answer that the folder gives. Several run at once.
    using Rule = std::function<void(const Request &, Answer &)>;

    /// With `certificate`, it speaks https.
    explicit WebServer(QString folder, std::optional<QSslConfiguration> certificate = {});
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    quint16 port() const { return m_port; }
    QString url(const QString &path = {}) const;
    void setRule(Rule rule);
    /// A rule that gives this answer for every path that holds `part`.
    void answer(const QString &part, const Answer &answer);

    /// Those since the last call.
    std::vector<Request> takeRequests();
    QStringList takePaths();
    int mostAtOnce() const { return m_mostAtOnce; }

private:
    void serve(qintptr descriptor);
    Answer answerTo(Request request);

    const QString m_folder;
    const std::optional<QSslConfiguration> m_certificate;
    TempFolder m_cache;
    quint16 m_port = 0;
    std::atomic<bool> m_isStopping = false;
    std::atomic<int> m_atOnce = 0;
    std::atomic<int> m_mostAtOnce = 0;
    std::mutex m_mutex;
    Rule m_rule;
    std::vector<Request> m_requests;
    std::thread m_listener;
};

/// For 127.0.0.1, and signed by itself.
QSslConfiguration selfSignedCertificate();

} // namespace incmap::test
