#pragma once

#include "analysis/excuses.h"
#include "analysis/violations.h"

namespace incmap {

/// Both go by FileId.
std::vector<bool> atLeast(Answer least, const std::vector<Answer> &answers);
std::vector<FileId> filesAmong(const std::vector<bool> &members);

QString patternsText(const Patterns &patterns);

/// Matches the patterns of rules, and warns in a report of those that do nothing. The arguments
/// must outlive it.
class RulePatterns
{
public:
    /// What a pattern is for.
    enum class Use { Checked, Layer, Target };

    RulePatterns(const IncludeGraph &graph, const FileMatcher &matcher, RuleReport &report);

    /// Both go by FileId.
    std::vector<Answer> matching(const Patterns &patterns, const Rules::Rule &rule, Use use);
    std::vector<QString> foldersAround(const Rules::OfFolders &rule);

    /// `message` has %1 for the pattern.
    void addIdle(const Rules::Rule &rule, const Patterns &pattern, const QString &message);
    /// For what one folder of a project cannot show.
    void warnOfWhole(int line, const QString &message);
    void warnOfUnused(const Excuses &excuses);

private:
    /// People name a header as their #include lines do.
    void warnOfIdleTarget(const Rules::Rule &rule, const QString &glob);

    const IncludeGraph &m_graph;
    const FileMatcher &m_matcher;
    RuleReport &m_report;
};

} // namespace incmap
