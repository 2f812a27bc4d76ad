#include "catalog/filepages.h"

#include "formats/filekind.h"
#include "model/tr.h"

namespace incmap {
namespace {

Result<PageHead> readHead(const Source &source, const std::string &path, PageExtent extent,
                          bool isListing)
{
    // Enough for the header and a few dozen includes; a longer list costs a second read.
    constexpr qint64 usualHeadBytes = 12 * qint64{1024};
    const bool partial = source.isPartial(path);
    if (!isListing && !partial && extent == PageExtent::Includes) {
        Result<QByteArray> start = source.read(path, usualHeadBytes);
        if (!start)
            return failure(start.error());
        // Cut at a tag, so that no character is cut in two.
        start->truncate(start->lastIndexOf('>') + 1);
        if (const Result<TextFile> file = decodeText(std::move(*start), {})) {
            if (PageHead head = readPageHead(*file, extent); head.complete)
                return head;
        }
    }
    const QString name = source.describe(path);
    const Result<TextFile> file = source.readText(path);
    if (!file)
        return failure(file.error());
    PageHead head = isListing ? readListing(*file)
                              : readPageHead(*file, partial ? PageExtent::Excerpt : extent);
    const FileKind content = kindOfFile(file->view());
    if (head.complete || partial || (isListing && content == FileKind::Page))
        return head;
    if (content != FileKind::Page && content != FileKind::Empty)
        return failure(refusalOf(file->view(), name));
    return failure(name, lineAt(file->view(), file->view().size()),
                   Tr::tr("the page is cut short"));
}

/// Whether only the page can say which graphs are this file's.
bool needsGraphLinks(const Catalog &catalog, const std::string &stem)
{
    constexpr std::size_t longestWholeStem = 128 - std::string_view("__dep__incl").size();
    const int includes = catalog.findGraph(graphStemOf(stem, GraphKind::Includes));
    const int includers = catalog.findGraph(graphStemOf(stem, GraphKind::IncludedBy));
    const auto lacksMap = [&](int graph) {
        return graph >= 0 && catalog.graphs()[graph].mainFile().empty();
    };
    return isShortName(stem) || stem.size() >= longestWholeStem || lacksMap(includes)
           || lacksMap(includers) || (includes < 0 && includers < 0);
}

GraphKind kindOfLink(const PageHead &head, std::size_t index, std::string_view pageStem,
                     std::string_view graphStem)
{
    if (head.graphs[index].kind != GraphKind::Unknown)
        return head.graphs[index].kind;
    // Short names count on from the page: its include graph, then its included-by graph.
    const bool counted = takePrefix(pageStem, "a") && takePrefix(graphStem, "a");
    const bool second = counted && takeNumber(graphStem) == takeNumber(pageStem) + 2;
    return index > 0 || second || head.includes.empty() ? GraphKind::IncludedBy
                                                        : GraphKind::Includes;
}

void attachLinkedGraphs(const PageHead &head, FileId file, Catalog &catalog)
{
    for (std::size_t i = 0; i < std::min<std::size_t>(head.graphs.size(), 2); ++i) {
        const PageHead::GraphLink &link = head.graphs[i];
        const std::string_view stem = parseDocName(baseName(link.picture)).stem;
        if (!link.hasMap && catalog.findGraph(stem) < 0)
            continue;
        const int index = catalog.addGraph(stem);
        catalog.attach(index, file, kindOfLink(head, i, catalog.file(file).stem, stem));
        GraphFiles &graph = catalog.graph(index);
        if (graph.mainFile().empty() && link.hasMap) {
            graph.map = catalog.file(file).page;
            graph.inPage = true;
        }
    }
}

} // namespace

void readFilePages(const Source &source, const std::vector<std::string> &stems, Catalog &catalog,
                   FilePages &into, Progress &progress)
{
    std::vector<std::optional<Result<PageHead>>> heads(stems.size());
    forEachInParallel(stems.size(), progress, [&](std::size_t i) {
        const Catalog::Pages pages = catalog.pagesOf(stems[i]);
        const PageExtent extent =
            needsGraphLinks(catalog, stems[i]) ? PageExtent::Graphs : PageExtent::Includes;
        if (!pages.page.empty())
            heads[i] = readHead(source, pages.page, extent, false);
        else if (!pages.listing.empty())
            heads[i] = readHead(source, pages.listing, extent, true);
    });

    for (std::size_t i = 0; i < stems.size(); ++i) {
        std::optional<Result<PageHead>> &read = heads[i];
        if (!read)
            continue;
        const bool nameTellsFile = !isShortName(stems[i]);
        if (!*read) {
            into.problems.push_back(read->error());
            into.lostUnknownFile |= !nameTellsFile;
            if (nameTellsFile)
                catalog.addFile(stems[i]);
            continue;
        }
        PageHead &head = **read;
        const Catalog::Pages pages = catalog.pagesOf(stems[i]);
        const bool partial = source.isPartial(pages.page.empty() ? pages.listing : pages.page);
        const QString path = head.filePath(stems[i]);
        const bool known = catalog.find(stems[i]) != noFile
                           || catalog.findGraph(graphStemOf(stems[i], GraphKind::Includes)) >= 0;
        if (path.isEmpty() && !known && !(partial && nameTellsFile))
            continue;

        const FileId file = catalog.addFile(stems[i]);
        catalog.stateName(file, path);
        attachLinkedGraphs(head, file, catalog);
        if (into.project.isEmpty() && into.version.isEmpty()) {
            into.project = head.project;
            into.version = head.version;
        }
        if (!pages.page.empty()) {
            into.pages.push_back({file, partial ? FilePage::Form::Excerpt : FilePage::Form::Page,
                                  std::move(head.includes)});
        } else if (head.complete && !partial) {
            into.pages.push_back({file, FilePage::Form::Listing, std::move(head.includes)});
        }
    }
}

} // namespace incmap
