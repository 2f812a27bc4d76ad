#include "fuzz/targets.h"

#include "code/lexer.h"
#include "declarations/pagedeclarations.h"
#include "doxygen/pages/listing.h"
#include "doxygen/pages/pagecleaner.h"
#include "doxygen/pages/pagehead.h"
#include "doxygen/pages/pagelinks.h"
#include "maps/conflict.h"
#include "maps/coords.h"
#include "maps/doxygennames.h"
#include "maps/tagscanner.h"
#include "place/firstplace.h"
#include "reader/codetext.h"
#include "release/comparison.h"
#include "report/data/graphtext.h"
#include "report/data/json.h"
#include "report/reports.h"

#include <array>

namespace incmap::fuzz {
namespace {

void require(bool holds, const char *contract)
{
    if (!holds)
        qFatal("broken contract: %s", contract);
}

bool liesIn(Span part, Span whole)
{
    return !part.exists()
           || (whole.begin <= part.begin && part.size() >= 0 && part.end <= whole.end);
}

void compareAndReport(const Input &before, const Input &after, bool areSame)
{
    Progress progress;
    const Result<Release> release = loadRelease(after, {}, progress);
    if (!release || !loadRelease(before, {}, progress))
        return;
    for (const GraphRef &ref : graphsOf(*release)) {
        const FileGraph graph = drawnGraphOf(*release, ref);
        for (const Edge &edge : graph.edges) {
            require(std::min(edge.parent, edge.child) >= 0
                        && std::max(edge.parent, edge.child) < graph.size(),
                    "an edge joins two nodes");
        }
        graphText(graph);
        stableText(graph);
    }
    const Result<ComparisonPtr> diff = compareInputs(before, after, {}, progress);
    if (!diff) {
        require(!diff.error().message.isEmpty(), "a comparison that fails says why");
        return;
    }
    require(!areSame || !(*diff)->hasChanges, "a file does not differ from itself");
    asMarkdown(changesOf(showFirst(openedOf(*diff, progress).value()).value()));
    diffJson(**diff, *analyzeProject(**diff, progress), progress);
}

/// Takes the file the whole way that `incmap-cli diff` would.
void openAndCompare(const QByteArray &bytes, const QString &name)
{
    if (const Result<incmap::Target> target = openBytes(bytes, name))
        compareAndReport(target->before.value_or(target->input), target->input, !target->before);
}

void fuzzMap(const QByteArray &bytes)
{
    std::ignore = readMapFile(bytes, "excerpt.map", true);
    const Result<MapFile> file = readMapFile(bytes, "fuzz.map");
    if (!file) {
        require(!file.error().message.isEmpty(), "a refusal has a cause");
        splitConflict(viewOf(bytes));
        return;
    }
    require(file->gzipped || encodeText(*file) == bytes, "encoding gives the bytes back");
    Span rest{0, int(file->text.size())};
    for (const ImageMap &map : file->maps) {
        for (const Area &area : map.areas) {
            require(liesIn(area.element, rest), "areas follow one another");
            rest.begin = area.element.end;
            for (const Span value : {area.id, area.href, area.title, area.alt, area.coords})
                require(liesIn(value, area.element), "a value lies in its area");
            require(isWithinLimits(area.bounds), "coordinates are within the limit");
        }
    }
    openAndCompare(bytes, bytes.size() % 2 == 0 ? "a_8c__incl.map" : "a_8h__dep__incl.map");
}

void fuzzPatch(const QByteArray &bytes)
{
    openAndCompare(bytes, "fuzz.patch");
}

template<Result<GraphvizGraph> (*read)(const TextFile &, const QString &)>
void fuzzPicture(const QByteArray &bytes)
{
    const Result<GraphvizGraph> picture =
        decodeText(bytes, "fuzz").and_then([](const TextFile &file) { return read(file, "fuzz"); });
    if (!picture)
        return;
    for (const GraphvizGraph::Node &node : picture->nodes)
        require(isWithinLimits(node.rect), "coordinates are within the limit");
    for (const GraphvizGraph::Edge &edge : picture->edges)
        require(edge.curve.isEmpty() || edge.curve.size() % 3 == 1, "a curve is made of cubics");
    openAndCompare(bytes, "a_8c__incl.svg");
}

void requireHarmless(const QByteArray &html)
{
    const auto isAnyOf = [](std::string_view word, std::initializer_list<std::string_view> words) {
        return std::ranges::find(words, word) != words.end();
    };
    TagScanner tags(viewOf(html));
    while (tags.next()) {
        require(
            isAnyOf(tags.name(), {"a",  "b",  "blockquote", "br",     "code", "dd",  "div", "dl",
                                  "dt", "em", "h2",         "h3",     "h4",   "i",   "img", "li",
                                  "ol", "p",  "pre",        "strong", "sub",  "sup", "tt",  "ul"}),
            "a clean page has only our tags");
        for (const Attribute &attribute : tags.attributes()) {
            require(isAnyOf(attribute.name, {"href", "name", "src", "class"}),
                    "a clean page has only our attributes");
        }
    }
    require(!tags.fault("clean"), "a clean page is well formed");
}

void fuzzPage(const QByteArray &bytes)
{
    if (const Result<TextFile> list = decodeText(bytes, {})) {
        require(linksOfPage(*list).hrefs.size() + linksOfTreeIndex(*list, 0).hrefs.size()
                    <= std::size_t(list->text.size()),
                "each link takes some text");
    }
    const Result<TextFile> file = decodeText(bytes, "fuzz.html");
    if (!file)
        return;
    for (const PageExtent extent : {PageExtent::Head, PageExtent::Whole, PageExtent::Excerpt})
        readPageHead(*file, extent).filePath("a_8c");
    readListing(*file).filePath("a00001");
    readListingText(*file);
    readScopeList(*file);
    declarationsOn({ScopePage::Kind::Class, "a00001.html", "X<T>"}, readMemberTables(*file));
    if (const Result<CleanPage> page = cleanPage(*file, "fuzz.html"))
        requireHarmless(page->parts.join(QString()).toUtf8());
}

void fuzzNames(const QByteArray &bytes)
{
    // Without QByteArray's closing zero, so that reading one byte too far is caught.
    const std::vector<char> exact(bytes.begin(), bytes.end());
    const std::string_view text(exact.data(), exact.size());
    require(decodeName(text).size() <= bytes.size(), "decoding lengthens no name");
    require(contains(text, parseLink(text).stem), "a stem is part of its link");
    require(text.starts_with(parseDocName(text).owner), "an owner starts its graph's name");
    require(nodeNumber(text) >= 0 && edgeEnds(text).first >= 0, "node numbers are not negative");
    isShortName(text);
    isHashedName(text);
    isOtherPageName(text);
    isHashDirectory(text);
    const std::string path = cleanPath(text);
    require(cleanPath(path) == path, "a clean path stays as it is");
    const std::vector<QString> names = shortestNames({fromUtf8(text), fromUtf8(path), "a/b.h"});
    require(fromUtf8(text).endsWith(names.front()), "a short name ends its path");
}

void fuzzSource(const QByteArray &bytes)
{
    const ScannedSource source = scanSource(bytes);
    int last = 1;
    for (const IncludeLine &include : source.includes) {
        require(std::exchange(last, include.line) <= include.line && include.line <= source.lines,
                "includes are in order, and in the file");
        require(!contains(include.spelling, "\n"), "a spelling is on one line");
    }
    if (!bytes.contains('\r'))
        require(scanSource(QByteArray(bytes).replace("\n", "\r\n")).includes.size()
                    == source.includes.size(),
                "line ends make no difference");
}

void fuzzProjectFile(const QByteArray &bytes)
{
    const Result<ProjectFile> file = decodeText(bytes, {}).and_then(
        [](const TextFile &text) { return readProjectFile(text, {}); });
    require(file || !file.error().message.isEmpty(), "a refusal has a cause");
    if (file)
        Patterns(file->exclude).matches("a/b.h");
}

} // namespace

std::span<const Target> allTargets()
{
    static constexpr std::array targets{
        Target{"map", fuzzMap},
        Target{"patch", fuzzPatch},
        Target{"svg", fuzzPicture<readSvgPicture>},
        Target{"dot", fuzzPicture<readDotPicture>},
        Target{"page", fuzzPage},
        Target{"names", fuzzNames},
        Target{"source", fuzzSource},
        Target{"toml", fuzzProjectFile},
    };
    return targets;
}

} // namespace incmap::fuzz
