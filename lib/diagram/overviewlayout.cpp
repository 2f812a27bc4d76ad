#include "diagram/overviewlayout.h"

#include "diagram/arrowchoice.h"
#include "diagram/placement.h"

#include <map>
#include <numeric>
#include <set>

namespace incmap {
namespace {

constexpr double folderPadding = 13;
constexpr double headingGap = 6;
constexpr double crowdGap = 8;
constexpr double asideGap = 32;

std::vector<int> takeIf(std::vector<int> &items, const std::function<bool(int)> &isTaken)
{
    std::vector<int> taken;
    std::ranges::copy_if(items, std::back_inserter(taken), isTaken);
    std::erase_if(items, isTaken);
    return taken;
}

/// The inside of one open folder, from (0, 0).
struct Interior
{
    std::vector<int> children;
    std::vector<QRectF> rects;
    std::vector<OverviewLayout::Arrow> arrows;
    std::vector<BoxRow> rows;
    QSizeF size;
    int leftOut = 0;
};

class OverviewPlanner
{
public:
    OverviewPlanner(Folds folds, const OverviewRuler &ruler, QSizeF room, const Progress &progress)
        : m_folds(std::move(folds))
        , m_tree(m_folds.tree())
        , m_ruler(ruler)
        , m_room(room)
        , m_progress(progress)
    {
        for (IncludeBundle &bundle : m_folds.bundle(
                 m_folds.includes(), std::bind_front(&FolderTree::siblingsAbove, &m_tree)))
            m_bundles[m_tree[bundle.from].parent].push_back(std::move(bundle));
        double beside = 0;
        for (const int child : m_folds.keptChildrenOf(FolderTree::root)) {
            if (m_tree.standsAside(child))
                beside = std::max(beside, m_ruler.box(child).width() + asideGap);
        }
        // So many folders fit only at a smaller zoom, which has more width to offer.
        constexpr std::size_t crowdOfFolders = 80;
        constexpr double smallerZoom = 0.7;
        const std::vector<int> members = m_tree.membersOf(FolderTree::root);
        const auto folders =
            std::ranges::count_if(members, [this](int item) { return !m_tree[item].isFile(); });
        m_mainWidth =
            m_room.width() / (std::size_t(folders) > crowdOfFolders ? smallerZoom : 1) - beside;
    }

    OverviewLayout layOut()
    {
        OverviewLayout layout;
        place(FolderTree::root, {QPointF(), interiorOf(FolderTree::root).size}, layout);
        return layout;
    }

    QSet<QString> openWhatFits()
    {
        constexpr int mostTrials = 40;
        constexpr std::size_t mostBoxes = 60;
        constexpr int smallProject = 80;
        constexpr int fewFiles = 12;
        const bool showsFiles = filesOf(FolderTree::root) <= smallProject;
        QSet<QString> open;
        std::vector<int> closed;
        std::size_t boxes = 0;
        const auto reveal = [&](int item) {
            for (std::vector<int> waiting{item}; !waiting.empty();) {
                const std::vector<int> children = m_folds.keptChildrenOf(waiting.back());
                waiting.pop_back();
                boxes += children.size();
                for (const int child : children)
                    (m_tree[child].isAlwaysOpen() ? waiting : closed).push_back(child);
            }
        };
        reveal(FolderTree::root);
        const auto findBulk = [&] {
            return std::ranges::find_if(closed,
                                        [&](int item) { return holdsNearlyAll(item, closed); });
        };
        for (auto bulk = findBulk(); bulk != closed.end(); bulk = findBulk()) {
            const int item = *bulk;
            closed.erase(bulk);
            setOpen(item, true);
            open.insert(m_tree[item].path);
            reveal(item);
        }
        for (int trial = 0; trial < mostTrials && !m_progress.isCancelled(); ++trial) {
            std::erase_if(closed, [&](int item) {
                return m_tree[item].isFile() || m_tree.standsAside(item)
                       || (!showsFiles
                           && (!holdsFolders(item) || filesOf(item) < fewFiles
                               || isOneOfMany(m_tree, item)))
                       || boxes + m_tree[item].children.size() > mostBoxes;
            });
            if (closed.empty())
                break;
            // Level by level, so that no one branch takes all the room.
            const auto next = std::ranges::max_element(closed, {}, [&](int item) {
                return std::tuple(holdsFolders(item), m_tree[item].changeCount() > 0,
                                  -m_tree[item].depth, m_tree[item].changeCount(),
                                  m_tree[item].end - item);
            });
            const int item = *next;
            closed.erase(next);
            const bool wasOpen = m_folds.isOpen(item);
            setOpen(item, true);
            if (const QSizeF size = interiorOf(FolderTree::root).size;
                !wasOpen && (size.height() > m_room.height() || size.width() > m_room.width())) {
                setOpen(item, false);
                continue;
            }
            open.insert(m_tree[item].path);
            reveal(item);
        }
        return open;
    }

private:
    /// Those of its code, unless the project has none.
    int filesOf(int item) const
    {
        return m_tree[FolderTree::root].isSetAside() ? m_tree[item].fileCounts[After]
                                                     : m_tree[item].codeFiles;
    }

    bool holdsFolders(int item) const
    {
        return std::ranges::any_of(m_tree[item].children, [this](int child) {
            return !m_tree[child].isFile() && !m_tree.standsAside(child);
        });
    }

    /// Closed, it would hide the project's parts. One that holds only files is such a part, unless
    /// hardly any other is on show.
    bool holdsNearlyAll(int item, const std::vector<int> &closed) const
    {
        constexpr double mostOfIt = 0.6;
        const auto isPart = [this](int box) { return !m_tree.standsAside(box); };
        return !m_tree[item].isFile() && filesOf(item) > mostOfIt * filesOf(FolderTree::root)
               && (holdsFolders(item) || std::ranges::count_if(closed, isPart) <= 2);
    }

    void setOpen(int item, bool open)
    {
        m_folds.setOpen(item, open);
        for (int outer = m_tree[item].parent; outer >= 0; outer = m_tree[outer].parent)
            m_interiors.erase(outer);
    }

    QSizeF sizeOf(int item)
    {
        if (!m_folds.isOpen(item))
            return m_ruler.box(item);
        const QSizeF heading = m_ruler.heading(item);
        const QSizeF inside = interiorOf(item).size;
        return {std::max(heading.width(), inside.width() + 2 * folderPadding),
                heading.height() + headingGap + inside.height() + folderPadding};
    }

    /// Each level leaves room for its frame, and for some lanes beside it.
    double widthInside(int folder) const
    {
        constexpr double narrowest = 320;
        constexpr double mostThatSuitTheScreen = 250;
        const double crowd = std::max(
            1.0, std::sqrt(double(m_tree[folder].children.size()) / mostThatSuitTheScreen));
        return std::floor(
            std::max(narrowest, m_mainWidth - m_tree[folder].depth * (2 * folderPadding + 24))
            * crowd);
    }

    const Interior &interiorOf(int folder)
    {
        if (const auto known = m_interiors.find(folder); known != m_interiors.end())
            return known->second;
        Interior interior;
        std::vector<int> children = m_folds.keptChildrenOf(folder);
        const std::vector<IncludeBundle> &bundles = m_bundles[folder];
        const ArrowChoice choice = chooseArrows(m_folds, folder, bundles, m_progress);
        interior.leftOut = choice.leftOut;
        const std::vector<int> aside =
            takeIf(children, [this](int child) { return m_tree.standsAside(child); });
        // A crowd that has no arrows is packed below the rest.
        std::set<int> linked;
        for (std::size_t i = 0; i < bundles.size(); ++i) {
            if (choice.isDrawn[i])
                linked.insert({bundles[i].from, bundles[i].to});
        }
        const auto isLoose = [&](int child) {
            return !linked.contains(child) && !m_folds.isOpen(child) && choice.bands.empty();
        };
        std::vector<int> crowd;
        if (std::ranges::count_if(children, isLoose) > 4 || std::ranges::all_of(children, isLoose))
            crowd = takeIf(children, isLoose);
        // The folders of a tangle stay in the order of the layering.
        if (m_tree[folder].kind != FolderTree::Item::Kind::Tangle)
            std::ranges::sort(crowd, {}, [this](int item) {
                return std::pair(m_tree[item].isFile(), m_tree[item].name.toLower());
            });

        layOutLinked(folder, children, choice, interior);
        pack(folder, crowd, interior);
        if (folder == FolderTree::root)
            putBeside(aside, interior);
        else
            pack(folder, aside, interior);
        return m_interiors[folder] = std::move(interior);
    }

    /// They are in no row, since no arrow leads there.
    void putBeside(const std::vector<int> &items, Interior &interior)
    {
        QPointF at(interior.size.width() + asideGap, 0);
        for (const int item : items) {
            const QRectF &rect = interior.rects.emplace_back(at, sizeOf(item));
            interior.children.push_back(item);
            interior.size = interior.size.expandedTo({rect.right(), rect.bottom()});
            at.ry() = rect.bottom() + crowdGap;
        }
    }

    void layOutLinked(int folder, const std::vector<int> &children, const ArrowChoice &choice,
                      Interior &interior)
    {
        const std::vector<IncludeBundle> &bundles = m_bundles[folder];
        std::map<int, int> indexOf;
        LayoutProblem problem{.sizes = {},
                              .arrows = {},
                              .room = {widthInside(folder), 0},
                              .leastRowGap = 16,
                              .mostRowGap = 30,
                              .portSpacing = 14};
        for (const int child : children) {
            indexOf.emplace(child, int(problem.sizes.size()));
            problem.sizes.push_back(sizeOf(child));
            if (!choice.bands.empty())
                problem.bands.push_back(2 * choice.bands.at(child));
        }
        // A label is a box halfway along its arrow, so nothing can cover it.
        std::vector<int> labels;
        problem.firstLabel = int(children.size());
        // By box: the width of the labels above it, and of those below.
        std::vector<std::array<double, 2>> labelled(children.size());
        for (std::size_t i = 0; i < bundles.size(); ++i) {
            const IncludeBundle &bundle = bundles[i];
            if (!choice.isDrawn[i])
                continue;
            interior.arrows.push_back({bundle, {}});
            const QSizeF label = m_ruler.label(bundle);
            const int style = int(bundle.certain) + 2 * int(bundle.added > 0)
                              + 4 * int(bundle.removed > 0) + 8 * int(bundle.isAlarming());
            int from = indexOf.at(bundle.from);
            labels.push_back(label.isEmpty() ? -1 : int(problem.sizes.size()));
            if (!label.isEmpty()) {
                problem.sizes.push_back(label);
                if (!choice.bands.empty())
                    problem.bands.push_back(2 * choice.bands.at(std::min(bundle.from, bundle.to))
                                            + 1);
                labelled[indexOf.at(std::max(bundle.from, bundle.to))][0] += label.width() + 14;
                labelled[indexOf.at(std::min(bundle.from, bundle.to))][1] += label.width() + 14;
                problem.arrows.push_back({std::exchange(from, labels.back()), labels.back(), style,
                                          bundle.from > bundle.to});
            }
            problem.arrows.push_back({from, indexOf.at(bundle.to),
                                      label.isEmpty() ? style : -1 - int(i),
                                      bundle.from > bundle.to});
        }
        if (problem.sizes.size() == children.size())
            problem.leastRowGap = 22;
        if (m_ruler.leavesRoomForLabels
            && std::ranges::any_of(children, [this](int child) { return !m_tree[child].isFile(); }))
            problem.leastRowGap = problem.mostRowGap = 38;
        // A folder as wide as its labels lets their arrows run straight.
        constexpr double widestStretch = 320;
        for (std::size_t i = 0; i < children.size(); ++i) {
            if (!m_tree[children[i]].isFile())
                problem.sizes[i].rwidth() =
                    std::max(problem.sizes[i].width(),
                             std::min(widestStretch, std::ranges::max(labelled[i])));
        }

        LayeredLayout layered = layeredLayout(problem, m_progress);
        auto curve = layered.curves.begin();
        for (std::size_t i = 0; i < labels.size(); ++i) {
            OverviewLayout::Arrow &arrow = interior.arrows[i];
            arrow.curve = *curve++;
            if (labels[i] >= 0) {
                arrow.label = layered.rects[labels[i]];
                arrow.curve.points << arrow.curve.points.last() << curve->points.first()
                                   << curve->points;
                arrow.curve.own = arrow.curve.points.size();
                ++curve;
            }
            interior.size =
                interior.size.expandedTo({std::ceil(boundingRect(arrow.curve.points).right()), 0});
        }
        for (const QRectF &rect : layered.rects)
            interior.size = interior.size.expandedTo({rect.right(), rect.bottom()});
        interior.children = children;
        interior.rects.assign(layered.rects.begin(), layered.rects.begin() + std::ssize(children));
        interior.rows = std::move(layered.rows);
    }

    void pack(int folder, const std::vector<int> &crowd, Interior &interior)
    {
        constexpr double gap = crowdGap;
        const double flatness = m_tree[folder].isAlwaysOpen() ? 1200 : 250;
        std::vector<QSizeF> sizes;
        double length = 0;
        for (const int item : crowd)
            length += sizes.emplace_back(sizeOf(item)).width() + gap;
        std::vector<int> indexes(crowd.size());
        std::iota(indexes.begin(), indexes.end(), 0);
        const double width = std::min(
            widthInside(folder), std::max(interior.size.width(), std::sqrt(length * flatness)));
        double y = interior.rows.empty() ? 0 : interior.size.height() + 2 * gap;
        for (const std::vector<int> &line : wrapIntoLines(indexes, sizes, width, gap)) {
            BoxRow &row = interior.rows.emplace_back(BoxRow{y, y});
            double x = 0;
            for (const int i : line) {
                const QRectF &rect = interior.rects.emplace_back(QPointF(x, y), sizes[i]);
                interior.children.push_back(crowd[i]);
                interior.size = interior.size.expandedTo({rect.right(), rect.bottom()});
                row.spans.emplace_back(rect.left(), rect.right());
                row.bottom = std::max(row.bottom, rect.bottom());
                x = rect.right() + gap;
            }
            y = row.bottom + gap;
        }
    }

    void place(int item, const QRectF &rect, OverviewLayout &layout)
    {
        OverviewLayout::Box box{item, rect, m_folds.isOpen(item)};
        if (!box.isOpen) {
            layout.boxes.push_back(box);
            return;
        }
        const Interior &interior = interiorOf(item);
        QPointF origin = rect.topLeft();
        if (item != FolderTree::root) {
            // An arrow gets in to the right of the heading's text.
            constexpr double far = 1e9;
            const QSizeF heading = m_ruler.heading(item);
            const double textEnd = rect.left() + heading.width() - folderPadding;
            box.rows.push_back({rect.top(),
                                rect.top() + heading.height() - headingGap,
                                {{-far, textEnd}, {rect.right(), far}}});
            origin += QPointF(std::floor((rect.width() - interior.size.width()) / 2),
                              heading.height() + headingGap);
        }
        for (const BoxRow &row : interior.rows) {
            BoxRow &moved =
                box.rows.emplace_back(BoxRow{row.top + origin.y(), row.bottom + origin.y()});
            for (const auto &[left, right] : row.spans)
                moved.spans.emplace_back(left + origin.x(), right + origin.x());
        }
        layout.boxes.push_back(std::move(box));
        layout.leftOut += interior.leftOut;
        for (const OverviewLayout::Arrow &arrow : interior.arrows)
            layout.arrows.push_back(
                {arrow.bundle,
                 {translated(arrow.curve.points, origin), arrow.curve.own},
                 arrow.label.isNull() ? QRectF() : arrow.label.translated(origin)});
        std::map<int, QRectF> children;
        for (std::size_t i = 0; i < interior.children.size(); ++i)
            children.emplace(interior.children[i], interior.rects[i].translated(origin));
        for (const auto &[child, childRect] : children)
            place(child, childRect, layout);
    }

    Folds m_folds;
    const FolderTree &m_tree;
    const OverviewRuler &m_ruler;
    QSizeF m_room;
    /// What is left beside the boxes that stand aside.
    double m_mainWidth = 0;
    const Progress &m_progress;
    /// By the folder of their ends.
    std::map<int, std::vector<IncludeBundle>> m_bundles;
    std::map<int, Interior> m_interiors;
};

} // namespace

const OverviewLayout::Box *OverviewLayout::boxOf(int item) const
{
    const auto box = std::ranges::lower_bound(boxes, item, {}, &Box::item);
    return box != boxes.end() && box->item == item ? &*box : nullptr;
}

Points OverviewLayout::routeBetween(const FolderTree &tree, int from, int to) const
{
    const auto rowsAround = [&](int item) { return std::span(boxOf(tree[item].parent)->rows); };
    const auto rowOf = [&](int item) { return rowAround(rowsAround(item), boxOf(item)->rect); };
    const auto [outerFrom, outerTo] = tree.siblingsAbove(from, to);
    if (rowOf(outerFrom) > rowOf(outerTo)) {
        const Points points = routeBetween(tree, to, from);
        return {points.rbegin(), points.rend()};
    }
    // Down through the rest of each folder around the box, to the bottom of the row of `outer`.
    const auto leave = [&](int item, int outer, double goal) {
        Route route(boxOf(item)->rect, goal);
        for (route.runDownTo(rowOf(item)->bottom); item != outer;
             route.runDownTo(rowOf(item)->bottom)) {
            route.pass({rowOf(item) + 1, rowsAround(item).end()}, goal);
            item = tree[item].parent;
        }
        return route;
    };
    const double goal = boxOf(to)->rect.center().x();
    Route route = leave(from, outerFrom, goal);
    if (rowOf(outerFrom) == rowOf(outerTo))
        return route.joinedWith(leave(to, outerTo, boxOf(from)->rect.center().x()), crowdGap + 2);

    route.pass({rowOf(outerFrom) + 1, rowOf(outerTo)}, goal);
    std::vector<int> inward;
    for (int item = to; item != outerTo; item = tree[item].parent)
        inward.push_back(item);
    for (auto item = inward.rbegin(); item != inward.rend(); ++item)
        route.pass({rowsAround(*item).begin(), rowOf(*item)}, goal);
    route.enter(boxOf(to)->rect, *rowOf(to));
    return route.points();
}

bool isOneOfMany(const FolderTree &tree, int item)
{
    constexpr int mostLargeBoxes = 14;
    int folder = tree[item].parent;
    while (tree[folder].isAlwaysOpen())
        folder = tree[folder].parent;
    int boxes = 0;
    for (int inner = folder + 1; inner < tree[folder].end && boxes <= mostLargeBoxes;
         inner = tree[inner].isAlwaysOpen() ? inner + 1 : tree[inner].end)
        boxes +=
            int(tree[inner].kind == FolderTree::Item::Kind::Folder && !tree.standsAside(inner));
    return boxes > mostLargeBoxes;
}

OverviewLayout layOutOverview(const Folds &folds, const OverviewRuler &ruler, QSizeF room,
                              const Progress &progress)
{
    return OverviewPlanner(folds, ruler, room, progress).layOut();
}

QSet<QString> foldersToOpen(Folds folds, const OverviewRuler &ruler, QSizeF room,
                            const Progress &progress)
{
    return OverviewPlanner(std::move(folds), ruler, room, progress).openWhatFits();
}

} // namespace incmap
