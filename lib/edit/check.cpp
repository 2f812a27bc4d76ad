#include "edit/check.h"

#include "base/tr.h"
#include "doxygen/areas.h"
#include "edit/editablemap.h"
#include "edit/mapset.h"
#include "edit/markup.h"
#include "maps/doxygennames.h"

#include <cmath>
#include <map>

namespace incmap {
namespace {

/// Graphviz rounds each corner on its own.
constexpr double roundingSlack = 2;

bool shapesOverlap(const Area &a, const Area &b)
{
    const QRectF common = a.bounds & b.bounds;
    if (common.width() <= roundingSlack || common.height() <= roundingSlack)
        return false;
    if (a.shape == Shape::Rect && b.shape == Shape::Rect)
        return true;
    const QRectF &circle = a.shape == Shape::Circle ? a.bounds : b.bounds;
    const Area &other = a.shape == Shape::Circle ? b : a;
    const QRectF &box = other.bounds;
    const bool isRound = other.shape == Shape::Circle;
    const QPointF nearest = isRound
                                ? box.center()
                                : QPointF(std::clamp(circle.center().x(), box.left(), box.right()),
                                          std::clamp(circle.center().y(), box.top(), box.bottom()));
    const QPointF gap = nearest - circle.center();
    return std::hypot(gap.x(), gap.y()) + roundingSlack
           < (circle.width() + (isRound ? box.width() : 0)) / 2;
}

/// Doxygen copies each line that starts with "<area", and edits it as plain text.
QString readBackFault(const MapFile &file, const Area &area)
{
    const std::string_view element = file.raw(area.element);
    const int begin = area.element.begin;
    if (!element.starts_with("<area") || (begin > 0 && file.text[begin - 1] != '\n'))
        return Tr::tr("Doxygen drops an area unless its line starts with exactly \"<area\"");
    if (contains(element, "\n"))
        return Tr::tr("Doxygen copies only the first line of this area");
    const std::string_view href = file.raw(area.href);
    if (contains(href, "$")) {
        if (!file.raw({begin, area.href.begin}).ends_with("href=\""))
            return Tr::tr("Doxygen resolves a link only if it is written href=\"...\"");
        if (!parseLink(href).fromRoot)
            return Tr::tr("Doxygen drops the part of this link before \"$\"");
    }
    const std::size_t id = element.find("id=\"");
    if (id != std::string_view::npos && !isSpace(element[id - 1]))
        return Tr::tr("Doxygen cuts the attribute that ends in id=\" in half");
    return {};
}

class MapChecker
{
public:
    MapChecker(const MapFile &file, const ImageMap &map, const MapPlace &place)
        : m_file(file)
        , m_areas(map.areas)
        , m_name(place.name)
    {
        for (int i = 0; i < int(m_areas.size()); ++i) {
            if (isBoxArea(file, m_areas[i]))
                m_boxes.push_back(i);
        }
    }

    void checkLinks(const DocsIndex &docs, std::string_view path)
    {
        std::vector<std::string> hrefs;
        hrefs.reserve(m_areas.size());
        for (const Area &area : m_areas)
            hrefs.push_back(m_file.attributeBytes(area.href));
        for (const int area : docs.deadAmong(hrefs, path))
            add(Finding::Kind::DeadLink, area, Tr::tr("dead link: %1").arg(fromUtf8(hrefs[area])));
    }

    void checkIds()
    {
        std::map<std::string_view, int> first;
        std::set<int> numbers;
        for (const int area : m_boxes) {
            const std::string_view id = m_file.raw(m_areas[area].id);
            numbers.insert(nodeNumber(id));
            if (const auto [entry, isNew] = first.emplace(id, area); !isNew && !id.empty()) {
                add(Finding::Kind::RepeatedId, area,
                    Tr::tr("the id %1 is also used on line %2")
                        .arg(m_file.unescaped(id), QString::number(lineOf(entry->second))));
            }
        }
        for (int i = 0; i < int(m_areas.size()); ++i) {
            const auto [parent, child] = edgeEnds(m_file.raw(m_areas[i].id));
            if (parent > 0 && !(numbers.contains(parent) && numbers.contains(child))) {
                add(Finding::Kind::LooseEdge, i,
                    Tr::tr("%1 joins a box that is not in the map")
                        .arg(m_file.unescaped(m_areas[i].id)));
            }
        }
    }

    void checkBounds(QSizeF picture)
    {
        const QRectF page =
            QRectF(QPointF(), picture)
                .adjusted(-roundingSlack, -roundingSlack, roundingSlack, roundingSlack);
        for (const int area : m_boxes) {
            const QRectF &bounds = m_areas[area].bounds;
            if (bounds.isEmpty()) {
                add(Finding::Kind::EmptyBox, area,
                    Tr::tr("the box is empty, so it cannot be clicked"));
            } else if (!picture.isEmpty() && !page.contains(bounds)) {
                add(Finding::Kind::OutsidePicture, area,
                    Tr::tr("the box reaches outside the picture, which is %1 x %2")
                        .arg(qRound(picture.width()))
                        .arg(qRound(picture.height())));
            }
        }
    }

    /// Each box is reported once, against one that comes before it and so hides it.
    void checkOverlaps()
    {
        std::vector<int> boxes = m_boxes;
        // A cluster is meant to lie behind its nodes, and a polygon's bounds say too little.
        std::erase_if(boxes, [this](int area) {
            const std::string_view id = m_file.raw(m_areas[area].id);
            return id.starts_with("clust") || id.starts_with("graph")
                   || m_areas[area].shape == Shape::Polygon || m_areas[area].bounds.isEmpty();
        });
        std::ranges::stable_sort(boxes, {},
                                 [this](int area) { return m_areas[area].bounds.left(); });
        // The boxes that the sweep is inside, by top. One that overlaps is dropped.
        std::multimap<double, int> open;
        double tallest = 0;
        for (const int area : boxes) {
            const QRectF &bounds = m_areas[area].bounds;
            bool hidden = false;
            auto it = open.lower_bound(bounds.top() - tallest);
            while (!hidden && it != open.end() && it->first < bounds.bottom()) {
                const int other = it->second;
                const bool overlaps = shapesOverlap(m_areas[area], m_areas[other]);
                if (overlaps) {
                    add(Finding::Kind::Overlap, std::max(area, other),
                        Tr::tr("the box overlaps the one on line %1")
                            .arg(lineOf(std::min(area, other))));
                }
                hidden = overlaps && area > other;
                const bool passed = m_areas[other].bounds.right() <= bounds.left();
                it = passed || (overlaps && !hidden) ? open.erase(it) : std::next(it);
            }
            if (!hidden) {
                open.emplace(bounds.top(), area);
                tallest = std::max(tallest, bounds.height());
            }
        }
    }

    void checkReadBack()
    {
        if (m_file.isWide()) {
            add(Finding::Kind::ReadBack, -1, Tr::tr("Doxygen cannot read UTF-16 or UTF-32"));
            return;
        }
        for (int i = 0; i < int(m_areas.size()); ++i) {
            if (const QString fault = readBackFault(m_file, m_areas[i]); !fault.isNull())
                add(Finding::Kind::ReadBack, i, fault);
        }
    }

    std::vector<Finding> takeFindings()
    {
        std::ranges::stable_sort(m_findings, {}, &Finding::area);
        return std::move(m_findings);
    }

private:
    int lineOf(int area)
    {
        if (m_lines.empty()) {
            int line = 1;
            int counted = 0;
            for (const Area &each : m_areas) {
                line += lineAt(m_file.view().substr(counted), each.element.begin - counted) - 1;
                counted = each.element.begin;
                m_lines.push_back(line);
            }
        }
        return area < 0 ? 0 : m_lines[area];
    }

    void add(Finding::Kind kind, int area, const QString &message)
    {
        const bool isBox = std::ranges::binary_search(m_boxes, area);
        m_findings.push_back({kind,
                              {m_name, lineOf(area), message},
                              area,
                              isBox ? m_file.unescaped(m_areas[area].id) : QString()});
    }

    const MapFile &m_file;
    const std::vector<Area> &m_areas;
    QString m_name;
    std::vector<int> m_boxes;
    std::vector<int> m_lines;
    std::vector<Finding> m_findings;
};

/// What is wrong between the maps and the rest of the docs. Takes leftovers out of `maps`, since
/// their faults are of no interest.
std::vector<Finding> findingsInDocs(const Input &input, std::vector<std::string> &maps,
                                    Progress &progress)
{
    // Where there are no docs to import, the checks of each map say why.
    const Result<ImportedDocs> imported =
        importDocs(input, {.keepText = false, .fetchesAllMaps = true}, progress);
    if (!imported)
        return {};
    const DoxygenDocs &docs = imported->docs;
    std::vector<Finding> findings;
    const std::set<std::string> leftovers(docs.catalog().leftovers().begin(),
                                          docs.catalog().leftovers().end());
    for (const std::string &path : leftovers) {
        if (imported->subject == noFile || path == input.file)
            findings.push_back(
                {Finding::Kind::Leftover,
                 {input.source->describe(path), 0,
                  Tr::tr("this is left over from an earlier run of Doxygen: no page shows it")}});
    }
    std::erase_if(maps, [&](const std::string &path) {
        return path != input.file && leftovers.contains(path);
    });

    std::vector<char> misfits(docs.maps().size());
    forEachInParallel(misfits.size(), progress, [&](std::size_t i) {
        misfits[i] = char(docs.hasPictureOfOtherLayout(docs.maps()[i]));
    });
    for (std::size_t i = 0; i < misfits.size(); ++i) {
        if (misfits[i] != 0) {
            findings.push_back(
                {Finding::Kind::OtherLayout,
                 {input.source->describe(docs.catalog().graphs()[docs.maps()[i]].map), 0,
                  Tr::tr("the picture beside this map was drawn for another layout")}});
        }
    }
    return findings;
}

} // namespace

std::vector<Finding> checkMap(const MapFile &file, const ImageMap &map, const MapPlace &place,
                              const DocsIndex &docs)
{
    MapChecker checker(file, map, place);
    checker.checkLinks(docs, place.path);
    checker.checkIds();
    checker.checkBounds(place.pictureSize.isValid() ? place.pictureSize
                                                    : docs.pictureSize(file, map, place.path));
    checker.checkOverlaps();
    if (isReadBackByDoxygen(file, map, place.kind))
        checker.checkReadBack();
    return checker.takeFindings();
}

Result<CheckReport> checkInput(const Input &input, Progress &progress)
{
    if (const Result<void> maps = requireMaps(input); !maps)
        return failure(maps.error());
    Result<DocsListing> listing = mapFilesOf(input, progress);
    if (!listing) {
        // Docs with no maps can still hold old pages.
        std::vector<std::string> none;
        CheckReport leftovers{0, findingsInDocs(input, none, progress)};
        if (leftovers.findings.empty())
            return failure(listing.error());
        return leftovers;
    }
    std::vector<std::string> &paths = listing->paths;
    CheckReport all{0, findingsInDocs(input, paths, progress)};
    for (const Problem &problem : listing->problems)
        all.findings.push_back({Finding::Kind::Unreadable, problem});
    const DocsIndex docs(input.source);
    std::vector<CheckReport> reports(paths.size());
    forEachInParallel(paths.size(), progress, [&](std::size_t i) {
        const std::string &path = paths[i];
        const std::optional<Result<ReadMap>> read = readMapOf(input, path);
        CheckReport &report = reports[i];
        if (read && !*read)
            report = {1, {{Finding::Kind::Unreadable, read->error()}}};
        if (!read || !*read)
            return;
        const MapFile &file = (*read)->file;
        const MapPlace place{input.source->describe(path), path, parseDocName(baseName(path)).kind};
        for (const ImageMap &map : file.maps) {
            ++report.maps;
            std::ranges::move(checkMap(file, map, place, docs),
                              std::back_inserter(report.findings));
        }
        // The box at the other end may be on a line that a patch leaves out.
        if (input.source->isPartial(path)) {
            std::erase_if(report.findings,
                          [](const Finding &f) { return f.kind == Finding::Kind::LooseEdge; });
        }
    });
    if (progress.isCancelled())
        return cancellation();
    for (CheckReport &report : reports) {
        all.maps += report.maps;
        std::ranges::move(report.findings, std::back_inserter(all.findings));
    }
    return all;
}

} // namespace incmap
