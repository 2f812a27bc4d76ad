#include "compiler/build.h"

#include "analysis/digraph.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"
#include "code/lexer.h"
#include "compiler/diagnostics.h"
#include "tree/disktree.h"

#include <QFileInfo>

namespace incmap {
namespace {

std::set<std::string> filesLeadingTo(const Trace &trace, const std::set<std::string> &paths)
{
    Digraph::Pairs upward;
    for (const TracedInclude &include : trace.includes)
        upward.emplace_back(include.to, include.from);
    std::vector<int> ends;
    for (int file = 0; file < std::ssize(trace.files); ++file) {
        if (paths.contains(trace.files[file].path))
            ends.push_back(file);
    }
    std::set<std::string> leading;
    for (const int file : Digraph(int(trace.files.size()), upward).reachable(ends))
        leading.insert(trace.files[file].path);
    return leading;
}

} // namespace

Result<std::unique_ptr<Build>> Build::open(const Input &input, const SourceFiles &sources,
                                           bool willChange, const Progress &progress)
{
    if (input.tree.compileCommands.isEmpty())
        return failure({}, 0,
                       Tr::tr("the compiler can be asked only with a compilation database; name "
                              "one with --compile-commands"));
    const Result<Database> database = readDatabase(input.tree.compileCommands);
    if (!database)
        return failure(database.error());
    if (const QByteArray &approved = input.tree.compiling.approvedCommands;
        !approved.isEmpty() && approved != digestOfCommands(*database))
        return failure(database->name, 0,
                       Tr::tr("these commands have changed since you agreed to run them"),
                       Problem::Cause::Forbidden);
    if (sources.rootOfCommands.isNull())
        return failure(database->name, 0,
                       Tr::tr("none of these commands compiles a file of this tree"));

    auto build = std::make_unique<Build>();
    const std::string root = withoutLinks(sources.rootOfCommands.toStdString());
    build->m_root = root;
    build->m_patience = input.tree.compiling.patience;
    for (FileId id = 0; const std::string &path : sources.paths)
        build->m_ids.emplace(build->m_paths.emplace_back(joinPath(root, path)), id++);
    const QString onDisk = input.source->localPath({});
    const bool isInPlace = !onDisk.isEmpty() && withoutLinks(onDisk.toStdString()) == root;

    std::map<QString, Result<Compiler>> compilers;
    for (const Database::Entry &entry : database->entries) {
        Unit unit{unitCommandOf(entry)};
        const std::string path = withoutLinks(entry.file.toStdString());
        if (const auto own = build->m_ids.find(path); own != build->m_ids.end())
            unit.file = own->second;
        else if (!isInPlace && !QFileInfo::exists(entry.file))
            continue;
        const auto [known, isNew] = compilers.try_emplace(unit.command.call.program);
        unit.compiler =
            isNew ? known->second = identifyCompiler(unit.command.call, progress) : known->second;
        build->m_units.push_back(std::move(unit));
    }
    if (progress.isCancelled())
        return cancellation();
    if (!build->m_units.empty() && build->compilerNames().isEmpty())
        return failure(database->name, 0, build->m_units.front().compiler.error().message);
    if (!willChange && isInPlace)
        return build;
    return build->fillOverlay(*input.source, sources).map([&build] { return std::move(build); });
}

QStringList Build::compilerNames() const
{
    QStringList names;
    for (const Unit &unit : m_units) {
        if (unit.compiler && !names.contains(unit.compiler->name))
            names << unit.compiler->name;
    }
    return names;
}

QString Build::nameOf(const std::string &path) const
{
    return nameOfBytes(pathBelow(path, m_root).value_or(path));
}

void Build::traceAll(const std::vector<int> &units, const Progress &progress, const Take &take)
{
    std::mutex mutex;
    std::vector<int> again;
    std::set<std::string> generated;
    forEachOnAllCores(units.size(), progress, [&](std::size_t i) {
        std::set<std::string> pastOverlay;
        const Result<Trace> traced = traceNoting(units[i], progress, {}, pastOverlay);
        if (!traced || pastOverlay.empty())
            return take(units[i], traced);
        const std::scoped_lock lock(mutex);
        again.push_back(units[i]);
        generated.merge(filesLeadingTo(*traced, pastOverlay));
    });
    for (const std::string &path : generated) {
        // If that fails, the second trace says so.
        if (!m_ids.contains(path))
            std::ignore = adopt(path);
    }
    m_located.clear();
    forEachOnAllCores(again.size(), progress,
                      [&](std::size_t i) { take(again[i], trace(again[i], progress)); });
}

Result<Trace> Build::trace(int unit, const Progress &progress, const std::string &file) const
{
    std::set<std::string> pastOverlay;
    Result<Trace> traced = traceNoting(unit, progress, file, pastOverlay);
    if (!traced || pastOverlay.empty())
        return traced;
    return failure(nameOf(unit), 0,
                   Tr::tr("its command cannot be made to read a copy of %1")
                       .arg(nameOf(*pastOverlay.begin())));
}

Result<ProgramOutput> Build::run(int unit, const QStringList &flags, const Progress &progress,
                                 const std::string &file) const
{
    const QString source = nameOf(unit);
    if (!m_units[unit].compiler)
        return failure(source, 0, m_units[unit].compiler.error().message);
    UnitCommand command = commandOf(unit, file);
    if (!QFileInfo(command.call.directory).isDir())
        return failure(source, 0,
                       Tr::tr("its command runs in %1, and there is no such folder")
                           .arg(command.call.directory));
    if (!file.empty())
        command.call.arguments << QStringLiteral("-x")
                               << QLatin1String(source.endsWith(u".c") ? "c" : "c++");
    command.call.arguments << flags << command.file;
    Result<ProgramOutput> ran =
        runProgram(command.call, flags.contains(u"-E") ? m_patience : limits::compiling, progress);
    if (!ran)
        return failure(source, 0, ran.error().message, ran.error().cause);
    if (m_overlay)
        ran->errors = m_overlay->withOriginalPaths(std::move(ran->errors));
    if (ran->hasSucceeded)
        return ran;
    Problem error = firstErrorIn(
        ran->errors, [&](std::string_view name) { return m_ids.contains(pathOf(unit, name)); });
    error.file = error.file.isEmpty() ? source : nameOf(pathOf(unit, error.file.toStdString()));
    return failure(error);
}

Result<void> Build::write(const std::string &path, const QByteArray &bytes)
{
    return m_overlay->write(path, bytes);
}

std::string Build::pathOf(int unit, std::string_view name) const
{
    return locate(m_units[unit].command, name).path;
}

Result<void> Build::fillOverlay(const FileTree &tree, const SourceFiles &sources)
{
    m_overlay.emplace();
    for (std::size_t id = 0; id < m_paths.size(); ++id) {
        // One that cannot be read is left to the compiler to complain of.
        const Result<QByteArray> bytes = tree.read(sources.paths[id]);
        if (Result<void> written = bytes ? write(m_paths[id], *bytes) : Result<void>(); !written)
            return written;
    }
    for (const Unit &unit : m_units) {
        if (Result<void> made =
                m_overlay->makeReal(withoutLinks(unit.command.call.directory.toStdString()));
            !made)
            return made;
    }
    return {};
}

/// Generated files, such as that of a precompiled header, name the project's by absolute paths.
Result<void> Build::adopt(const std::string &path)
{
    return DiskTree(QStringLiteral("/")).read(path.substr(1)).and_then([&](QByteArray &&text) {
        for (const IncludeLine &line : scanSource(text).includes) {
            const auto spelt = [&line](const QByteArray &name) {
                return (line.angled ? '<' : '"') + name;
            };
            if (line.spelling.starts_with('/'))
                text.replace(spelt(bytesOf(line.spelling)),
                             spelt(m_overlay->inside(fromUtf8(line.spelling)).toUtf8()));
        }
        return write(path, text);
    });
}

Build::Located Build::locate(const UnitCommand &command, std::string_view name) const
{
    const std::string path = name.starts_with('/')
                                 ? std::string(name)
                                 : joinPath(command.call.directory.toStdString(), name);
    const std::scoped_lock lock(m_mutex);
    const auto [known, isNew] = m_located.try_emplace(path);
    if (isNew) {
        const std::string real = withoutLinks(path);
        const std::optional<std::string> original =
            m_overlay ? m_overlay->original(real) : std::nullopt;
        known->second = {original.value_or(real), m_overlay && !original && m_ids.contains(real)};
    }
    return known->second;
}

Result<Trace> Build::traceNoting(int unit, const Progress &progress, const std::string &file,
                                 std::set<std::string> &pastOverlay) const
{
    const UnitCommand command = commandOf(unit, file);
    return run(unit, {QStringLiteral("-w"), QStringLiteral("-E"), QStringLiteral("-dI")}, progress,
               file)
        .map([&](const ProgramOutput &ran) {
            return readTrace(viewOf(ran.output), command.file.toStdString(),
                             [&](std::string_view name) {
                                 Located located = locate(command, name);
                                 if (located.isPastOverlay)
                                     pastOverlay.insert(located.path);
                                 return std::move(located.path);
                             });
        });
}

UnitCommand Build::commandOf(int unit, const std::string &file) const
{
    UnitCommand command = m_units[unit].command;
    if (!file.empty())
        command.file = fromUtf8(file);
    return m_overlay
               ? command.withPaths([this](const QString &path) { return m_overlay->inside(path); })
               : command;
}

} // namespace incmap
