#pragma once

#include "analysis/filematcher.h"
#include "analysis/rulechains.h"
#include "analysis/rules.h"
#include "base/problem.h"
#include "base/progress.h"

#include <set>

namespace incmap {

struct Violation
{
    enum class Kind { Forbid, Layers, Independent, Private, Budget, Growth, Cycle };

    Kind kind = Kind::Forbid;
    Rules::Rule rule;
    /// From the file that breaks the rule, along includes. That of a cycle ends where it starts,
    /// and that of a budget is the file alone.
    std::vector<FileId> chain;
    bool certain = true;
    /// Of a budget: what the file pulls in, or has gained, and what it may.
    qint64 count = 0;
    int limit = 0;
    /// The patterns that it offends: those of the includer, and those of the included file. For a
    /// rule on folders, the two folders. Empty if they are too many to read in a sentence.
    std::array<QString, 2> patterns = {};
    /// Of a cycle: all its files.
    std::vector<FileId> tangle = {};
    bool isInLines = false;
    /// Of a likely one: it is certain if the compiler has an -I for each of these.
    QStringList settlingFolders = {};

    FileId from() const { return chain.front(); }
    /// noFile for a budget. In a cycle, the end of an include that is worth cutting.
    FileId to() const
    {
        return chain.size() < 2 ? noFile : kind == Kind::Cycle ? chain[1] : chain.back();
    }
};

struct RuleReport
{
    /// In the order of the rules, and then by path.
    std::vector<Violation> violations;
    /// Patterns that match no file, and rules that cannot be decided. They have a rule's line, and
    /// no file.
    std::vector<Problem> warnings;
    /// The patterns that should pick files to check, and pick none, each with its warning.
    std::vector<std::pair<QString, Problem>> idlePatterns = {};
    /// There were rules, and they were checked.
    bool isChecked = false;
    /// The files whose unknown includes could break a rule.
    std::set<FileId> undecided = {};
};

/// Those of the files with unknown includes that may lie on a cycle.
std::vector<FileId> filesThatMayHideCycles(const IncludeGraph &graph);

/// All rules but max_growth, which needs an earlier release. A cycle is reported at an include that
/// `isToBlame`, if it has one.
RuleReport checkRules(const IncludeGraph &graph, const Rules &rules, const FileMatcher &matcher,
                      Progress &progress, const IncludeChoice &isToBlame = {});

} // namespace incmap
