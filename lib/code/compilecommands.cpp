#include "code/compilecommands.h"

#include "base/text.h"
#include "base/tr.h"
#include "files/foldersource.h"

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
    return FolderSource(file.path(), true)
        .readText(file.fileName().toStdString())
        .map([](const TextFile &text) { return text.toUtf8(text.view()); });
}

/// Splits as a shell would. QProcess::splitCommand knows neither single quotes nor backslashes. On
/// Windows a backslash is part of a path, unless a quote follows.
QStringList wordsOfCommand(const QString &command, bool isWindows)
{
    QStringList words;
    bool isInWord = false;
    QChar quote;
    for (qsizetype at = 0; at < command.size(); ++at) {
        const QChar c = command[at];
        if (quote.isNull() && c.isSpace()) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true))
            words.emplace_back();
        const QChar next = at + 1 < command.size() ? command[at + 1] : QChar();
        if (c == u'\\' && quote != u'\''
            && (next == u'"' || (!isWindows && (quote.isNull() || next == c))))
            words.last() += command.mid(++at, 1);
        else if (c == quote || (quote.isNull() && (c == u'"' || (c == u'\'' && !isWindows))))
            quote = quote.isNull() ? c : QChar();
        else
            words.last() += c;
    }
    return words;
}

QString absoluteIn(const QString &folder, QString path)
{
    path.replace(u'\\', u'/');
    return QDir::cleanPath(isAbsolutePath(path) ? path : folder + u'/' + path);
}

/// One entry of the database, with absolute paths.
struct Command
{
    QString directory;
    QString file;
    QStringList quoteDirs = {};
    QStringList dirs = {};
    QStringList forced = {};
};

class CommandReader
{
public:
    CommandReader(QString folder, std::vector<Problem> &problems)
        : m_folder(std::move(folder))
        , m_problems(problems)
    {}

    Command read(const QJsonObject &entry)
    {
        Command command{absoluteIn(m_folder, entry[u"directory"].toString()), {}};
        command.file = absoluteIn(command.directory, entry[u"file"].toString());
        m_isWindows = !command.directory.startsWith(u'/');
        const QStringList words = entry.contains(u"arguments")
                                      ? entry[u"arguments"].toVariant().toStringList()
                                      : wordsOfCommand(entry[u"command"].toString(), m_isWindows);
        QSet<QString> seen;
        readFlags(withResponseFiles(words, command.directory, seen), command);
        return command;
    }

private:
    /// Each file is read once for a command, so that those that name each other end.
    QStringList withResponseFiles(const QStringList &words, const QString &directory,
                                  QSet<QString> &seen)
    {
        constexpr qsizetype mostFiles = 64;
        QStringList all;
        for (const QString &word : words) {
            const QString path =
                word.startsWith(u'@') ? absoluteIn(directory, word.mid(1)) : QString();
            if (path.isNull()) {
                all << word;
            } else if (!seen.contains(path) && seen.size() < mostFiles) {
                seen.insert(path);
                all << withResponseFiles(wordsOfResponseFile(path), directory, seen);
            }
        }
        return all;
    }

    QStringList wordsOfResponseFile(const QString &path)
    {
        if (!m_responseFiles.contains(path)) {
            const Result<std::string> text = textOfFile(path);
            if (!text)
                m_problems.push_back({path, 0,
                                      Tr::tr("the flags in this response file are not known: %1")
                                          .arg(text.error().message)});
            m_responseFiles.insert(path, wordsOfCommand(fromUtf8(text.value_or("")), m_isWindows));
        }
        return m_responseFiles.value(path);
    }

    static void readFlags(QStringList words, Command &command)
    {
        words.removeAll(QLatin1String("-Xclang"));
        QStringList systemDirs;
        QStringList lastDirs;
        QStringList ignored;
        const std::initializer_list<std::pair<const char *, QStringList *>> flags{
            {"-include-pch", &ignored},
            {"-isysroot", &ignored},
            {"-o", &ignored},
            {"-iquote", &command.quoteDirs},
            {"-I", &command.dirs},
            {"/I", &command.dirs},
            {"--include-directory", &command.dirs},
            {"-isystem", &systemDirs},
            {"-imsvc", &systemDirs},
            {"/external:I", &systemDirs},
            {"-external:I", &systemDirs},
            {"-idirafter", &lastDirs},
            {"-include", &command.forced},
            {"--include", &command.forced},
            {"/FI", &command.forced},
            {"-FI", &command.forced}};
        for (qsizetype at = 1; at < words.size(); ++at) {
            const auto flag = std::ranges::find_if(flags, [&](const auto &known) {
                return words[at].startsWith(QLatin1String(known.first));
            });
            if (flag == flags.end() || words[at] == command.file)
                continue;
            QString value = words[at].mid(qstrlen(flag->first));
            value = value.isEmpty() ? words.value(++at) : value.mid(value.startsWith(u'=') ? 1 : 0);
            *flag->second << (flag->second == &command.forced
                                  ? value
                                  : absoluteIn(command.directory, value));
        }
        command.dirs << systemDirs << lastDirs;
    }

    QString m_folder;
    std::vector<Problem> &m_problems;
    QHash<QString, QStringList> m_responseFiles;
    bool m_isWindows = false;
};

/// The folder below which most of the compiled files are files of the tree; null if none is.
QString rootOfCommands(const std::vector<Command> &commands, const QString &place,
                       const std::function<bool(std::string_view)> &isInTree)
{
    std::map<QString, int> votes;
    for (const Command &command : commands) {
        const std::string file = command.file.toStdString();
        for (std::size_t slash = 0; (slash = file.find('/', slash)) != std::string::npos; ++slash) {
            if (isInTree(std::string_view(file).substr(slash + 1)))
                ++votes[fromUtf8(file.substr(0, slash)) + u'/'];
        }
    }
    const bool isHere =
        isAbsolutePath(place) && std::ranges::any_of(commands, [&place](const Command &command) {
            return liesIn(command.file, place)
                   || std::ranges::any_of(command.dirs, [&place](const QString &folder) {
                          return liesIn(folder, place);
                      });
        });
    if (isHere)
        return place;
    const auto winner =
        std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; });
    return winner == votes.end() ? QString() : winner->first;
}

} // namespace

Result<CompileCommands> readCompileCommands(const QString &path, const QString &place,
                                            const std::function<bool(std::string_view)> &isInTree)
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

    CompileCommands result;
    CommandReader reader(QFileInfo(name).absolutePath(), result.problems);
    std::vector<Command> commands;
    for (const QJsonArray entries = document.array(); const QJsonValue entry : entries) {
        if (!entry[u"file"].isString()
            || (!entry[u"command"].isString() && !entry[u"arguments"].isArray()))
            return failure(name, 0,
                           Tr::tr("entry %1 needs \"file\", and \"command\" or \"arguments\"")
                               .arg(commands.size() + 1));
        commands.push_back(reader.read(entry.toObject()));
    }
    const QString root = rootOfCommands(commands, place, isInTree);
    if (root.isNull()) {
        result.problems.push_back(
            {name, 0, Tr::tr("none of these commands compiles a file of this tree")});
        return result;
    }

    // With a slash before them, paths from Windows are absolute here too.
    const QDir top(u'/' + root);
    QHash<QString, std::string> known;
    const auto fromRoot = [&](const QString &absolute) {
        if (!known.contains(absolute))
            known.insert(absolute, cleanPath(top.relativeFilePath(u'/' + absolute).toStdString()));
        return known.value(absolute);
    };
    for (const Command &command : commands) {
        SearchPath search;
        std::ranges::transform(command.quoteDirs, std::back_inserter(search.quoteDirs), fromRoot);
        std::ranges::transform(command.dirs, std::back_inserter(search.dirs), fromRoot);
        CompiledFile &file =
            result.files[search].emplace_back(CompiledFile{fromRoot(command.file), {}});
        for (const QString &header : command.forced)
            file.forced.push_back(
                {header.toStdString(), fromRoot(absoluteIn(command.directory, header))});
    }
    return result;
}

} // namespace incmap
