#include "compare/missingfiles.h"

#include "analysis/digraph.h"
#include "base/text.h"
#include "graph/standardheaders.h"

#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace incmap {

namespace {

/// What a setting of Doxygen may leave out as a whole: each folder above a file of the project, all
/// files with its extension, and all source files.
QStringList groupsOf(const File &file)
{
    if (!file.isProject())
        return {};
    QStringList groups{QLatin1String("*.") + baseName(file.path).section(u'.', -1)};
    if (isSourceFile(file.path))
        groups << QStringLiteral("*sources");
    for (QString folder = file.placed(file.path); !(folder = directoryOf(folder)).isEmpty();)
        groups << folder;
    return groups;
}

bool isOftenUndocumented(const QString &group)
{
    static const QRegularExpression names(
        QStringLiteral(R"(^(\*sources|(unit_?)?tests?|examples?|samples?|details?|internal|impl)"
                       R"(|private|src|(third|3rd)[-_]?party|vendor|extern(al)?)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return names.match(baseName(group)).hasMatch();
}

} // namespace

MissingFiles::MissingFiles(const GraphPair &graphs, const FileMatch &files, Side side)
    : m_here(*graphs[side])
    , m_there(*graphs[otherSide(side)])
    , m_twins(files.counterpart[side])
    , m_corroborated(m_twins.size())
    , m_headerThere(m_twins.size(), noFile)
    , m_mayBeLeftOut(m_twins.size())
    , m_thereHasEveryMap(m_there.coversProject() && !m_there.hasUnknownFile && !thereLacksMaps())
    , m_thereLeavesFilesOut(thereLeavesFilesOut())
{}

void MissingFiles::corroborateByMaps(FileId from, FileId to)
{
    if (missesMap(from, GraphKind::Includes) && isLone(to)
        && (m_corroborated[to] || missesMap(to, GraphKind::Includes)
            || missesMap(to, GraphKind::IncludedBy))) {
        m_corroborated[from] = m_corroborated[to] = true;
    }
}

/// INPUT, EXCLUDE and FILE_PATTERNS take away whole folders and kinds of file, and leave the lines
/// that include them. A true removal takes those lines too.
void MissingFiles::findNarrowing(const std::vector<FileId> &lone)
{
    if (m_here.hasEveryFile || lone.empty())
        return;
    QSet<QString> kept;
    QHash<QString, int> sizes;
    for (FileId id = 0; id < m_here.size(); ++id) {
        for (const QString &group : groupsOf(m_here.files[id])) {
            ++sizes[group];
            if (m_twins[id] != noFile || m_corroborated[id])
                kept.insert(group);
        }
    }
    for (const File &file : m_there.files) {
        for (const QString &group : groupsOf(file).filter(u"*"))
            kept.insert(group);
    }
    const auto files = std::ranges::count_if(m_here.files, &File::isProject);
    const auto isLeftOut = [&](const QString &group) {
        return !kept.contains(group)
               && (isOftenUndocumented(group)
                   || (sizes.value(group) > 2 && sizes.value(group) * 4 > files));
    };
    const bool isNarrowed = std::ranges::any_of(lone, [this](FileId id) {
        return existsThere(id) && !isStandardHeader(m_there.files[m_headerThere[id]].path);
    });
    for (const FileId id : lone)
        m_mayBeLeftOut[id] =
            isNarrowed || std::ranges::any_of(groupsOf(m_here.files[id]), isLeftOut);
}

Answer MissingFiles::isMissing(FileId id) const
{
    const File &file = m_here.files[id];
    if (!isLone(id) || file.path.isEmpty() || m_there.hasUnknownFile)
        return Answer::No;
    if (m_here.hasEveryFile || m_there.hasEveryFile)
        return m_here.hasEveryFile == m_there.hasEveryFile ? Answer::Yes : Answer::No;
    if (existsThere(id)) {
        const bool joinedDocs = file.documented && m_there.coversProject()
                                && !m_there.files[m_headerThere[id]].mayBeProjectFile;
        return joinedDocs ? Answer::NotKnown : Answer::No;
    }
    // A patch shows a page on one side only if it adds or deletes that page.
    if (!m_there.coversProject())
        return file.documented && !m_here.coversProject() ? Answer::Yes : Answer::No;
    if (m_there.scope == IncludeGraph::Scope::Documented) {
        const auto showsAllOfItsKind = [&file](const IncludeGraph &graph) {
            return isSourceFile(file.path) ? graph.hasAllSources
                                           : graph.hasAllHeaders && isHeaderFile(file.path);
        };

        const Answer missing = m_mayBeLeftOut[id] ? Answer::NotKnown : Answer::Yes;
        if (showsAllOfItsKind(m_there))
            return missing;
        if (file.documented)
            return m_thereLeavesFilesOut || showsAllOfItsKind(m_here) ? Answer::NotKnown : missing;
    }
    return m_corroborated[id]
                   && (file.documented || !isSourceFile(file.path)
                       || m_here.scope == IncludeGraph::Scope::Mapped || m_there.hasAllSources)
               ? Answer::NotKnown
               : Answer::No;
}

bool MissingFiles::missesMap(FileId id, GraphKind kind) const
{
    return m_thereHasEveryMap && wouldHaveMap(id, kind);
}

bool MissingFiles::isLone(FileId id) const
{
    return m_twins[id] == noFile && m_here.files[id].isProject();
}

bool MissingFiles::wouldHaveMap(FileId id, GraphKind kind) const
{
    const int fanOut = m_here.files[id].clues.fanOut[kind];
    return fanOut > 0 && fanOut < m_there.mapFanOutLimit[kind];
}

/// Whether the other side is an incomplete copy: files that it knows lack their maps.
bool MissingFiles::thereLacksMaps() const
{
    if (m_there.mapFanOutLimit == ByDirection<int>())
        return false;
    // Without included-by maps, nothing else need show the includes of a missing map.
    const bool edgesShow = m_there.scope == IncludeGraph::Scope::Documented
                           || std::ranges::any_of(m_there.files, [](const File &file) {
                                  return file.clues.includersKnown;
                              });
    ByDirection<Digraph> edges{Digraph(m_there), {}};
    edges.includedBy = edges.includes.reversed();
    int lacking = 0;
    for (FileId id = 0; id < m_here.size(); ++id) {
        const FileId twin = m_twins[id];
        const auto lacks = [&](GraphKind kind) {
            return m_there.files[twin].clues.fanOut[kind] == 0
                   && (!edgesShow || !edges[kind].from(twin).empty()) && wouldHaveMap(id, kind);
        };
        lacking += int(twin != noFile && std::ranges::any_of(bothDirections, lacks));
    }
    int maps = 0;
    for (const File &file : m_there.files)
        maps += int(file.clues.fanOut.includes != 0) + int(file.clues.fanOut.includedBy != 0);
    // A few are files that outgrew the node limit, or lost their documentation.
    constexpr int mapsPerLack = 50;
    return lacking * mapsPerLack > maps;
}

/// As without EXTRACT_ALL: the other side knows of a file that has no page.
bool MissingFiles::thereLeavesFilesOut() const
{
    return m_there.namesUndocumentedFiles
           || std::ranges::any_of(m_there.files, [](const File &file) {
                  return file.isProject() && !file.documented;
              });
}

} // namespace incmap
