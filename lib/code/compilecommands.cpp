#include "code/compilecommands.h"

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

/// One entry of the database, with absolute paths.
struct Command
{
    QString directory;
    QString file;
    CompilerFlags flags = {};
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
        static const QRegularExpression windowsProgram(
            QStringLiteral(R"(^("[^"]*|\S*)\.exe\b|^[A-Z]:\\)"),
            QRegularExpression::CaseInsensitiveOption);
        m_isWindows = !command.directory.startsWith(u'/')
                      || windowsProgram.match(entry[u"command"].toString()).hasMatch();
        const QStringList words = entry.contains(u"arguments")
                                      ? entry[u"arguments"].toVariant().toStringList()
                                      : wordsOfCommand(entry[u"command"].toString(), m_isWindows);
        QSet<QString> seen;
        command.flags = readCompilerFlags(withResponseFiles(words, command.directory, seen),
                                          command.directory, command.file);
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

/// Whether the commands compile files of this very tree, or look for headers in it.
bool areForThisPlace(const std::vector<Command> &commands, const PathFinder &paths)
{
    const auto isInside = [&paths](const std::string &folder) {
        const std::optional<std::string> real =
            folder.starts_with('/') ? paths.folderAt(folder) : std::nullopt;
        return real && !real->starts_with('/');
    };
    return std::ranges::any_of(commands, [&](const Command &command) {
        const int file = paths.fileAt(command.file.toStdString()).file;
        return (file >= 0 && command.file.startsWith(u'/') && !paths[file].path.starts_with('/'))
               || std::ranges::any_of(command.flags.search.user, isInside, &SearchFolder::path);
    });
}

/// The folder below which most of the compiled files are files of the tree; null if none is.
QString rootOfCommands(const std::vector<Command> &commands, const PathFinder &paths)
{
    std::map<QString, int> votes;
    for (const Command &command : commands) {
        const std::string file = QDir::cleanPath(command.file).toStdString();
        for (std::size_t slash = 0; (slash = file.find('/', slash)) != std::string::npos; ++slash) {
            if (const int found = paths.fileAt(std::string_view(file).substr(slash + 1)).file;
                found >= 0 && paths[found].standing != Standing::Unseen)
                ++votes[fromUtf8(file.substr(0, slash)) + u'/'];
        }
    }
    const auto winner =
        std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; });
    return winner == votes.end() ? QString() : winner->first;
}

/// Takes the paths of a command from the tree at `root` to ours. A folder that it searched and
/// that is not here may have held anything, unless that tree is here too and lacks it as well.
void moveToThisPlace(Command &command, const QString &root, const PathFinder &paths)
{
    const auto moved = [&root](const QString &path) {
        const QString clean = QDir::cleanPath(path) + u'/';
        // Windows writes the letter of a drive in either case.
        return clean.startsWith(root,
                                root.startsWith(u'/') ? Qt::CaseSensitive : Qt::CaseInsensitive)
                   ? QDir::cleanPath(QLatin1String("./") + clean.mid(root.size()))
                   : QDir::cleanPath(u'/' + clean);
    };
    command.file = moved(command.file);
    command.directory = moved(command.directory);
    for (std::string &header : command.flags.forced) {
        if (const QString path = fromUtf8(header).replace(u'\\', u'/'); isAbsolutePath(path))
            header = paths.pathOnDisk(moved(path).toStdString());
    }
    SearchPath &search = command.flags.search;
    const bool isOnThisMachine = QFileInfo(root).isDir();
    for (std::vector<SearchFolder> *folders : {&search.quoted, &search.user, &search.system}) {
        for (SearchFolder &folder : *folders) {
            if (folder.kind == SearchFolder::Kind::Standard)
                continue;
            const QString there = fromUtf8(folder.path);
            folder.path = moved(there).toStdString();
            if (!paths.folderAt(folder.path) && (!isOnThisMachine || QFileInfo::exists(there)))
                folder.kind = SearchFolder::Kind::Unseen;
        }
    }
}

} // namespace

Result<CompileCommands> readCompileCommands(const QString &path, const PathFinder &paths)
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
    const bool isHere = areForThisPlace(commands, paths);
    const QString root = isHere ? QString() : rootOfCommands(commands, paths);
    if (!isHere && root.isNull()) {
        result.problems.push_back(
            {name, 0, Tr::tr("none of these commands compiles a file of this tree")});
        return result;
    }
    for (Command &command : commands) {
        if (!isHere)
            moveToThisPlace(command, root, paths);
        result.builds[command.flags.search].push_back(
            {command.file.toStdString(), command.directory.toStdString(),
             std::move(command.flags.forced), std::move(command.flags.unit)});
    }
    return result;
}

} // namespace incmap
