#include "gui/window/searchrows.h"

#include "base/tr.h"
#include "maps/doxygennames.h"
#include "report/declarationwords.h"
#include "report/graphwords.h"

namespace incmap {
namespace {

constexpr std::size_t mostResults = 100;

Row resultHeading(const QString &text, std::size_t count)
{
    return {.cells = {counted(text, count)}, .tone = Row::Tone::Muted};
}

std::vector<Row> matchingFiles(const OpenedRelease &opened, const QString &query)
{
    std::vector<std::pair<std::tuple<int, qsizetype, QString>, Row>> ranked;
    const auto consider = [&](const QString &path, const FileRef &file, int graph) {
        if (const int rank = path.isEmpty() ? -1 : rankOfMatch(path, query); rank >= 0) {
            ranked.emplace_back(std::tuple(rank, query.isEmpty() ? 0 : baseName(path).size(), path),
                                Row{.cells = {baseName(path), directoryOf(path)},
                                    .item = graph,
                                    .file = file,
                                    .tooltip = {path},
                                    .keys = {rank}});
        }
    };
    const Catalog &catalog = opened.release(After).catalog();
    for (FileId id = 0; id < opened.release(After).graph.size(); ++id) {
        if (opened.release(After).graph.files[id].isProject())
            consider(opened.placedPathOf({After, id}), {After, id}, -1);
    }
    for (const LoneFile &file :
         opened.diff ? opened.diff->loneFiles[Before] : std::vector<LoneFile>())
        consider(file.name, {Before, file.file}, -1);
    // A map that was opened by itself has the rest of its folder listed, though not read.
    for (int graph = 0; !opened.release(After).isProject() && graph < int(catalog.graphs().size());
         ++graph) {
        const GraphFiles &files = catalog.graphs()[graph];
        const std::string_view owner = parseDocName(baseName(files.mainFile())).owner;
        const bool isBest = files.kind == GraphKind::Includes
                            || catalog.findGraph(graphStemOf(owner, GraphKind::Includes)) < 0;
        if (!owner.empty() && isBest && catalog.find(owner) == noFile)
            consider(decodeName(owner), {}, graph);
    }

    std::ranges::sort(ranked, [](const auto &a, const auto &b) { return a.first < b.first; });
    std::vector<Row> rows;
    rows.reserve(ranked.size());
    for (auto &entry : ranked)
        rows.push_back(std::move(entry.second));
    return rows;
}

std::vector<Row> matchingFolders(const Shown &here, const QString &text)
{
    const AnalyzedProject &project = *here.opened->project;
    constexpr std::size_t mostFolders = 5;
    std::vector<Row> rows;
    for (int index = FolderTree::root + 1; index < project.tree.size(); ++index) {
        const FolderTree::Item &item = project.tree[index];
        if (item.kind != FolderTree::Item::Kind::Folder
            || !item.name.contains(text, Qt::CaseInsensitive))
            continue;
        rows.push_back({.cells = {printable(item.name) + u'/',
                                  printable(directoryOf(project.tree.shortPathOf(index)))},
                        .link = linkTo(here.atItem(item.path)),
                        .tooltip = {item.path},
                        .keys = {rankOfMatch(item.path, text)}});
    }
    std::ranges::stable_sort(rows, {}, [](const Row &row) { return row.keys[0]; });
    if (!rows.empty())
        rows.insert(rows.begin(), resultHeading(Tr::tr("Folders"), rows.size()));
    rows.resize(std::min(rows.size(), mostFolders + 1));
    return rows;
}

/// Choosing one tells its history.
std::vector<Row> filesOfOtherReleases(const Shown &here, const QString &text)
{
    const OpenedRelease &opened = *here.opened;
    const FolderTree &tree = opened.timeline->frame->tree;
    std::vector<Row> rows;
    for (int index = FolderTree::root + 1; index < tree.size(); ++index) {
        const QString &path = tree[index].path;
        const int rank = tree[index].isFile() && opened.project->tree.find(path) < 0
                             ? rankOfMatch(path, text)
                             : -1;
        if (rank >= 0 && rank < looseMatch)
            rows.push_back({.cells = {printable(tree[index].name),
                                      printable(directoryOf(tree.shortPathOf(index)))},
                            .link = linkTo(here.atItem(path)),
                            .tooltip = {path},
                            .keys = {rank}});
    }
    std::ranges::stable_sort(rows, {}, [](const Row &row) { return row.keys[0]; });
    if (!rows.empty())
        rows.insert(rows.begin(), resultHeading(Tr::tr("In other releases"), rows.size()));
    rows.resize(std::min(rows.size(), mostResults));
    return rows;
}

/// In a comparison each says whether it changed, and those that are gone are found too.
std::vector<Row> matchingDeclarations(const Shown &here, const QString &text)
{
    const auto rankOf = [&text](const Declaration &declaration) {
        if (!declaration.name.contains(text, Qt::CaseInsensitive))
            return -1;
        const QStringView own = declaration.shortName();
        if (!text.contains(u':') && !own.contains(text, Qt::CaseInsensitive))
            return -1;
        const QStringView last = QStringView(text).sliced(text.lastIndexOf(u':') + 1);
        return own.compare(last, Qt::CaseInsensitive) == 0 ? 0
               : own.startsWith(last, Qt::CaseInsensitive) ? 1
                                                           : 2;
    };
    std::map<const Declaration *, const DeclarationChange *> changeOf;
    std::vector<std::tuple<int, bool, bool, const Declaration *>> found;
    const auto consider = [&](const Declaration &declaration) {
        if (const int rank = rankOf(declaration); rank >= 0)
            found.emplace_back(rank, declaration.kind != Declaration::Kind::Class,
                               !changeOf.contains(&declaration), &declaration);
    };
    for (const DeclarationChange &change : here.declarations
                                               ? std::span(here.declarations->all)
                                               : std::span<const DeclarationChange>()) {
        changeOf.emplace(&change.latest(), &change);
        if (change.latestSide() == Before)
            consider(change.latest());
    }
    std::ranges::for_each(here.searchable->all, consider);
    std::ranges::stable_sort(found, {}, [](const auto &one) {
        return std::tuple(std::get<0>(one), std::get<1>(one), std::get<2>(one));
    });
    std::vector<Row> rows;
    if (!found.empty())
        rows.push_back(resultHeading(Tr::tr("Classes, functions and macros"), found.size()));
    found.resize(std::min(found.size(), mostResults));
    for (const auto &[rank, isMember, isUnchanged, declaration] : found) {
        const DeclarationChange *change = isUnchanged ? nullptr : changeOf[declaration];
        const FileRef file{change ? change->latestSide() : After, declaration->file};
        const qsizetype open =
            declaration->kind == Declaration::Kind::Function
                ? declaration->text.lastIndexOf(declaration->shortName().toString() + u'(')
                : -1;
        const QString parameters =
            open < 0 ? QString() : declaration->text.mid(open + declaration->shortName().size());
        const QString path = file.exists() ? here.opened->placedPathOf(file) : QString();
        const bool isCompared = here.declarations && here.declarations->pagesNotKnown() == 0;
        const QString fate = change || isCompared ? QStringLiteral(" · ")
                                                        + (change ? changeText(*change).toLower()
                                                                  : Tr::tr("unchanged"))
                                                  : QString();
        rows.push_back(
            {.cells = {printable(declaration->name + parameters), printable(baseName(path)) + fate},
             .tone = change ? toneOf(change->mark()) : Row::Tone::Plain,
             .link =
                 linkTo(change ? here.atChange(*change) : here.atDeclaration(*declaration, After)),
             .tooltip = {textOf(*declaration), path, change ? changeText(*change) : QString()},
             .keys = {rank}});
    }
    return rows;
}

} // namespace

std::vector<Row> searchRows(const MarkedGraph &marked, const QString &text)
{
    const std::vector<int> nodes = marked.graph.search(text);
    std::vector<Row> rows;
    if (!nodes.empty())
        rows.push_back(resultHeading(Tr::tr("In this graph"), nodes.size()));
    for (std::size_t i = 0; i < std::min(nodes.size(), mostResults); ++i) {
        const Node &node = marked.graph.nodes[nodes[i]];
        rows.push_back({.cells = {printable(node.hasFile() ? baseName(node.name) : node.name),
                                  node.hasFile() ? directoryOf(node.name) : QString()},
                        .node = nodes[i],
                        .tooltip = {node.name},
                        .keys = {rankOfMatch(node.name, text)}});
    }
    return rows;
}

std::vector<Row> searchRows(const Shown &here, const QString &text, bool filesOnly)
{
    const bool withBoxes = here.analyzed && !filesOnly;
    std::vector<Row> rows =
        withBoxes ? searchRows(here.analyzed->marked, text) : std::vector<Row>();
    if (here.opened->hasSummary() && !filesOnly && !text.isEmpty())
        std::ranges::move(matchingFolders(here, text), std::back_inserter(rows));
    std::vector<Row> files = matchingFiles(*here.opened, text);
    const std::vector<Row> elsewhere = here.opened->timeline && !text.isEmpty()
                                           ? filesOfOtherReleases(here, text)
                                           : std::vector<Row>();
    const std::vector<Row> declared = here.searchable && !filesOnly && text.size() > 1
                                          ? matchingDeclarations(here, text)
                                          : std::vector<Row>();
    // Letters in order fit nearly anything, so they count only when nothing else does.
    const bool hasBetter = !rows.empty() || !elsewhere.empty() || !declared.empty()
                           || (!files.empty() && files.front().keys[0] < looseMatch);
    std::erase_if(files, [&](const Row &row) {
        return row.keys[0] == looseMatch
                   ? hasBetter
                   : withBoxes && row.file.exists() && here.analyzed->nodeOf(row.file) >= 0;
    });
    if (!files.empty())
        rows.push_back(
            resultHeading(withBoxes ? Tr::tr("Other files") : Tr::tr("Files"), files.size()));
    files.resize(std::min(files.size(), mostResults));
    rows.insert(rows.end(), files.begin(), files.end());
    rows.insert(rows.end(), declared.begin(), declared.end());
    rows.insert(rows.end(), elsewhere.begin(), elsewhere.end());
    return rows;
}

} // namespace incmap
