#include "gui/browser.h"

#include <QJsonDocument>
#include <QStandardPaths>
#include <QThread>
#include <QUrl>

#include <unistd.h>

namespace incmap::test {

bool Browser::isInstalled()
{
    return !QStandardPaths::findExecutable("chromium").isEmpty();
}

Browser::Browser()
{
    QStringList arguments{"-c",
                          "exec chromium \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1",
                          "sh",
                          "--headless",
                          "--remote-debugging-pipe",
                          "--disable-gpu",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--disable-dev-shm-usage",
                          "--host-resolver-rules=MAP * ~NOTFOUND",
                          "--allow-file-access-from-files",
                          "--window-size=1300,900",
                          "--user-data-dir=" + m_profile.path()};
    if (geteuid() == 0)
        arguments << "--no-sandbox";
    m_process.start("sh", arguments);
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session =
        call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"]
            .toString();
    for (const char *method : {"Runtime.enable", "Log.enable", "Network.enable"})
        call(method);
}

Browser::~Browser()
{
    // It ends with its pipe.
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(20'000))
        m_process.kill();
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters)
{
    QJsonObject request{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        while (!m_received.contains('\0')) {
            if (!m_process.waitForReadyRead(120'000))
                throw std::runtime_error("Chromium did not answer " + method.toStdString());
            m_received += m_process.readAll();
        }
        const qsizetype end = m_received.indexOf('\0');
        const QJsonDocument message = QJsonDocument::fromJson(m_received.left(end));
        m_received.remove(0, end + 1);
        const QJsonValue event = message["params"];
        if (message["id"] == m_lastId)
            return message["result"].toObject();
        if (message["method"] == "Network.requestWillBeSent")
            m_requests << event["request"]["url"].toString();
        else if (message["method"] == "Runtime.exceptionThrown"
                 || event["entry"]["level"] == "error"
                 || (message["method"] == "Runtime.consoleAPICalled" && event["type"] == "error"))
            m_errors << message.toJson(QJsonDocument::Compact);
    }
}

QJsonValue Browser::evaluate(const QString &script)
{
    const QJsonObject answer =
        call("Runtime.evaluate",
             {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}});
    return answer["result"]["value"];
}

void Browser::open(const QString &file)
{
    call("Page.navigate", {{"url", QUrl::fromLocalFile(file).toString()}});
    EXPECT_TRUE(arrivesAt(QFileInfo(file).fileName()));
}

bool Browser::arrivesAt(const QString &endOfAddress)
{
    const QString addressOnceDrawn =
        "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => "
        "done(document.readyState == 'complete' ? location.href : ''))))";
    for (const QDeadlineTimer patience(60'000); !patience.hasExpired(); QThread::msleep(20)) {
        if (evaluate(addressOnceDrawn).toString().endsWith(endOfAddress))
            return true;
    }
    return false;
}

void Browser::click(const QString &element)
{
    const QJsonValue point = evaluate("(async () => { const target = " + element + R"(;
        const frame = target.ownerDocument.defaultView.frameElement;
        const image = target.tagName == 'AREA' && document.querySelector(`[usemap="#${target.parentNode.name}"]`);
        (image || target).scrollIntoView({block: 'center'});
        await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
        const outer = (image || frame)?.getBoundingClientRect() ?? {x: 0, y: 0};
        const [left, top, right, bottom] = image ? target.coords.split(',').map(Number) : [];
        const box = image ? {left, top, right, bottom} : target.getBoundingClientRect();
        return {x: outer.x + (box.left + box.right) / 2, y: outer.y + (box.top + box.bottom) / 2}; })())");
    ASSERT_TRUE(point["x"].isDouble()) << qPrintable(element);
    for (const char *type : {"mouseMoved", "mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", point["x"]},
                                          {"y", point["y"]},
                                          {"button", "left"},
                                          {"clickCount", 1}});
}

void Browser::press(const QString &key, int code)
{
    for (const char *type : {"keyDown", "keyUp"})
        call("Input.dispatchKeyEvent",
             {{"type", type}, {"key", key}, {"windowsVirtualKeyCode", code}});
}

QStringList Browser::troubles(const QString &folder) const
{
    QStringList all = m_errors;
    for (const QString &url : m_requests) {
        if (!url.startsWith("data:") && !QUrl(url).toLocalFile().startsWith(folder))
            all << url;
    }
    return all;
}

} // namespace incmap::test
