#include "graph/roles.h"

#include "base/text.h"
#include "graph/roleguess.h"

namespace incmap {
namespace {

bool liesInInternalFolder(const QString &path)
{
    return std::ranges::any_of(
        QStringTokenizer(QStringView(path).left(std::max<qsizetype>(0, path.lastIndexOf(u'/'))),
                         u'/'),
        [](QStringView folder) {
            return folder == u"detail" || folder == u"details" || folder == u"internal"
                   || folder == u"impl" || folder == u"private";
        });
}

void assignExposures(IncludeGraph &graph, const std::vector<QString> &paths, const Patterns &stated)
{
    const auto isHeader = [&paths](FileId id) {
        return !paths[id].isEmpty() && !isSourceFile(paths[id]);
    };
    int inside = 0;
    int outside = 0;
    bool hasSources = false;
    for (FileId id = 0; id < graph.size(); ++id) {
        if (graph.files[id].role == Role::Code && isHeader(id))
            ++(liesInIncludeFolder(paths[id]) ? inside : outside);
        hasSources = hasSources || isSourceFile(paths[id]);
    }
    // Among installed headers, a folder such as Boost's fusion/include is one of many.
    const bool hasIncludeFolder = inside > 0 && (hasSources || inside * 10 > outside);
    for (FileId id = 0; id < graph.size(); ++id) {
        File &file = graph.files[id];
        const bool isShipped =
            isHeader(id) && (!hasIncludeFolder || liesInIncludeFolder(paths[id]));
        const bool isInternal = isShipped && (file.isSetAside || liesInInternalFolder(paths[id]));
        const bool isPublic = stated.isEmpty() ? isShipped && !isInternal
                                               : !paths[id].isEmpty() && stated.matches(paths[id]);
        file.exposure = isPublic     ? Exposure::Public
                        : isInternal ? Exposure::Internal
                                     : Exposure::Private;
    }
}

/// C only if its code has sources in C, and fewer in C++.
Language languageOfHeaders(const IncludeGraph &graph)
{
    ByLanguage<int> units;
    for (const File &file : graph.files) {
        if (file.counts() && isSourceFile(file.path))
            ++units[graph.languageOf(file)];
    }
    return units.c > units.cpp ? Language::C : Language::Cpp;
}

} // namespace

QStringList roleNames()
{
    return QStringLiteral("code test example third-party").split(u' ');
}

void assignRoles(IncludeGraph &graph, const RoleSettings &settings)
{
    const QString buildFolder = buildFolderOf(graph);
    std::vector<QString> paths;
    paths.reserve(graph.files.size());
    for (const File &file : graph.files) {
        const QString path = file.isProject() ? file.placed(file.path) : QString();
        paths.push_back(path.startsWith(buildFolder) ? path.mid(buildFolder.size()) : path);
    }
    // All that the docs show may lie in one folder of the project.
    const auto seenFromPaths = [&buildFolder](const Patterns &patterns) {
        return buildFolder.isEmpty()
                   ? patterns
                   : patterns.seenFrom({QString(), baseName(buildFolder.chopped(1))});
    };
    std::vector<std::optional<Role>> stated(paths.size());
    for (std::size_t role = 0; role < settings.patterns.size(); ++role) {
        const Patterns patterns = seenFromPaths(settings.patterns[role]);
        for (FileId id = 0; !patterns.isEmpty() && id < graph.size(); ++id) {
            if (!stated[id] && !paths[id].isEmpty() && patterns.matches(paths[id]))
                stated[id] = Role(role);
        }
    }
    const std::vector<Role> roles = guessRoles(graph, paths, stated);
    bool isAnyCode = false;
    for (FileId id = 0; id < graph.size(); ++id)
        isAnyCode = isAnyCode || (!paths[id].isEmpty() && roles[id] == Role::Code);
    for (FileId id = 0; id < graph.size(); ++id) {
        File &file = graph.files[id];
        file.role = isAnyCode ? roles[id] : Role::Code;
        file.isSetAside =
            graph.coversProject() && file.role != Role::Code && !settings.with.contains(file.role);
    }
    assignExposures(graph, paths, seenFromPaths(settings.publicHeaders));
    graph.dialects.ofHeaders = languageOfHeaders(graph);
}

QString buildFolderOf(const IncludeGraph &graph)
{
    std::optional<QString> common;
    for (const File &file : graph.files) {
        if (!file.isProject() || !file.hasWholePath)
            continue;
        if (!isAbsolutePath(file.path))
            return {};
        common = common.value_or(file.path);
        common->truncate(std::ranges::mismatch(std::as_const(*common), file.path).in1
                         - common->cbegin());
    }
    return common ? common->left(common->lastIndexOf(u'/') + 1) : QString();
}

} // namespace incmap
