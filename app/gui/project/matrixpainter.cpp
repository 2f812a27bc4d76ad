#include "gui/project/matrixpainter.h"

#include "gui/canvas/boxlook.h"
#include "gui/project/counttexts.h"

#include <cmath>
#include <numeric>

namespace incmap {
namespace {

constexpr double matrixIndent = 14;
constexpr double matrixMargin = 10;

QString shortCount(int count)
{
    return count < 10'000 ? QString::number(count) : QStringLiteral("%1k").arg(count / 1000);
}

} // namespace

MatrixPainter::MatrixPainter(ProjectLayoutPtr layout, QSizeF room)
    : m_layout(std::move(layout))
{
    const IncludeMatrix &matrix = m_layout->matrix;
    const FolderTree &tree = m_layout->tree();
    // Measuring every name would stall a long matrix, and the longest few decide.
    constexpr std::size_t mostMeasured = 40;
    std::vector<int> rows(matrix.rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::sort(rows, std::greater(), [&](int row) {
        const int item = matrix.rows[row].item;
        return (tree[item].isGroup() ? markedLabelOfItem(tree, item) : tree[item].name).size()
               + 2 * tree[item].depth;
    });
    rows.resize(std::min(rows.size(), mostMeasured));
    const QFontMetricsF metrics(rootFont());
    for (const int row : rows) {
        const int item = matrix.rows[row].item;
        const double name = metrics.horizontalAdvance(markedLabelOfItem(tree, item));
        // In a timeline, the counts of one release must not shift the columns.
        const ProjectFramePtr &frame = m_layout->project->frame;
        const FolderTree::Item &fullest =
            frame ? frame->fullest[frame->tree.find(tree[item].path)] : tree[item];
        const double counts = tree[item].isFile() ? 0 : widthOfCounts(countsOfItem(fullest)) + 12;
        m_headers =
            m_headers.expandedTo({indentOf(row) + name + counts + matrixMargin,
                                  m_layout->folds.isOpen(item) ? 0 : name + 2 * matrixMargin});
    }
    m_headers =
        m_headers.expandedTo({120, 40})
            .boundedTo({std::max(160.0, room.width() * 0.36), std::max(90.0, room.height() * 0.24)})
            .toSize();
    const QSizeF left = room - m_headers - QSizeF(matrixMargin, matrixMargin);
    const double narrowest = m_layout->project->marked.isComparison ? 30 : 26;
    m_cell = {
        std::floor(
            std::clamp(left.width() / double(std::max<std::size_t>(1, matrix.columns.size())),
                       narrowest, 56.0)),
        std::floor(std::clamp(left.height() / double(std::max<std::size_t>(1, matrix.rows.size())),
                              24.0, 34.0))};
}

QSizeF MatrixPainter::size() const
{
    return m_headers
           + QSizeF(m_cell.width() * double(m_layout->matrix.columns.size()) + 1,
                    m_cell.height() * double(m_layout->matrix.rows.size()) + 1);
}

MatrixPainter::Cell MatrixPainter::cellAt(QPointF point, QPointF scroll) const
{
    const Cell cell{point.y() < m_headers.height()
                        ? -1
                        : int((point.y() + scroll.y() - m_headers.height()) / m_cell.height()),
                    point.x() < m_headers.width()
                        ? -1
                        : int((point.x() + scroll.x() - m_headers.width()) / m_cell.width())};
    return cell.row < int(m_layout->matrix.rows.size())
                   && cell.column < int(m_layout->matrix.columns.size())
               ? cell
               : Cell();
}

QRectF MatrixPainter::rectOf(Cell cell, QPointF scroll) const
{
    return {cell.column < 0 ? 0 : m_headers.width() + cell.column * m_cell.width() - scroll.x(),
            cell.row < 0 ? 0 : m_headers.height() + cell.row * m_cell.height() - scroll.y(),
            cell.column < 0 ? m_headers.width() : m_cell.width(),
            cell.row < 0 ? m_headers.height() : m_cell.height()};
}

bool MatrixPainter::isOnChevron(int row, double x) const
{
    return !m_layout->tree()[m_layout->matrix.rows[row].item].isFile() && x < indentOf(row);
}

double MatrixPainter::indentOf(int row) const
{
    return matrixMargin + 2
           + m_layout->tree()[m_layout->matrix.rows[row].item].depth * matrixIndent;
}

void MatrixPainter::paint(QPainter &painter, QSizeF area, QPointF scroll,
                          const ProjectEmphasis &emphasis, Cell hovered) const
{
    const IncludeMatrix &matrix = m_layout->matrix;
    const Cell first{int(scroll.y() / m_cell.height()), int(scroll.x() / m_cell.width())};
    const Cell end{
        std::min(int(matrix.rows.size()),
                 first.row + int((area.height() - m_headers.height()) / m_cell.height()) + 2),
        std::min(int(matrix.columns.size()),
                 first.column + int((area.width() - m_headers.width()) / m_cell.width()) + 2)};
    const Frame frame{area, scroll, emphasis, hovered, first, end};
    painter.fillRect(QRectF({}, area), Theme::current().canvas);
    if (first.row >= end.row || first.column >= end.column)
        return;
    paintGround(painter, frame);
    for (int row = first.row; row < end.row; ++row) {
        for (int i = matrix.rows[row].firstCell; i < matrix.rows[row].endCell; ++i) {
            if (const int column = matrix.columnOf(matrix.cells[i].to);
                column >= first.column && column < end.column)
                paintCell(painter, frame, matrix.cells[i], rectOf({row, column}, scroll));
        }
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Theme::current().text, 2));
    for (const IncludeBundle &bundle : emphasis.selected >= 0 && emphasis.bundles.size() > 8
                                           ? std::vector<IncludeBundle>()
                                           : emphasis.bundles) {
        if (const int from = matrix.rowOf(bundle.from), to = matrix.rowOf(bundle.to);
            from >= 0 && to >= 0 && matrix.columnOf(bundle.from) >= 0
            && matrix.columnOf(bundle.to) >= 0)
            painter.drawRect(
                rectOf({from, matrix.rows[to].firstColumn}, scroll).adjusted(1, 1, 0, 0));
    }
    paintRowHeaders(painter, frame);
    paintColumnHeaders(painter, frame);
    painter.fillRect(QRectF({}, m_headers), Theme::current().canvas);
}

void MatrixPainter::paintGround(QPainter &painter, const Frame &frame) const
{
    const Theme &theme = Theme::current();
    const IncludeMatrix &matrix = m_layout->matrix;
    const QRectF all = rectOf(frame.first, frame.scroll)
                       | rectOf({frame.end.row - 1, frame.end.column - 1}, frame.scroll);
    const auto cross = [&](Cell cell, const QColor &colour) {
        const QRectF rect = rectOf(cell, frame.scroll);
        if (cell.row >= 0)
            painter.fillRect(QRectF(all.left(), rect.top(), all.width(), rect.height()), colour);
        if (cell.column >= 0)
            painter.fillRect(QRectF(rect.left(), all.top(), rect.width(), all.height()), colour);
    };
    // The square of each folder, in which its own includes stay.
    for (int row = 0; row < frame.end.row; ++row) {
        const IncludeMatrix::Line &line = matrix.rows[row];
        const FolderTree::Item &item = m_layout->tree()[line.item];
        if (line.endColumn <= frame.first.column || line.firstColumn >= frame.end.column)
            continue;
        const int colour = m_layout->colours.colourOf(item.path);
        const QRectF square =
            rectOf({row, line.firstColumn}, frame.scroll)
            | rectOf({matrix.rowOf(matrix.columns[line.endColumn - 1]), line.endColumn - 1},
                     frame.scroll);
        const QColor own = colour < 0 ? theme.unlinkedFill : theme.folderFill(colour);
        painter.fillRect(square & all, m_layout->folds.isOpen(line.item) ? blend(
                                           theme.canvas, own, item.depth % 2 == 1 ? 0.42 : 0.9)
                                                                         : theme.line);
    }
    QColor wash = theme.text;
    wash.setAlpha(14);
    cross({matrix.rowOf(frame.emphasis.selected), matrix.columnOf(frame.emphasis.selected)}, wash);
    wash.setAlpha(22);
    cross(frame.hovered, wash);

    const QColor grid = blend(theme.line, theme.canvas, 0.45);
    for (int row = frame.first.row; row <= frame.end.row; ++row)
        painter.fillRect(QRectF(all.left(), rectOf({row, 0}, frame.scroll).top(), all.width(), 1),
                         grid);
    for (int column = frame.first.column; column <= frame.end.column; ++column)
        painter.fillRect(
            QRectF(rectOf({0, column}, frame.scroll).left(), all.top(), 1, all.height()), grid);
}

void MatrixPainter::paintCell(QPainter &painter, const Frame &frame, const IncludeBundle &bundle,
                              const QRectF &rect) const
{
    const Theme &theme = Theme::current();
    const std::optional<Side> side = frame.emphasis.side;
    if (side && bundle.counts[*side] == 0)
        return;
    const QRectF inside = rect.adjusted(1, 1, 0, 0);
    const int count = bundle.counts[side.value_or(After)];
    const bool isAlarming = bundle.isAlarming() && count > 0;
    const bool isComparison = m_layout->project->marked.isComparison;
    QFont font = countFont();
    font.setItalic(!bundle.certain);

    if (side || !bundle.hasChanges()) {
        const double strength = std::min(1.0, std::log10(count + 1.0) / 3);
        painter.fillRect(inside, isAlarming ? theme.dangerFill
                                            : blend(theme.canvas, theme.edge,
                                                    isComparison ? 0.14 + strength * 0.2
                                                                 : 0.22 + strength * 0.6));
        painter.setFont(font);
        painter.setPen(isAlarming              ? theme.danger
                       : isComparison && !side ? theme.muted
                                               : theme.text);
        painter.drawText(inside, Qt::AlignCenter,
                         QLatin1String(bundle.broken > 0 && count > 0 ? "! " : "")
                             + shortCount(count));
    } else {
        const bool isSplit = bundle.added > 0 && bundle.removed > 0;
        font.setWeight(QFont::DemiBold);
        font.setPixelSize(isSplit ? 10 : 11);
        painter.setFont(font);
        QString alarm = QLatin1String(bundle.broken > 0 && count > 0 ? "! " : "");
        QRectF part(inside.topLeft(), QSizeF(inside.width(), inside.height() / (isSplit ? 2 : 1)));
        for (const auto &[mark, changed] :
             {std::pair(Mark::Added, bundle.added), std::pair(Mark::Removed, bundle.removed)}) {
            if (changed == 0)
                continue;
            painter.fillRect(part, mark == Mark::Added ? theme.accentFill : theme.removedFill);
            painter.setPen(colourOf(mark, theme));
            painter.drawText(part, Qt::AlignCenter | Qt::TextDontClip,
                             std::exchange(alarm, {}) + (mark == Mark::Added ? u'+' : u'−')
                                 + shortCount(changed));
            part.translate(0, part.height());
        }
    }
    if (isAlarming) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(theme.danger);
        painter.drawRect(inside.adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

QColor MatrixPainter::colourOfName(int index) const
{
    const Theme &theme = Theme::current();
    const FolderTree::Item &item = m_layout->tree()[index];
    if (item.mark() != Mark::None)
        return colourOf(item.mark(), theme);
    return m_layout->project->marked.isComparison && item.changeCount() == 0 ? theme.muted
                                                                             : theme.text;
}

void MatrixPainter::paintRowHeaders(QPainter &painter, const Frame &frame) const
{
    const Theme &theme = Theme::current();
    painter.fillRect(QRectF(0, 0, m_headers.width(), frame.area.height()), theme.canvas);
    for (int row = frame.first.row; row < frame.end.row; ++row) {
        const int index = m_layout->matrix.rows[row].item;
        const FolderTree::Item &item = m_layout->tree()[index];
        const QRectF rect = rectOf({row, -1}, frame.scroll);
        if (index == frame.emphasis.selected || row == frame.hovered.row)
            painter.fillRect(rect,
                             index == frame.emphasis.selected ? theme.accentFill : theme.hover());
        QRectF text = rect.adjusted(indentOf(row), 0, -matrixMargin / 2, 0);
        const QFont font = item.isFile() ? boxFont() : rootFont();
        const QString name = markedLabelOfItem(m_layout->tree(), index);
        if (!item.isFile()) {
            paintChevron(painter, {text.left() - 9, rect.center().y()},
                         m_layout->folds.isOpen(index), theme.muted);
            const TextLine counts = countsOfItem(item, frame.emphasis.side);
            if (const double left = text.right() - widthOfCounts(counts);
                left > text.left() + QFontMetricsF(font).horizontalAdvance(name) + 4)
                paintCounts(painter, text.translated(left - text.left(), 0), counts, theme.muted);
        }
        painter.setFont(font);
        painter.setPen(colourOfName(index));
        painter.drawText(text, Qt::AlignVCenter,
                         QFontMetricsF(font).elidedText(name, Qt::ElideMiddle, text.width()));
    }
}

void MatrixPainter::paintColumnHeaders(QPainter &painter, const Frame &frame) const
{
    const Theme &theme = Theme::current();
    painter.fillRect(QRectF(0, 0, frame.area.width(), m_headers.height()), theme.canvas);
    for (int column = frame.first.column; column < frame.end.column; ++column) {
        const int index = m_layout->matrix.columns[column];
        const QRectF rect = rectOf({-1, column}, frame.scroll);
        if (index == frame.emphasis.selected || column == frame.hovered.column)
            painter.fillRect(rect,
                             index == frame.emphasis.selected ? theme.accentFill : theme.hover());
        if (const int colour = m_layout->colours.colourOf(m_layout->tree()[index].path);
            colour >= 0)
            painter.fillRect(QRectF(rect.left(), rect.bottom() - 3, rect.width(), 3),
                             theme.folderBorder(colour));
        const QRectF text(8, 0, rect.height() - 12, rect.width());
        painter.save();
        painter.translate(rect.bottomLeft());
        painter.rotate(-90);
        painter.setFont(boxFont());
        painter.setPen(colourOfName(index));
        painter.drawText(
            text, Qt::AlignVCenter,
            QFontMetricsF(boxFont()).elidedText(markedLabelOfItem(m_layout->tree(), index),
                                                Qt::ElideMiddle, text.width()));
        painter.restore();
    }
}

} // namespace incmap
