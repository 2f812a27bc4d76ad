#include "code/database.h"

#include "base/text.h"
#include "base/tr.h"
#include "code/compilerflags.h"
#include "tree/disktree.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace incmap {
namespace {

Result<std::string> textOfFile(const QString &path)
{
    const QFileInfo file(path);
    return DiskTree(file.path(), true)
        .readText(file.fileName().toStdString())
        .map([](const TextFile &text) { return text.toUtf8(text.view()); });
}

class CommandReader
{
public:
    CommandReader(QString folder, std::vector<Problem> &problems)
        : m_folder(std::move(folder))
        , m_problems(problems)
    {}

    Database::Entry read(const QJsonObject &entry)
    {
        Database::Entry command{absoluteIn(m_folder, entry[u"directory"].toString()), {}};
        command.file = absoluteIn(command.directory, entry[u"file"].toString());
        static const QRegularExpression windowsProgram(
            QStringLiteral(R"(^("[^"]*|\S*)\.exe\b|^[A-Z]:\\)"),
            QRegularExpression::CaseInsensitiveOption);
        m_isWindows = !command.directory.startsWith(u'/')
                      || windowsProgram.match(entry[u"command"].toString()).hasMatch();
        const QStringList words = entry.contains(u"arguments")
                                      ? entry[u"arguments"].toVariant().toStringList()
                                      : wordsOfCommand(entry[u"command"].toString(), m_isWindows);
        QSet<QString> seen;
        command.words = withResponseFiles(words, command.directory, seen);
        return command;
    }

private:
    /// Each file is read once for a command, so that those that name each other end.
    QStringList withResponseFiles(const QStringList &words, const QString &directory,
                                  QSet<QString> &seen)
    {
        constexpr qsizetype mostFiles = 64;
        QStringList all;
        for (qsizetype at = 0; at < words.size(); ++at) {
            const bool isForNvcc = words[at] == u"--options-file" || words[at] == u"-optf";
            if (!isForNvcc && !words[at].startsWith(u'@')) {
                all << words[at];
                continue;
            }
            const QString path =
                absoluteIn(directory, isForNvcc ? words.value(++at) : words[at].mid(1));
            if (seen.contains(path) || seen.size() == mostFiles)
                continue;
            seen.insert(path);
            const std::optional<QStringList> inside = wordsOfResponseFile(path);
            all << (inside ? withResponseFiles(*inside, directory, seen)
                           : QStringList(u'@' + path));
        }
        return all;
    }

    std::optional<QStringList> wordsOfResponseFile(const QString &path)
    {
        if (!m_responseFiles.contains(path)) {
            const Result<std::string> text = textOfFile(path);
            // CMake writes one for each unit of C++20 only while it builds, and with no folder in
            // it.
            const bool isModuleMap = path.endsWith(u".modmap");
            if (!text && !isModuleMap)
                m_problems.push_back({path, 0,
                                      Tr::tr("the flags in this response file are not known: %1")
                                          .arg(text.error().message)});
            m_responseFiles.insert(path, text || isModuleMap ? std::optional(wordsOfCommand(
                                             fromUtf8(text.value_or("")), m_isWindows))
                                                             : std::nullopt);
        }
        return m_responseFiles.value(path);
    }

    QString m_folder;
    std::vector<Problem> &m_problems;
    QHash<QString, std::optional<QStringList>> m_responseFiles;
    bool m_isWindows = false;
};

} // namespace

Result<Database> readDatabase(const QString &path)
{
    const QString name = QFileInfo(path).isDir()
                             ? QDir(path).filePath(QStringLiteral("compile_commands.json"))
                             : path;
    const Result<std::string> text = textOfFile(name);
    if (!text)
        return failure(name, text.error().line, text.error().message);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytesOf(*text), &error);
    if (error.error != QJsonParseError::NoError)
        return failure(name, lineAt(*text, error.offset),
                       Tr::tr("this is not valid JSON: %1").arg(error.errorString()));
    if (!document.isArray())
        return failure(name, 1, Tr::tr("this is not a list of compile commands"));

    Database result{name};
    CommandReader reader(QFileInfo(name).absolutePath(), result.problems);
    for (const QJsonArray entries = document.array(); const QJsonValue entry : entries) {
        if (!entry[u"file"].isString()
            || (!entry[u"command"].isString() && !entry[u"arguments"].isArray()))
            return failure(name, 0,
                           Tr::tr("entry %1 needs \"file\", and \"command\" or \"arguments\"")
                               .arg(result.entries.size() + 1));
        result.entries.push_back(reader.read(entry.toObject()));
    }
    return result;
}

QString likelyDatabaseOf(const QString &place)
{
    const QDir root(place);
    QFileInfoList folders{QFileInfo(place), QFileInfo(place + QLatin1String("-build"))};
    for (const QFileInfo &build :
         root.entryInfoList({QStringLiteral("*build*"), QStringLiteral("out")}, QDir::Dirs))
        folders << build << QDir(build.filePath()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QFileInfo &folder : folders) {
        if (QString path = folder.filePath() + QLatin1String("/compile_commands.json");
            QFileInfo(path).isFile())
            return path;
    }
    return {};
}

} // namespace incmap
