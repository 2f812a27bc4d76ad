#include "support/webserver.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSslKey>
#include <QSslSocket>
#include <QTcpServer>
#include <QThread>

#include <future>

namespace incmap::test {
namespace {

constexpr int pollMilliseconds = 20;

class Listener final : public QTcpServer
{
public:
    std::function<void(qintptr)> take;

private:
    void incomingConnection(qintptr descriptor) override { take(descriptor); }
};

WebServer::Request requestIn(const QByteArray &head)
{
    const QByteArrayList lines = head.split('\n');
    WebServer::Request request{QByteArray::fromPercentEncoding(lines.first().split(' ').value(1)),
                               {}};
    for (const QByteArray &line : lines.mid(1))
        request.headers.insert(line.left(line.indexOf(':')).toLower(),
                               line.mid(line.indexOf(':') + 1).trimmed());
    return request;
}

} // namespace

WebServer::WebServer(QString folder, std::optional<QSslConfiguration> certificate)
    : m_folder(std::move(folder))
    , m_certificate(std::move(certificate))
{
    qputenv("XDG_CACHE_HOME", m_cache.path().toUtf8());
    std::promise<quint16> port;
    m_listener = std::thread([this, &port] {
        std::vector<std::jthread> connections;
        Listener listener;
        listener.take = [&](qintptr descriptor) {
            connections.emplace_back(&WebServer::serve, this, descriptor);
        };
        listener.listen(QHostAddress::LocalHost);
        port.set_value(listener.serverPort());
        while (!m_isStopping)
            listener.waitForNewConnection(pollMilliseconds);
    });
    m_port = port.get_future().get();
}

WebServer::~WebServer()
{
    m_isStopping = true;
    m_listener.join();
}

QString WebServer::url(const QString &path) const
{
    return QString("%1://127.0.0.1:%2/%3")
        .arg(m_certificate ? "https" : "http", QString::number(m_port), path);
}

void WebServer::setRule(Rule rule)
{
    const std::scoped_lock lock(m_mutex);
    m_rule = std::move(rule);
}

void WebServer::answer(const QString &part, const Answer &answer)
{
    setRule([part, answer](const Request &request, Answer &given) {
        if (request.path.contains(part))
            given = answer;
    });
}

std::vector<WebServer::Request> WebServer::takeRequests()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_requests, {});
}

QStringList WebServer::takePaths()
{
    QStringList paths;
    for (const Request &request : takeRequests())
        paths << request.path;
    return paths;
}

void WebServer::serve(qintptr descriptor)
{
    const auto owned =
        m_certificate ? std::make_unique<QSslSocket>() : std::make_unique<QTcpSocket>();
    QTcpSocket &socket = *owned;
    socket.setSocketDescriptor(descriptor);
    if (auto *secure = qobject_cast<QSslSocket *>(&socket)) {
        secure->setSslConfiguration(*m_certificate);
        secure->startServerEncryption();
        secure->waitForEncrypted();
    }
    const auto isOpen = [&] {
        return !m_isStopping && socket.state() == QAbstractSocket::ConnectedState;
    };
    QByteArray head;
    while (!(head += socket.readAll()).contains("\r\n\r\n")) {
        if (!isOpen())
            return;
        socket.waitForReadyRead(pollMilliseconds);
    }
    const Answer answer = answerTo(requestIn(head));
    while (answer.delivery == Answer::Silent && isOpen())
        socket.waitForReadyRead(pollMilliseconds);
    if (!isOpen())
        return;
    const QByteArrayList lines =
        QByteArrayList{"HTTP/1.1 " + QByteArray::number(answer.status) + " Answer",
                       "Connection: close",
                       "Content-Length: " + QByteArray::number(answer.body.size())}
        + answer.headers;
    socket.write(
        lines.join("\r\n") + "\r\n\r\n"
        + answer.body.left(answer.body.size() / (answer.delivery == Answer::CutShort ? 2 : 1)));
    socket.disconnectFromHost();
    if (socket.state() != QAbstractSocket::UnconnectedState)
        socket.waitForDisconnected();
}

WebServer::Answer WebServer::answerTo(Request request)
{
    const QString path = QUrl(request.path).path();
    const QString file = m_folder + path + (path.endsWith('/') ? "index.html" : "");
    Answer answer{404, "Not found"};
    if (QFileInfo(file).isDir()) {
        answer = {301, {}, {"Location: " + path.toUtf8() + '/'}};
    } else if (QFileInfo::exists(file)) {
        answer = {200, readFile(file)};
        const QByteArray tag =
            '"' + QCryptographicHash::hash(answer.body, QCryptographicHash::Md5).toHex() + '"';
        // An old date tempts a cache to skip the question.
        answer.headers = {"ETag: " + tag, "Last-Modified: Sat, 01 Jan 2000 00:00:00 GMT"};
        if (request.headers["if-none-match"] == tag)
            answer = {304};
    }
    std::unique_lock lock(m_mutex);
    const Rule rule = m_rule;
    m_mostAtOnce = std::max<int>(m_mostAtOnce, ++m_atOnce);
    lock.unlock();
    if (rule)
        rule(request, answer);
    lock.lock();
    --m_atOnce;
    request.status = answer.status;
    m_requests.push_back(request);
    return answer;
}

QSslConfiguration selfSignedCertificate()
{
    const TempFolder folder;
    EXPECT_THAT(
        run("openssl",
            {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", "-addext",
             "subjectAltName=IP:127.0.0.1", "-keyout", "key.pem", "-out", "certificate.pem"},
            folder.path()),
        ExitsWith(0));
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setLocalCertificate(QSslCertificate(readFile(folder.path("certificate.pem"))));
    configuration.setPrivateKey(QSslKey(readFile(folder.path("key.pem")), QSsl::Rsa));
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    return configuration;
}

} // namespace incmap::test
