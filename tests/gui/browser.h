#pragma once

#include "support/support.h"

#include <QJsonObject>
#include <QProcess>

namespace incmap::test {

/// Headless Chromium, driven over a pipe. It can reach no host.
class Browser
{
public:
    static bool isInstalled();

    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// These two wait until the page and its pictures have loaded.
    void open(const QString &file);
    bool arrivesAt(const QString &endOfAddress);
    QJsonValue evaluate(const QString &script);
    /// With the mouse. `element` is a script, and may give an element inside an <object>.
    void click(const QString &element);
    void press(const QString &key, int code);
    QJsonObject call(const QString &method, const QJsonObject &parameters = {});

    /// Errors in the console, and requests for anything but what lies in `folder`.
    QStringList troubles(const QString &folder) const;

private:
    TempFolder m_profile;
    QProcess m_process;
    QByteArray m_received;
    QString m_session;
    int m_lastId = 0;
    QStringList m_errors;
    QStringList m_requests;
};

} // namespace incmap::test
