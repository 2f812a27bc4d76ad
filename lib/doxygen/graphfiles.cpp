#include "doxygen/graphfiles.h"

#include "doxygen/areas.h"
#include "doxygen/owners.h"
#include "doxygen/pages/pagehead.h"
#include "doxygen/pictures.h"
#include "maps/filekind.h"
#include "tree/parsecache.h"

#include <span>

namespace incmap {
namespace {

/// A link to a file that the catalog has yet to hear of.
struct NewLink
{
    int box = 0;
    std::string stem;
    bool external = false;
    QString label;
};

/// What a worker makes of one graph; the catalog is changed later, on one thread.
struct Draft
{
    ParsedGraphFile drawing;
    QString rootName;
    std::vector<NewLink> links;
    /// Links to known files that had to be parsed.
    std::vector<std::pair<std::string, FileId>> hrefs = {};
};

struct Drafts
{
    std::vector<Draft> drafts;
    std::vector<Problem> warnings;
};

Result<GraphvizGraph> parsePicture(const TextFile &text, const QString &name)
{
    return kindOfFile(text.view()) == FileKind::Dot ? readDotPicture(text, name)
                                                    : readSvgPicture(text, name);
}

/// Before 1.8.15 a title is the label, unless the file has a brief.
QString labelInTitle(QString title)
{
    title.remove(QStringLiteral("\\l"));
    return title.contains(u' ') || title.endsWith(u'.') ? QString() : title;
}

template<typename Label>
void linkBox(Draft &draft, int box, std::string_view href, const std::string &from,
             const Catalog &catalog, const Label &label)
{
    const Link link = parseLink(href);
    const bool usual = link.fromRoot && link.tagFile.empty();
    const bool external = !usual && catalog.isExternal(link, from);
    // The nodes of a call graph share their page, and differ by anchor.
    const bool isFile = draft.drawing.topology.kind != GraphKind::Other && !link.stem.empty();
    const std::string_view stem = isFile || link.anchor.empty() ? link.stem : href;
    const FileId file = catalog.find(stem, external);
    if (file != noFile && !catalog.file(file).name.isEmpty()) {
        draft.drawing.topology.boxes[box].file = file;
        if (usual && link.anchor.empty())
            draft.hrefs.emplace_back(href, file);
        return;
    }
    const bool spellsName = isFile && link.fromRoot && contains(stem, "_8") && !isHashedName(stem);
    draft.links.push_back(
        {box, std::string(stem.empty() ? href : stem), external, spellsName ? QString() : label()});
}

Draft draftOfMap(const std::shared_ptr<const MapFile> &file, int index, GraphKind kind,
                 const std::string &path, bool partial, const Catalog &catalog)
{
    const ImageMap &map = file->maps[index];
    Draft draft{{true, topologyOfMap(*file, map, kind, partial), file, index, {}},
                rootNameOf(*file, map),
                {}};
    const MapTopology &topology = draft.drawing.topology;
    for (int i = 0; i < int(topology.boxes.size()); ++i) {
        if (i == topology.root || map.areas[topology.boxes[i].area].href.size() <= 0)
            continue;
        const Area &area = map.areas[topology.boxes[i].area];
        std::string_view href = file->raw(area.href);
        if (const FileId known = catalog.findByHref(href); known != noFile) {
            draft.drawing.topology.boxes[i].file = known;
            continue;
        }
        std::string decoded;
        if (file->encoding == Encoding::Latin1 || contains(href, "&"))
            href = decoded = file->attributeBytes(area.href);
        linkBox(draft, i, href, path, catalog,
                [&] { return labelInTitle(file->unescaped(area.title)); });
    }
    return draft;
}

Draft draftOfPicture(const std::shared_ptr<const GraphvizGraph> &picture, GraphKind kind,
                     const std::string &path, const Catalog &catalog)
{

    Draft draft{{true, topologyOfPicture(*picture, kind), {}, 0, picture}, picture->name, {}};
    if ((draft.rootName.isEmpty() || draft.rootName == u"G") && !picture->nodes.empty())
        draft.rootName = picture->nodes.front().label;
    for (int i = 1; i < int(picture->nodes.size()); ++i) {
        const GraphvizGraph::Node &node = picture->nodes[i];
        if (!node.href.empty())
            linkBox(draft, i, node.href, path, catalog, [&] { return node.label; });
    }
    return draft;
}

/// Both are null for a picture of which a patch shows only a part.
struct GraphFileContent
{
    std::shared_ptr<const MapFile> map = {};
    std::shared_ptr<const GraphvizGraph> picture = {};
};

Result<GraphFileContent> contentOfGraphFile(const FileTree &source, const std::string &path,
                                            bool mayBeMap)
{
    Result<TextFile> text = source.readText(path);
    if (!text)
        return failure(text.error());
    const bool partial = source.isPartial(path);
    const FileKind kind = kindOfFile(text->view());
    if (mayBeMap && kind != FileKind::Svg && kind != FileKind::Dot)
        return readMapFile(std::move(*text), source.describe(path), partial).map([](MapFile &&map) {
            return GraphFileContent{std::make_shared<const MapFile>(std::move(map))};
        });
    if (partial)
        return GraphFileContent();
    return parsePicture(*text, source.describe(path)).map([](GraphvizGraph &&picture) {
        return GraphFileContent{{}, std::make_shared<const GraphvizGraph>(std::move(picture))};
    });
}

Result<Drafts> draftsOf(const FileTree &source, const GraphFiles &graph, const Catalog &catalog)
{
    const std::string &path = graph.map.empty() ? graph.drawing() : graph.map;
    const bool partial = source.isPartial(path);
    const auto content = parseOnce<GraphFileContent>(
        source, path, ParseCache::Size::Large,
        [&] { return contentOfGraphFile(source, path, !graph.map.empty()); },
        std::size_t(graph.map.empty()));
    if (!content)
        return failure(content.error());
    Drafts result;
    if ((*content)->picture)
        result.drafts.push_back(draftOfPicture((*content)->picture, graph.kind, path, catalog));
    const std::shared_ptr<const MapFile> &file = (*content)->map;
    if (!file)
        return result;

    result.warnings = file->warnings;
    if (file->maps.empty() && !partial)
        return failure(refusalOf(file->view(), source.describe(path)));
    const QString pagePath = file->isPage && !graph.inPage
                                 ? readPageHead(*file, PageExtent::Head, 0).filePath(graph.stem)
                                 : QString();
    for (int i = 0; i < int(file->maps.size()); ++i) {
        GraphKind kind = graph.kind;
        if (file->isPage) {
            const std::string image = file->attributeBytes(file->maps[i].image);
            const DocName picture = parseDocName(baseName(image));
            if (graph.inPage && picture.stem != graph.stem)
                continue;
            kind = graph.inPage ? graph.kind : picture.kind;
        }
        result.drafts.push_back(draftOfMap(file, i, kind, path, partial, catalog));
        if (file->isPage)
            result.drafts.back().rootName = pagePath;
    }
    return result;
}

/// The file still exists, so that it is not taken for removed.
void noteUnreadable(int index, const Problem &problem, Catalog &catalog, ParsedGraphFiles &into)
{
    into.problems.push_back(problem);
    const GraphFiles &graph = catalog.graphs()[index];
    const std::string fileName = graph.stem + ".map";
    if (const std::string_view owner = parseDocName(fileName).owner; !owner.empty())
        catalog.attach(index, catalog.addFile(owner), graph.kind);
    into.lostUnknownFile |= graph.owner == noFile && !contains(graph.stem, ".");
}

void adopt(int graph, Drafts &drafts, Catalog &catalog, ParsedGraphFiles &into,
           std::vector<RootClaim> &claims)
{
    into.warnings.insert(into.warnings.end(), drafts.warnings.begin(), drafts.warnings.end());
    for (Draft &draft : drafts.drafts) {
        const bool first = &draft == &drafts.drafts.front();
        const int index = first ? graph : catalog.addGraphCopy(graph);
        MapTopology &topology = draft.drawing.topology;
        for (const auto &[href, file] : draft.hrefs)
            catalog.rememberHref(href, file);
        for (const NewLink &link : draft.links) {
            const FileId file = catalog.addFile(link.stem, link.external);
            if (topology.kind == GraphKind::Other || topology.root < 0)
                catalog.stateName(file, link.label);
            catalog.hintName(file, link.label);
            topology.boxes[link.box].file = file;
        }
        into.all.resize(catalog.graphs().size());
        into.all[index] = std::move(draft.drawing);
        claims.push_back({index, draft.rootName, first});
    }
}

} // namespace

std::vector<int> readGraphFiles(const FileTree &source, const std::vector<int> &graphs,
                                bool keepText, Catalog &catalog, ParsedGraphFiles &into,
                                Progress &progress)
{
    // In batches, so that most links lead to files that an earlier batch has added.
    std::vector<RootClaim> claims;
    constexpr std::size_t batch = 64;
    progress.expect(qint64(graphs.size()));
    for (std::size_t start = 0; start < graphs.size() && !progress.isCancelled(); start += batch) {
        const std::span some =
            std::span(graphs).subspan(start, std::min(batch, graphs.size() - start));
        std::vector<Result<Drafts>> results(some.size());
        progress.expect(-qint64(some.size()));
        forEachInParallel(some.size(), progress, [&](std::size_t i) {
            results[i] = draftsOf(source, catalog.graphs()[some[i]], catalog);
            if (results[i] && !keepText) {
                for (Draft &draft : results[i]->drafts)
                    draft.drawing.mapFile.reset();
            }
        });
        for (std::size_t i = 0; i < some.size(); ++i) {
            if (results[i])
                adopt(some[i], *results[i], catalog, into, claims);
            else
                noteUnreadable(some[i], results[i].error(), catalog, into);
        }
    }
    into.all.resize(catalog.graphs().size());
    std::vector<int> read;
    for (RootClaim &claim : claims) {
        claim.topology = &into.all[claim.graph].topology;
        read.push_back(claim.graph);
    }
    claimRoots(claims, catalog);
    return read;
}

bool mayDrawEdges(const FileTree &source, const GraphFiles &graph, const Catalog &catalog)
{
    const Result<Drafts> read = draftsOf(source, graph, catalog);
    return !read || read->drafts.empty() || read->drafts.front().drawing.topology.drawnEdges;
}

Result<std::shared_ptr<const GraphvizGraph>> readPicture(const FileTree &source,
                                                         const std::string &path)
{
    return parseOnce<GraphvizGraph>(source, path, ParseCache::Size::Large, [&] {
        return source.readText(path).and_then(
            [&](const TextFile &text) { return parsePicture(text, source.describe(path)); });
    });
}

} // namespace incmap
