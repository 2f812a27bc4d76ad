#include "support/support.h"

#include "base/gzip.h"
#include "cli/commands.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QProcess>

void PrintTo(const QString &text, std::ostream *out)
{
    *out << '"' << text.toStdString() << '"';
}

void PrintTo(const QByteArray &bytes, std::ostream *out)
{
    *out << testing::PrintToString(bytes.toStdString());
}

void PrintTo(const QJsonObject &object, std::ostream *out)
{
    *out << QJsonDocument(object).toJson(QJsonDocument::Compact).constData();
}

void PrintTo(const QJsonValue &value, std::ostream *out)
{
    PrintTo(QJsonObject{{"value", value}}, out);
}

namespace incmap::test {

void PrintTo(const Output &output, std::ostream *out)
{
    *out << "exit code " << output.code << '\n'
         << output.out.constData() << qPrintable(output.errors);
}

QString TempFolder::path(const QString &name) const
{
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString TempFolder::write(const QString &name, const QByteArray &bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size())
        << qPrintable(name);
    return path(name);
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << qPrintable(path);
    return file.readAll();
}

QByteArray gzipped(const QByteArray &bytes)
{
    return valueOf(gzip(viewOf(bytes), "test"));
}

QString samplePath(const QString &name)
{
    return INCMAP_BINARY_DIR "/share/incmap/sample/" + name;
}

QString firstReleasePath(const QString &name)
{
    return INCMAP_SOURCE_DIR "/tests/project/format1/" + name;
}

QString sharedPath(const QString &name)
{
    return QDir::cleanPath(INCMAP_SOURCE_DIR "/../shared/" + name);
}

QJsonObject Output::json() const
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(out, &error);
    EXPECT_EQ(error.error, QJsonParseError::NoError)
        << qPrintable(errors) << out.left(400).constData();
    return document.object();
}

Output cli(const QStringList &arguments)
{
    QBuffer out;
    QBuffer errors;
    out.open(QIODevice::WriteOnly);
    errors.open(QIODevice::WriteOnly);
    Console console(out, errors);
    const int code = runCommandLine(QStringList{"incmap-cli"} + arguments, console);
    return {code, out.data(), QString::fromUtf8(errors.data())};
}

Output run(const QString &program, const QStringList &arguments, const QString &folder,
           const QByteArray &input)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool finished =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    EXPECT_TRUE(finished) << qPrintable(program + ": " + process.errorString());
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace incmap::test
