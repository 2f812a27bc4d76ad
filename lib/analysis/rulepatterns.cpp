#include "analysis/rulepatterns.h"

#include "base/tr.h"

namespace incmap {

std::vector<FileId> filesAmong(const std::vector<bool> &members)
{
    std::vector<FileId> files;
    for (FileId id = 0; id < FileId(members.size()); ++id) {
        if (members[id])
            files.push_back(id);
    }
    return files;
}

std::vector<bool> atLeast(Answer least, const std::vector<Answer> &answers)
{
    std::vector<bool> flags(answers.size());
    std::transform(answers.begin(), answers.end(), flags.begin(),
                   [least](Answer each) { return each >= least; });
    return flags;
}

QString patternsText(const Patterns &patterns)
{
    return patterns.globs().join(QLatin1String(", "));
}

RulePatterns::RulePatterns(const IncludeGraph &graph, const FileMatcher &matcher,
                           RuleReport &report)
    : m_graph(graph)
    , m_matcher(matcher)
    , m_report(report)
{}

std::vector<QString> RulePatterns::foldersAround(const Rules::OfFolders &rule)
{
    for (const Patterns &pattern : rule.folders.split()) {
        if (std::ranges::all_of(m_matcher.foldersAround(pattern), &QString::isEmpty))
            addIdle(rule, pattern, Tr::tr("the pattern %1 matches no folder of the project"));
    }
    return m_matcher.foldersAround(rule.folders);
}

void RulePatterns::addIdle(const Rules::Rule &rule, const Patterns &pattern, const QString &message)
{
    m_report.warnings.push_back({{}, rule.line, message.arg(patternsText(pattern))});
    m_report.idlePatterns.emplace_back(patternsText(pattern), m_report.warnings.back());
}

void RulePatterns::warnOfWhole(int line, const QString &message)
{
    if (m_matcher.seesWholeProject())
        m_report.warnings.push_back({{}, line, message});
}

void RulePatterns::warnOfUnused(const Excuses &excuses)
{
    for (const Rules::Exception *exception : excuses.unused())
        warnOfWhole(exception->line,
                    Tr::tr("the exception \"%1\" excuses nothing; correct or remove it")
                        .arg(exception->text));
}

void RulePatterns::warnOfIdleTarget(const Rules::Rule &rule, const QString &glob)
{
    const std::vector<Answer> deeper = m_matcher.matching(Patterns({QLatin1String("**/") + glob}));
    for (const FileId id : filesAmong(atLeast(Answer::Yes, deeper))) {
        if (m_graph.files[id].isProject())
            return warnOfWhole(rule.line,
                               Tr::tr("the pattern %1 matches no file; a file of the project "
                                      "goes by its whole path, such as %2")
                                   .arg(glob, m_matcher.pathOf(id)));
    }
    warnOfWhole(rule.line, Tr::tr("the pattern %1 matches no file").arg(glob));
}

std::vector<Answer> RulePatterns::matching(const Patterns &patterns, const Rules::Rule &rule,
                                           Use use)
{
    std::vector<Answer> answers = m_matcher.matching(patterns);
    // The includes of a file that is left out are not checked, but a layer may well be made of
    // headers from elsewhere.
    std::vector<FileId> telling = filesAmong(atLeast(Answer::NotKnown, answers));
    std::erase_if(telling, [&](FileId id) {
        const File &file = m_graph.files[id];
        const bool isFromElsewhere = file.isOutside() && !file.isLeftOutFile();
        return use != Use::Target && !file.isProject() && (use != Use::Layer || !isFromElsewhere);
    });
    const auto matchesNone = [this](const Patterns &pattern, const std::vector<FileId> &files) {
        return std::ranges::all_of(
            files, [&](FileId id) { return m_matcher.matches(pattern, id) == Answer::No; });
    };
    for (const Patterns &pattern : patterns.split()) {
        if (!matchesNone(pattern, telling))
            continue;
        if (use == Use::Target)
            warnOfIdleTarget(rule, patternsText(pattern));
        else
            addIdle(rule, pattern,
                    Tr::tr("the pattern %1 matches no file of the project; excluded and "
                           "ignored files do not count"));
    }
    for (const Patterns &pattern : patterns.splitLeftOut()) {
        if (std::ranges::count(m_matcher.matching(pattern), Answer::No) == m_graph.size())
            warnOfWhole(rule.line,
                        Tr::tr("the pattern %1 matches no file").arg(u'!' + patternsText(pattern)));
    }
    return answers;
}

} // namespace incmap
