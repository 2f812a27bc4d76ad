#include "release/lint.h"

#include "base/text.h"
#include "base/tr.h"
#include "compare/newviolations.h"
#include "open/treeinput.h"
#include "release/blindspots.h"

#include <QDir>

namespace incmap {

namespace {

/// Where one folder of a project is checked, a pattern may be about another.
bool isAboutAnotherFolder(const QString &glob, const Lint &lint)
{
    const QString &root = lint.release->input.tree.rootInProject;
    const QString start = literalStartOf(glob);
    return !root.isEmpty() && !liesIn(start, root)
           && QFileInfo(lint.rules->name).dir().exists(start.isEmpty() ? root : start);
}

} // namespace

int Lint::lineOf(const Violation &violation) const
{
    return violation.to() == noFile
               ? 0
               : release->graph.find(violation.from(), violation.chain[1])->line;
}

int Lint::countCertain() const
{
    return int(std::ranges::count(violations, true, &Violation::certain));
}

Result<Lint> lintPath(const QString &path, const std::optional<QString> &since,
                      const OpenOptions &options, Progress &progress)
{
    Result<BothSides<Input>> inputs =
        since ? openBothSides({*since, path}, options, progress)
              : openPath(path, options, progress).map([](const Target &target) {
                    return BothSides<Input>{Input(), target.input};
                });
    if (!inputs)
        return failure(inputs.error());
    Input &input = (*inputs)[After];
    const Result<ProjectFilePtr> project =
        input.tree.project ? input.tree.project : projectFileAround(options);
    if (!project)
        return failure(project.error());
    input.tree.project = *project;
    Lint lint{{}, *project && (*project)->rules.count() > 0 ? *project : nullptr};

    const LoadOptions load{.withSourceLines = true,
                           .countsLines = lint.rules && lint.rules->rules.countLines(),
                           .withRules = !since};
    RuleReport report;
    std::vector<Problem> unread;
    if (since && lint.rules) {
        const Result<ComparisonPtr> diff = compareInputs((*inputs)[Before], input, load, progress);
        if (!diff)
            return failure(diff.error());
        report = newViolations(**diff, lint.rules->rules, input.tree.rootInProject, progress);
        unread = unreadThatMayBreak(lint.rules->rules, report, **diff, progress);
        lint = {(*diff)->releases[After],
                lint.rules,
                {},
                (*diff)->problems(),
                (*diff)->releases[Before]->title()};
    } else {
        Result<Release> release = loadRelease(input, load, progress);
        if (!release)
            return failure(release.error());
        report = release->ruleReport;
        if (lint.rules)
            unread = unreadThatMayBreak(lint.rules->rules, report, *release);
        lint.problems = release->problems;
        lint.release = std::make_shared<const Release>(std::move(*release));
    }
    if (!lint.rules)
        return lint;

    for (const Rules::Budget &budget : lint.rules->rules.budgets) {
        if (budget.mostGrowth && !(since && lint.release->isProject()))
            report.warnings.push_back(
                {{},
                 budget.line,
                 Tr::tr("max_growth is checked only with --since, between whole releases")});
    }
    for (const Problem &warning : report.warnings)
        lint.problems.push_back({lint.rules->name, warning.line, warning.message});
    lint.violations = std::move(report.violations);
    for (const auto &[glob, warning] : report.idlePatterns) {
        const Problem problem{lint.rules->name, warning.line, warning.message};
        if (isAboutAnotherFolder(glob, lint))
            std::erase_if(lint.problems,
                          [&](const Problem &each) { return each.text() == problem.text(); });
        else
            lint.unread.push_back(problem);
    }
    if (lint.countCertain() == 0)
        std::ranges::move(unread, std::back_inserter(lint.unread));
    return progress.isCancelled() ? Result<Lint>(cancellation()) : lint;
}

} // namespace incmap
