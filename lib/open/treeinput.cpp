#include "open/treeinput.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"
#include "doxygen/docsroot.h"
#include "graph/includegraph.h"
#include "graph/standardtable.h"
#include "tree/checkouttree.h"
#include "tree/disktree.h"

#include <QDir>

namespace incmap {

namespace {

/// Release archives hold one folder, which is named after the release.
Tree insideTopFolder(Tree tree)
{
    std::vector<FileTree::Entry> entries =
        tree.source->list({}).value_or(std::vector<FileTree::Entry>());
    std::erase_if(entries, [](const FileTree::Entry &entry) {
        return entry.name == "__MACOSX" || entry.name == "pax_global_header";
    });
    constexpr std::array usual{"include", "lib", "source", "sources", "src"};
    if (entries.size() != 1 || !entries[0].isDirectory
        || std::ranges::count(usual, entries[0].name) > 0)
        return tree;
    return {tree.source->subtree(entries[0].name), fromUtf8(entries[0].name)};
}

bool hasCodeFile(const FileTree &tree, Progress &progress)
{
    int folders = 0;
    for (std::vector<std::string> stack{{}};
         !stack.empty() && folders < limits::folders && !progress.isCancelled();) {
        const std::string folder = std::move(stack.back());
        stack.pop_back();
        for (const FileTree::Entry &entry :
             tree.list(folder).value_or(std::vector<FileTree::Entry>())) {
            if (!entry.isDirectory && isCodeFile(entry.name) && !entry.name.starts_with("._"))
                return true;
            if (entry.isDirectory && entry.isOrdinary && !entry.isForeign && entry.name != ".git") {
                stack.push_back(joinPath(folder, entry.name));
                ++folders;
            }
        }
    }
    return false;
}

/// Null if there is no such file.
Result<ProjectFilePtr> projectFileIn(const FileTree &folder, const std::string &name)
{
    const Result<TextFile> text = folder.readText(name);
    if (!text && text.error().cause == Problem::Cause::Missing)
        return nullptr;
    return text
        .and_then(
            [&](const TextFile &file) { return readProjectFile(file, folder.describe(name)); })
        .map([](ProjectFile &&project) {
            return std::make_shared<const ProjectFile>(std::move(project));
        });
}

QFileInfo outerProjectFile(const OpenOptions &options)
{
    return QFileInfo(options.rulesFile.isEmpty()
                         ? QDir(options.repository).filePath(fromUtf8(projectFileName))
                         : options.rulesFile);
}

/// Whether the patterns are written from their file's own folder, and not from any tree's root.
bool startsInOwnFolder(const ProjectFile &project, const QDir &folder)
{
    QStringList globs = project.exclude + project.publicHeaders + project.includeDirs;
    for (const QStringList &role : project.roles)
        globs << role;
    for (const Rules::Forbid &rule : project.rules.forbids)
        globs << rule.from.globs() << rule.to.globs();
    for (const Rules::Budget &rule : project.rules.budgets)
        globs << rule.files.globs();
    for (const auto *rules : {&project.rules.independents, &project.rules.privates}) {
        for (const Rules::OfFolders &rule : *rules)
            globs << rule.folders.globs();
    }
    for (const Rules::Layers &rule : project.rules.layers) {
        for (const Patterns &layer : rule.order)
            globs << layer.globs();
    }
    return std::ranges::any_of(globs, [&folder](const QString &glob) {
        const QString first = literalStartOf(glob).section(u'/', 0, 0);
        return !first.isEmpty() && folder.exists(first);
    });
}

Result<void> findProjectFile(SurveyedTree &tree, const OpenOptions &options)
{
    Result<ProjectFilePtr> project = options.rulesFile.isEmpty() && !tree.source->isRemote()
                                         ? projectFileIn(*tree.source, std::string(projectFileName))
                                         : nullptr;
    if (project && !*project) {
        project = projectFileAround(options);
        const QString folder = outerProjectFile(options).dir().canonicalPath();
        if (project && *project && liesIn(tree.place, folder)
            && startsInOwnFolder(**project, folder))
            tree.rootInProject = tree.place.mid(folder.size() + 1);
    }
    return project.map([&tree](const ProjectFilePtr &found) { tree.project = found; });
}

/// Reads a folder of a checkout as git sees it, so that what the build left there is no part of it.
/// A checkout with no sources is searched whole, and so is one whose docs are wanted.
void takeAsCheckout(SurveyedTree &tree, Progress &progress)
{
    if (checkoutAround(tree.source->localPath({})).isNull() || isDocsRoot(*tree.source))
        return;
    if (const Result<FileTreePtr> checkout = asCheckout(tree.source); !checkout)
        tree.warnings.push_back(checkout.error());
    else if (hasCodeFile(**checkout, progress))
        tree.source = *checkout;
}

std::optional<Reading> readingWanted(const SurveyedTree &tree, const OpenOptions &options)
{
    return options.reading || !tree.project ? options.reading : tree.project->reading;
}

/// A folder of -I is from the current folder if it is there and bears on the tree, and otherwise
/// from the tree's root, so that one flag serves both sides of a comparison.
std::string includeDirIn(const QString &place, const QString &folder)
{
    const QString real = QFileInfo(folder).canonicalFilePath();
    const QString absolute = real.isEmpty() ? folder : real;
    const bool isOnDisk =
        isAbsolutePath(folder)
        || (!real.isEmpty() && (liesIn(real, place) || (liesIn(place, real) && folder != u".")));
    return cleanPath(
        (isOnDisk && isAbsolutePath(place) ? QDir(place).relativeFilePath(absolute) : folder)
            .toStdString());
}

TreeSettings settingsOf(const SurveyedTree &tree, const OpenOptions &options,
                        const SurveyedTree *other)
{
    TreeSettings settings{.place = tree.place,
                          .revision = tree.revision,
                          .compileCommands = options.compileCommands,
                          .project = tree.project,
                          .rootInProject = tree.rootInProject};
    for (const QString &folder : options.includeDirs)
        settings.includeDirs.push_back(includeDirIn(tree.place, folder));
    // Two copies of a project that lie side by side each stand in the place of the whole.
    if (other && other->place != tree.place && !other->rootInProject.isEmpty()
        && baseName(other->place) != baseName(tree.place))
        settings.rootInProject.clear();

    const QString here = QDir().canonicalPath();
    settings.exclude =
        Patterns(options.exclude)
            .seenFrom({QString(), tree.place,
                       liesIn(tree.place, here) ? tree.place.mid(here.size() + 1) : QString()});
    settings.doubtfulExcludes = settings.exclude.split();
    QStringList exclude;
    for (const SurveyedTree *side : {&tree, other}) {
        if (!side || !side->project)
            continue;
        exclude << side->project->exclude;
        const QString root = side == &tree || side->place == tree.place ? settings.rootInProject
                                                                        : side->rootInProject;
        for (const QString &folder : side->project->includeDirs)
            settings.includeDirs.push_back(
                isAbsolutePath(folder)
                    ? includeDirIn(tree.place, folder)
                    : cleanPath(QDir(u'/' + root).relativeFilePath(u'/' + folder).toStdString()));
    }
    exclude.removeDuplicates();
    const auto seenFromRoot = [&settings](const QStringList &globs) {
        return Patterns(globs).seenFrom({settings.rootInProject});
    };
    // Whoever opens an excluded folder by name wants to see it.
    if (seenFromRoot(exclude).covers({}))
        exclude.removeIf([&](const QString &glob) { return seenFromRoot({glob}).covers({}); });
    settings.exclude += seenFromRoot(exclude);
    // Both sides go by the same roles, or a new [roles] would look like a change of the code.
    for (const SurveyedTree *side : {&tree, other}) {
        for (std::size_t role = 0; side && side->project && role < side->project->roles.size();
             ++role)
            settings.roles.patterns[role] += seenFromRoot(side->project->roles[role]);
        if (side && side->project)
            settings.roles.publicHeaders += seenFromRoot(side->project->publicHeaders);
    }
    settings.roles.with = options.with;
    settings.dialect = dialectOf(options.standard);
    settings.compiling = options.compiling;
    // A project may well exclude a folder, or a kind of file, that only its build makes.
    static const QRegularExpression plain(QStringLiteral(R"(^(\*\*/)?\*?[\w./ +-]*(/\*\*)?$)"));
    for (const QString &glob : settings.rootInProject.isEmpty() ? exclude : QStringList()) {
        if (!plain.match(glob).hasMatch())
            settings.doubtfulExcludes.emplace_back(QStringList{glob});
    }
    return settings;
}

} // namespace

Result<ProjectFilePtr> projectFileAround(const OpenOptions &options)
{
    const QFileInfo file = outerProjectFile(options);
    if (!options.rulesFile.isEmpty() && !file.exists())
        return failure(options.rulesFile, 0, Tr::tr("no such file or folder"),
                       Problem::Cause::Missing);
    return projectFileIn(DiskTree(file.path(), true), file.fileName().toStdString());
}

Result<Tree> folderOf(const Tree &whole, const std::string &path)
{
    return whole.source->list(path).map([&](const std::vector<FileTree::Entry> &) {
        return Tree{whole.source->subtree(path),
                    fromUtf8(joinPath(whole.place.toStdString(), path)), whole.revision,
                    whole.isWholeArchive && path.empty()};
    });
}

Result<SurveyedTree> surveyTree(const Tree &tree, const OpenOptions &options, Progress &progress,
                                const SurveyedTree *like)
{
    SurveyedTree surveyed{tree.isWholeArchive ? insideTopFolder(tree) : tree};
    if (like) {
        surveyed.project = like->project;
        surveyed.rootInProject = like->rootInProject;
    } else if (const Result<void> found = findProjectFile(surveyed, options); !found) {
        return failure(found.error());
    }
    if (tree.source->isRemote()) {
        surveyed.docs = tree.source;
        return surveyed;
    }
    const FileTreePtr whole = surveyed.source;
    if (!options.needsMaps && readingWanted(surveyed, options) != Reading::Docs)
        takeAsCheckout(surveyed, progress);
    surveyed.docs = cancellation();
    surveyed.holdsCode = readingWanted(surveyed, options) == Reading::Sources
                         && hasCodeFile(*surveyed.source, progress);
    if (!surveyed.holdsCode)
        surveyed.docs = findDocs(surveyed.source == whole ? tree.source : surveyed.source, progress,
                                 &surveyed.holdsCode);
    if (!surveyed.holdsCode && !surveyed.holdsDocs())
        surveyed.holdsCode = hasCodeFile(*surveyed.source, progress);
    if (progress.isCancelled())
        return cancellation();
    return surveyed;
}

Result<Input> inputOfTree(const SurveyedTree &tree, const OpenOptions &options,
                          const SurveyedTree *other)
{
    Input input{tree.source, {}, {}, {}, settingsOf(tree, options, other)};
    const std::optional<Reading> wanted = readingWanted(tree, options);
    const bool hasSourceFlags =
        !options.includeDirs.isEmpty() || !options.compileCommands.isEmpty();
    const bool prefersSources = (other && other->holdsOnlySources()) || (!wanted && hasSourceFlags)
                                || options.compiling.measures || wanted == Reading::Sources;
    // In a comparison, docs that have no sources beside them are compared as they are.
    const bool insists =
        options.reading == Reading::Sources && !(other && other->holdsCode && tree.holdsDocs());
    if (insists
        || (options.reading != Reading::Docs && tree.holdsCode
            && (prefersSources || !tree.holdsDocs()))) {
        input.tree.reading = Reading::Sources;
        input.warnings = tree.warnings;
        return input;
    }
    if (!tree.docs) {
        Problem problem = tree.docs.error();
        problem.holdsSources = tree.holdsCode && tree.holdsDocs() && !wanted;
        if (problem.holdsSources)
            problem.message = Tr::tr("this holds sources, and the docs of several releases; choose "
                                     "one, or use --read sources");
        else if (!tree.holdsCode && problem.message == noGraphsFound())
            problem.message = Tr::tr("no include graphs were found here, and no C or C++ sources");
        return failure(problem);
    }
    input.source = *tree.docs;
    // The paths in docs are those of the sources, wherever the docs lie.
    input.tree.exclude = input.tree.exclude.seenFrom({QString()});
    for (Patterns &role : input.tree.roles.patterns)
        role = role.seenFrom({QString()});
    input.tree.roles.publicHeaders = input.tree.roles.publicHeaders.seenFrom({QString()});
    input.tree.rootInProject.clear();
    input.tree.offersSources = tree.holdsCode && !wanted;
    return input;
}

} // namespace incmap
