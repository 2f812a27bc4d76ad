#include "code/compilecommands.h"

#include "base/text.h"
#include "base/tr.h"
#include "code/compilerflags.h"
#include "code/database.h"

#include <QDir>

namespace incmap {

namespace {

struct Command
{
    QString directory;
    QString file;
    CompilerFlags flags = {};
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
    Result<Database> database = readDatabase(path);
    if (!database)
        return failure(database.error());
    CompileCommands result{.problems = std::move(database->problems)};
    std::vector<Command> commands;
    commands.reserve(database->entries.size());
    for (const auto &[directory, file, words] : database->entries)
        commands.push_back({directory, file, readCompilerFlags(words, directory, file)});
    const bool isHere = areForThisPlace(commands, paths);
    const QString root = isHere ? QString() : rootOfCommands(commands, paths);
    if (!isHere && root.isNull()) {
        result.problems.push_back(
            {database->name, 0, Tr::tr("none of these commands compiles a file of this tree")});
        return result;
    }
    result.root = isHere ? QDir::cleanPath(fromUtf8(paths.pathOnDisk({}))) : QDir::cleanPath(root);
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
