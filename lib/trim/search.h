#pragma once

#include "trim/checker.h"
#include "trim/trim.h"

namespace incmap {

/// What a search came to.
struct Findings
{
    struct Refusal
    {
        Ends cut;
        qint64 saves = 0;
        QString reason;
    };

    /// Every check has passed with them.
    std::vector<Edit> edits = {};
    std::vector<Refusal> refusals = {};
    Trim::End end = Trim::End::Finished;
};

/// With no `wanted`, it takes the best includes in turn. It starts nothing that it does not expect
/// to finish by the deadline.
Result<Findings> searchForEdits(const Survey &survey, Checker &checker,
                                const std::vector<Ends> &wanted, QDeadlineTimer deadline,
                                const Progress &progress);

} // namespace incmap
