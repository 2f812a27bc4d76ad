#include "graph/rows.h"

#include <algorithm>
#include <limits>

namespace incmap {

std::vector<int> rowsOf(const std::vector<QRectF> &rects, bool sideways)
{
    std::vector<std::pair<double, int>> centres;
    centres.reserve(rects.size());
    for (const QRectF &rect : rects) {
        const double centre = sideways ? rect.center().x() : rect.center().y();
        centres.emplace_back(rect.isNull() ? std::numeric_limits<double>::lowest() : centre,
                             int(centres.size()));
    }
    std::sort(centres.begin(), centres.end());

    std::vector<int> rows(rects.size());
    int row = -1;
    double start = 0;
    for (const auto &[centre, index] : centres) {
        if (row < 0 || centre > start + rowTolerance) {
            ++row;
            start = centre;
        }
        rows[index] = row;
    }
    return rows;
}

bool runsSideways(const std::vector<QRectF> &rects)
{
    const auto count = [&rects](bool sideways) {
        const std::vector<int> rows = rowsOf(rects, sideways);
        return rows.empty() ? 0 : *std::max_element(rows.begin(), rows.end()) + 1;
    };
    const int columns = count(true);
    return columns > 2 && columns * 3 < count(false) * 2;
}

} // namespace incmap
