#include "analysis/matrix.h"

namespace incmap {

int IncludeMatrix::rowOf(int item) const
{
    const auto row = std::ranges::lower_bound(rows, item, {}, &Line::item);
    return row != rows.end() && row->item == item ? int(row - rows.begin()) : -1;
}

int IncludeMatrix::columnOf(int item) const
{
    const auto column = std::ranges::lower_bound(columns, item);
    return column != columns.end() && *column == item ? int(column - columns.begin()) : -1;
}

const IncludeBundle *IncludeMatrix::cellAt(int row, int column) const
{
    const auto end = cells.begin() + rows[row].endCell;
    const auto cell = std::ranges::lower_bound(cells.begin() + rows[row].firstCell, end,
                                               columns[column], {}, &IncludeBundle::to);
    return cell != end && cell->to == columns[column] ? &*cell : nullptr;
}

IncludeMatrix matrixOf(const Folds &folds)
{
    const FolderTree &tree = folds.tree();
    IncludeMatrix matrix{{}, {}, folds.bundleByBoxes(folds.includes())};
    for (int item = FolderTree::root + 1; item < tree.size();
         item = folds.isKept(item) && folds.isOpen(item) ? item + 1 : tree[item].end) {
        if (folds.isKept(item))
            matrix.rows.push_back({item});
        if (folds.isKept(item) && !folds.isOpen(item))
            matrix.columns.push_back(item);
    }
    for (IncludeMatrix::Line &row : matrix.rows) {
        const auto columnFrom = [&matrix](int item) {
            return int(std::ranges::lower_bound(matrix.columns, item) - matrix.columns.begin());
        };
        const auto cells =
            std::ranges::equal_range(matrix.cells, row.item, {}, &IncludeBundle::from);
        row = {row.item, columnFrom(row.item), columnFrom(tree[row.item].end),
               int(cells.begin() - matrix.cells.begin()), int(cells.end() - matrix.cells.begin())};
    }
    return matrix;
}

} // namespace incmap
