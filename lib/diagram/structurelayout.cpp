#include "diagram/structurelayout.h"

#include "diagram/placement.h"

namespace incmap {
namespace {

constexpr double framePadding = 4;
constexpr double stripGap = 18;
constexpr double flattest = 1200;

/// The boxes of an open stack, from the corner of its frame.
struct Grid
{
    std::vector<QRectF> rects;
    QSizeF size;
};

/// The first box lies at `start`.
Grid gridOf(const std::vector<int> &nodes, const std::vector<QSizeF> &sizes, double width,
            QPointF start)
{
    constexpr double gap = 4;
    Grid grid;
    QPointF at = start;
    double right = 0;
    for (const std::vector<int> &line :
         wrapIntoLines(nodes, sizes, width - start.x() - framePadding, gap)) {
        for (const int node : line) {
            at.rx() += grid.rects.emplace_back(at, sizes[node]).width() + gap;
            right = std::max(right, grid.rects.back().right() + framePadding);
        }
        at = {start.x(), grid.rects.back().bottom() + gap};
    }
    grid.size = {right, at.y() - gap + framePadding};
    return grid;
}

class StructurePlanner
{
public:
    StructurePlanner(const MarkedGraph &marked, const Structure &structure,
                     const StructureSizes &sizes, const StructureOptions &options)
        : m_marked(marked)
        , m_structure(structure)
        , m_sizes(sizes)
        , m_options(options)
        , m_isOpen(structure.groups.size())
        , m_room(options.room)
    {}

    StructureLayout layOut(const Progress &progress)
    {
        chooseRoomAndStacks();
        LayeredLayout layered = layeredLayout(problem(), progress);
        if (applyChoices()) {
            LayoutProblem chosen = problem();
            chosen.earlier = std::move(layered.rects);
            layered = layeredLayout(chosen, progress);
        }
        return assembled(std::move(layered));
    }

private:
    int sizeOf(int group) const { return int(m_structure.groups[group].nodes.size()); }

    Grid gridOfGroup(int group) const
    {

        const std::vector<int> &nodes = m_structure.groups[group].nodes;
        double length = 0;
        for (const int node : nodes)
            length += m_sizes.boxes[node].width();

        const double width =
            std::min(m_room.width() * 0.88, std::sqrt(length * m_flatness) + stackGutter);
        return gridOf(nodes, m_sizes.boxes, width, {stackGutter, framePadding});
    }

    Grid gridOfStrip() const
    {
        Grid grid = gridOf(m_structure.strip, m_sizes.boxes, m_room.width(),
                           {framePadding, m_sizes.strip.height()});
        grid.size = grid.size.expandedTo(m_sizes.strip);
        return grid;
    }

    LayoutProblem problem() const
    {
        LayoutProblem problem{{},
                              {},
                              m_room,
                              m_marked.graph.root < 0 ? -1
                                                      : m_structure.groupOf[m_marked.graph.root]};
        for (int group = 0; group < int(m_isOpen.size()); ++group) {
            problem.sizes.push_back(sizeOf(group) == 1
                                        ? m_sizes.boxes[m_structure.groups[group].nodes.front()]
                                    : m_isOpen[group] ? gridOfGroup(group).size
                                                      : m_sizes.stacks[group]);
            problem.isUrgent.push_back(showsChange(m_structure.groups[group].mark));
        }
        // Before the labels get too small to read with ease, the rows move closer.
        if (m_room.height() * m_options.comfortableZoom > m_options.room.height())
            problem.leastRowGap *= 0.8;

        problem.flowsUp = m_marked.graph.kind == GraphKind::IncludedBy;
        for (const Structure::Arrow &arrow : m_structure.arrows)
            problem.arrows.push_back({problem.flowsUp ? arrow.to : arrow.from,
                                      problem.flowsUp ? arrow.from : arrow.to, arrow.style(),
                                      arrow.leadsBack});
        if (!m_structure.strip.empty())
            problem.room.rheight() -=
                stripGap + (m_isStripOpen ? gridOfStrip().size : m_sizes.strip).height();
        return problem;
    }

    /// Takes the room that this zoom gives. `ease` asks for that share more than the least gap
    /// between rows.
    bool fitsAt(double zoom, double ease = 0)
    {
        m_room = (m_options.room / zoom).toSize() - QSize(1, 1);
        LayoutProblem trial = problem();
        trial.leastRowGap *= 1 + ease;
        return leastHeightOf(trial) <= trial.room.height();
    }

    void chooseRoomAndStacks()
    {
        constexpr int mostThatCouldFit = 600;
        if (m_options.showsAll) {
            m_isOpen.assign(m_isOpen.size(), m_isStripOpen = true);
            m_flatness = flattest;
            return;
        }
        if (m_isOpen.size() > mostThatCouldFit) {
            // A column as narrow as the screen would be all lanes.
            m_room.rwidth() *= std::sqrt(double(m_isOpen.size()) / mostThatCouldFit) * 2;
            return;
        }
        if (!m_marked.isComparison) {
            // A row of boxes that have no names says less than their count.
            constexpr int fewUnnamed = 3;
            m_isOpen.assign(m_isOpen.size(), true);
            m_isStripOpen =
                std::ranges::count_if(
                    m_structure.strip,
                    [this](int node) { return m_marked.graph.nodes[node].name.isEmpty(); })
                <= fewUnnamed;
            chooseFlatness();
            constexpr double littleScrolling = 0.55;
            constexpr double muchWrapping = 1.7;
            if (shrinkToFit(m_options.comfortableZoom) && !isWrapped(muchWrapping))
                return;
            if (m_options.prefersOpen && fitsAt(littleScrolling) && !isWrapped(muchWrapping)) {
                if (!shrinkToFit(m_options.leastZoom))
                    fitsAt(m_options.comfortableZoom);
                return;
            }
            m_isOpen.assign(m_isOpen.size(), m_isStripOpen = false);
        }
        if (shrinkToUnwrap())
            return;
        if (fitsAt(1))
            openWhatFits();
        else if (!shrinkToFit(m_options.comfortableZoom) && !shrinkToFit(m_options.leastZoom))
            fitsAt(m_options.comfortableZoom);
    }

    /// In the room last taken, the picture is that many times as high as its arrows demand.
    bool isWrapped(double factor) const
    {
        constexpr double endless = 1e7;
        LayoutProblem trial = problem();
        const double height = leastHeightOf(trial);
        trial.room.setWidth(endless);
        return height > factor * leastHeightOf(trial);
    }

    /// A wrapped row makes arrows snake, which is worse than smaller text. False if it takes no
    /// smaller zoom, or if none fits.
    bool shrinkToUnwrap()
    {
        constexpr double littleWrapping = 1.3;
        constexpr int steps = 6;
        if (fitsAt(1); !isWrapped(littleWrapping))
            return false;
        for (int step = 1; step < steps; ++step) {
            if (fitsAt(1 + (m_options.narrowZoom - 1) * step / steps) && !isWrapped(littleWrapping))
                return true;
        }
        return fitsAt(m_options.narrowZoom);
    }

    bool shrinkToFit(double least)
    {
        constexpr int steps = 4;
        for (int step = 0; step <= steps; ++step) {
            if (fitsAt(1 + (least - 1) * step / steps))
                return true;
        }
        return false;
    }

    /// Flat grids waste less of a row's height, and tall ones need fewer rows.
    void chooseFlatness()
    {
        std::pair best(std::numeric_limits<double>::max(), m_flatness);
        for (const double flatness : {100.0, 150.0, 220.0, 350.0, 600.0, flattest}) {
            m_flatness = flatness;
            best = std::min(best, {leastHeightOf(problem()), flatness});
        }
        m_flatness = best.second;
    }

    void openWhatFits()
    {
        constexpr int mostChangedShown = 6;
        constexpr std::size_t mostTried = 24;
        constexpr double ease = 0.4;
        std::vector<int> stacks;
        for (int group = 0; group < int(m_isOpen.size()); ++group) {
            const bool isSmallChange =
                showsChange(m_structure.groups[group].mark) && sizeOf(group) <= mostChangedShown;
            if (sizeOf(group) > 1 && (!m_marked.isComparison || isSmallChange))
                stacks.push_back(group);
        }
        std::ranges::stable_sort(stacks, {}, [this](int group) { return sizeOf(group); });
        stacks.resize(std::min(stacks.size(), mostTried));
        for (const int group : stacks) {
            m_isOpen[group] = true;
            m_isOpen[group] = fitsAt(1, ease);
            if (!m_isOpen[group])
                return;
        }
    }

    /// Says whether they changed more than the strip, which moves nothing else.
    bool applyChoices()
    {
        bool changed = false;
        for (const auto &[key, isOpen] : m_options.choices) {
            const int group =
                key == stripKey || key >= m_marked.graph.size() ? -1 : m_structure.groupOf[key];
            if (group >= 0 && sizeOf(group) > 1 && m_structure.groups[group].nodes.front() == key
                && m_isOpen[group] != isOpen) {
                m_isOpen[group] = isOpen;
                changed = true;
            }
        }
        return changed;
    }

    StructureLayout assembled(LayeredLayout layered) const
    {
        StructureLayout result{std::vector<QRectF>(m_marked.nodes.size()),
                               {},
                               std::move(layered.curves),
                               std::move(layered.rows)};
        const auto addStack = [&result](StructureLayout::Stack stack, const Grid &grid) {
            for (std::size_t i = 0; i < grid.rects.size(); ++i)
                result.rects[stack.nodes[i]] = grid.rects[i].translated(stack.rect.topLeft());
            result.stacks.push_back(std::move(stack));
        };
        QRectF bounds;
        for (int group = 0; group < int(m_isOpen.size()); ++group) {
            const std::vector<int> &nodes = m_structure.groups[group].nodes;
            bounds |= layered.rects[group];
            if (nodes.size() == 1)
                result.rects[nodes.front()] = layered.rects[group];
            else
                addStack({nodes.front(), nodes, layered.rects[group], m_isOpen[group]},
                         m_isOpen[group] ? gridOfGroup(group) : Grid());
        }
        if (!m_structure.strip.empty()) {
            const auto choice = m_options.choices.find(stripKey);
            const bool isOpen = choice == m_options.choices.end() ? m_isStripOpen : choice->second;
            const Grid grid = isOpen ? gridOfStrip() : Grid{{}, m_sizes.strip};
            const QRectF rect({std::round(bounds.center().x() - grid.size.width() / 2),
                               bounds.bottom() + stripGap},
                              grid.size);
            addStack({stripKey, m_structure.strip, rect.translated(shiftInto(rect), 0), isOpen},
                     grid);
            const QRectF &placed = result.stacks.back().rect;
            result.rows.push_back(
                {placed.top(), placed.bottom(), {{placed.left(), placed.right()}}});
        }
        return result;
    }

    /// Lanes at one side put the middle of the boxes off that of the room.
    double shiftInto(const QRectF &strip) const
    {
        return strip.width() < m_room.width() / 2
                   ? 0
                   : std::max(-strip.left(),
                              std::min(0.0, std::floor(m_room.width()) - strip.right()));
    }

    const MarkedGraph &m_marked;
    const Structure &m_structure;
    const StructureSizes &m_sizes;
    const StructureOptions &m_options;
    std::vector<bool> m_isOpen;
    bool m_isStripOpen = false;
    QSizeF m_room;
    /// The square of a grid's width, over the length of its boxes in one line.
    double m_flatness = 350;
};

} // namespace

QRectF StructureLayout::bounds() const
{
    QRectF all;
    for (const QRectF &rect : rects)
        all |= rect;
    for (const LayeredLayout::Curve &curve : curves)
        all |= boundingRect(curve.points);
    for (const Stack &stack : stacks)
        all |= stack.rect;
    return all;
}

int stackKeyOf(const Structure &structure, int node)
{
    const int group = structure.groupOf[node];
    return group < 0 ? stripKey : structure.groups[group].nodes.front();
}

StructureLayout layOutStructure(const MarkedGraph &marked, const Structure &structure,
                                const StructureSizes &sizes, const StructureOptions &options,
                                const Progress &progress)
{
    return StructurePlanner(marked, structure, sizes, options).layOut(progress);
}

} // namespace incmap
