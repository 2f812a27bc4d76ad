#pragma once

#include "analysis/answers.h"
#include "open/release.h"
#include "release/trialcuts.h"

namespace incmap {

/// The answer to "why does this file include that header?", with the graph that it is from.
struct WhyAnswerInGraph
{
    FileGraph graph;
    WhyAnswer answer;

    /// An include of the header, and how many boxes would drop out of the graph without it.
    struct Saving
    {
        int edge = 0;
        int count = 0;
        std::optional<qint64> lines = {};
    };
    /// Along the shortest chain; only those that save anything, and only where that can be counted.
    std::vector<Saving> savings = {};

    /// The fewest edges without which the header is not included.
    std::vector<int> cut = {};
    /// If the header is on a cycle: few includes without which it is not.
    CutList cycleCut = {};
    /// For a header that is not included: a line that would include it, had Doxygen not skipped it.
    QString skippedIn = {};
    Include skipped = {};
};

/// Without `from`, the question is about the file that was opened.
Result<WhyAnswerInGraph> askWhy(const Release &release, const QString &header,
                                const std::optional<QString> &from);

/// The one file that `text` names; if there are several, a failure with the choices.
Result<FileId> fileNamed(const Release &release, const QString &text);

} // namespace incmap
