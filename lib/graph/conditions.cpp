#include "graph/conditions.h"

#include "base/limits.h"
#include "base/text.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace incmap {

namespace {

constexpr std::size_t longestTest = 200;
constexpr qsizetype mostTerms = 8;

std::string_view leadingIdentifier(std::string_view text)
{
    const auto end =
        std::ranges::find_if(text, [](char c) { return !isLetter(c) && !isDigit(c) && c != '_'; });
    return {text.begin(), end};
}

/// The X of "!defined(X)" and "! defined X"; empty for any other test.
std::string_view nameTestedAsUndefined(std::string_view test)
{
    const auto take = [&test](std::string_view word) {
        const bool found = takePrefix(test, word);
        test = trimmed(test);
        return found;
    };
    if (!take("!") || !take("defined"))
        return {};
    take("(");
    const std::string_view name = leadingIdentifier(test);
    take(name);
    take(")");
    return test.empty() ? name : std::string_view();
}

bool looksLikeGuard(std::string_view name)
{
    while (takeSuffix(name, "_")) {
    }
    constexpr std::array endings{"h", "hh", "hpp", "hxx", "inl", "ipp", "included", "guard"};
    const std::string_view last = name.substr(name.rfind('_') + 1);
    return (!name.starts_with("HAVE_")
            && std::ranges::any_of(
                endings,
                [last](std::string_view ending) { return equalsIgnoringCase(last, ending); }))
           || contains(name, "_HPP_") || contains(name, "_H_") || contains(name, "INCLUDED");
}

QString negated(const QString &test)
{
    static const QRegularExpression simple(QStringLiteral(R"(^!?(defined\(\w+\)|\w+)$)"));
    if (!simple.match(test).hasMatch())
        return QStringLiteral("!(%1)").arg(test);
    return test.startsWith(u'!') ? test.mid(1) : u'!' + test;
}

} // namespace

bool Conditions::wants(std::string_view name) const
{
    constexpr std::array names{"if",    "endif", "else",    "ifndef",
                               "ifdef", "elif",  "elifdef", "elifndef"};
    if (name == "define")
        return m_open < 0 || !m_branches[m_open].undefined.empty();
    return std::ranges::find(names, name) != names.end();
}

void Conditions::read(std::string_view name, std::string_view rest)
{
    m_firstMayBeGuard = m_firstMayBeGuard && (m_open != 0 || !name.starts_with("el"));
    m_firstHoldsAll = m_firstHoldsAll && (m_open >= 0 || m_branches.empty());
    if (name.starts_with("if"))
        open(m_open, -1, name, trimmed(rest));
    else if (m_open >= 0 && name.starts_with("el"))
        open(m_branches[m_open].outer, m_open, name, trimmed(rest));
    else if (m_open >= 0 && name == "endif")
        m_open = m_branches[m_open].outer;
    else if (m_open >= 0)
        define(trimmed(rest));
    ++m_directives;
}

void Conditions::noteInclude()
{
    m_includes.push_back(m_open);
    m_firstHoldsAll = m_firstHoldsAll && (m_open >= 0 || m_branches.empty());
}

bool Conditions::wantsCode() const
{
    return m_firstMayBeGuard && !m_branches.front().isGuard && m_firstHoldsAll
           && (m_open < 0 || !m_firstHoldsCode);
}

void Conditions::noteCode()
{
    if (m_open < 0)
        m_firstHoldsAll = false;
    else
        m_firstHoldsCode = true;
}

void Conditions::noteCodeLines(int count)
{
    (m_open < 0 ? m_counted.codeLines : m_branches[m_open].codeLines) += count;
}

void Conditions::noteDefinition(std::string_view rest, bool isUndef)
{
    constexpr std::size_t longestValue = 100;
    rest = trimmed(rest);
    const std::string_view name = leadingIdentifier(rest);
    rest.remove_prefix(name.size());
    const bool hasValue = !rest.starts_with('(') && rest.size() <= longestValue;
    m_counted.definitions.push_back({std::string(name), std::string(hasValue ? trimmed(rest) : ""),
                                     m_open, int(m_branches.size()), isUndef});
}

Branches Conditions::takeBranches()
{
    std::ranges::move(m_branches, std::back_inserter(m_counted.all));
    return std::move(m_counted);
}

void Conditions::open(int outer, int earlier, std::string_view name, std::string_view rest)
{
    Branch branch{{outer, earlier, std::string(name == "else" ? "" : rest.substr(0, longestTest))}};
    if (branch.test.size() == longestTest)
        branch.test += "…";
    if (name.ends_with("def"))
        branch.test = (name.ends_with("ndef") ? "!defined(" : "defined(") + branch.test + ')';
    else if (rest == "false" || rest == "(0)")
        branch.test = "0";
    else if (rest == "true" || rest == "(1)")
        branch.test = "1";
    if (earlier >= 0)
        branch.isAfterTaken = m_branches[earlier].isAfterTaken || m_branches[earlier].test == "1";
    else
        branch.undefined = nameTestedAsUndefined(branch.test);
    branch.isNeverMet =
        branch.test == "0" || branch.isAfterTaken || (outer >= 0 && m_branches[outer].isNeverMet);
    branch.depth = std::max(outer < 0 ? 0 : m_branches[outer].depth,
                            earlier < 0 ? 0 : m_branches[earlier].depth)
                   + 1;
    m_open = int(m_branches.size());
    m_branches.push_back(std::move(branch));
}

void Conditions::define(std::string_view rest)
{
    Branch &branch = m_branches[m_open];
    if (leadingIdentifier(rest) != branch.undefined)
        return;
    const std::string_view value = trimmed(rest.substr(branch.undefined.size()));
    if (!value.starts_with('"') && !value.starts_with('<')) {
        branch.isGuard = looksLikeGuard(branch.undefined);
        if (m_open == 0 && m_directives == 1) {
            m_firstMayBeGuard = true;
            m_firstGivesValue = !value.empty();
        }
    }
    branch.undefined.clear();
}

QString Conditions::textOf(int branch) const
{
    if (m_branches[branch].depth > limits::nesting)
        return QStringLiteral("…");
    const auto testOf = [this](int index) { return fromUtf8(m_branches[index].test).simplified(); };
    QStringList terms;
    for (; branch >= 0; branch = m_branches[branch].outer) {
        if (const Branch &own = m_branches[branch];
            !own.isGuard && !own.test.empty() && own.test != "1")
            terms.prepend(testOf(branch));
        for (int before = m_branches[branch].earlier; before >= 0;
             before = m_branches[before].earlier) {
            if (m_branches[before].test != "0")
                terms.prepend(negated(testOf(before)));
        }
    }
    if (terms.size() > mostTerms)
        terms = terms.first(mostTerms) << QStringLiteral("…");
    for (QString &term : terms) {
        if (terms.size() > 1 && term.contains(u"||") && !term.startsWith(u"!("))
            term = u'(' + term + u')';
    }
    return terms.isEmpty() ? QString() : terms.join(QLatin1String(" && "));
}

std::vector<Conditions::Condition> Conditions::finish()
{
    if (m_firstMayBeGuard && (m_firstHoldsAll || (m_firstHoldsCode && !m_firstGivesValue)))
        m_branches.front().isGuard = true;
    std::vector<Condition> conditions(m_includes.size());
    for (std::size_t i = 0; i < m_includes.size(); ++i) {
        if (const int branch = m_includes[i]; i > 0 && branch == m_includes[i - 1])
            conditions[i] = conditions[i - 1];
        else if (branch >= 0)
            conditions[i] = {textOf(branch), m_branches[branch].isNeverMet, branch};
    }
    return conditions;
}

} // namespace incmap
