#pragma once

#include "analysis/folds.h"

namespace incmap {

/// The includes between the boxes that some folds show, as a table. Includers come first, so most
/// cells lie to the right of the diagonal.
struct IncludeMatrix
{
    struct Line
    {
        int item = 0;
        /// The columns of what it holds. An open folder is only a heading over them.
        int firstColumn = 0;
        int endColumn = 0;
        /// Its part of `cells`.
        int firstCell = 0;
        int endCell = 0;
    };

    std::vector<Line> rows;
    /// The item of each, ascending.
    std::vector<int> columns;
    /// From a row's item to a column's.
    std::vector<IncludeBundle> cells;

    /// These give -1 for an item that has none.
    int rowOf(int item) const;
    int columnOf(int item) const;
    /// Null if it is empty.
    const IncludeBundle *cellAt(int row, int column) const;
};

IncludeMatrix matrixOf(const Folds &folds);

} // namespace incmap
