#pragma once

#include "analysis/costs.h"
#include "gui/documents/navigationstate.h"
#include "gui/panels/rows.h"

namespace incmap {

/// The rows of the Costs view.

struct CostSheet
{
    Costs costs;
    /// The sentences on the total, and on what is doubtful in it.
    QString summary;
};

using CostSheetPtr = std::shared_ptr<const CostSheet>;

/// Of the latest release. May read listings, so keep it off the UI thread.
Result<CostSheetPtr> costSheetOf(const OpenedRelease &opened, const CostOptions &options,
                                 Progress &progress);

/// Each row has the includer as its `file`, the included file as `select`, and its figures as
/// `keys`.
std::vector<Row> rowsOfIncludeCosts(const OpenedRelease &opened, const Costs &costs,
                                    const QString &filter);
std::vector<Row> rowsOfHeaderCosts(const OpenedRelease &opened, const Costs &costs,
                                   const QString &filter);

/// A row's include, or all includes of its header.
CutList cutsOfCostRow(const OpenedRelease &opened, const Row &row);

} // namespace incmap
