#include "formats/listing.h"

#include "base/limits.h"

#include <QRegularExpression>

#include <span>

namespace incmap {
namespace {

/// Follows #if through a listing, and gives each include its condition.
class Conditions
{
public:
    void read(const QString &line)
    {
        static const QRegularExpression directive(QStringLiteral(
            R"(^\s*#\s*(ifndef|ifdef|if|endif|define|else|elifndef|elifdef|elif)\b(.*))"));
        const QRegularExpressionMatch match = directive.match(line);
        if (!match.hasMatch())
            return;
        const QString keyword = match.captured(1);
        QString test = match.captured(2).simplified().left(longestCondition);
        if (keyword.endsWith(u"def"))
            test = (keyword.endsWith(u"ndef") ? QStringLiteral("!defined(%1)")
                                              : QStringLiteral("defined(%1)"))
                       .arg(test);
        followGuard(keyword, test);
        if (keyword.startsWith(u"if")) {
            m_open.push_back({{}, test});
        } else if (keyword.startsWith(u"el") && !m_open.empty()) {
            Branch &branch = m_open.back();
            branch.isAfterTaken |= branch.test == u"1";
            if (branch.earlier.size() < mostTerms && branch.test != u"0")
                branch.earlier.append(negated(branch.test));
            branch.test = test;
        } else if (keyword == u"endif" && !m_open.empty()) {
            m_open.pop_back();
        }
    }

    void add(ListedInclude include)
    {
        QStringList terms;
        for (const Branch &branch :
             std::span(m_open).first(std::min<std::size_t>(m_open.size(), limits::nesting))) {
            include.disabled |= branch.test == u"0" || branch.isAfterTaken;
            if (terms.size() < mostTerms)
                terms << branch.earlier << (branch.test == u"1" ? QString() : branch.test);
        }
        m_includes.emplace_back(std::move(include), std::move(terms));
    }

    /// Only the end of the file shows whether its first #if was an include guard.
    std::vector<ListedInclude> takeIncludes()
    {
        std::vector<ListedInclude> includes;
        for (auto &[include, terms] : m_includes) {
            if (m_guarded && !terms.isEmpty())
                terms.removeFirst();
            terms.removeAll(QString());
            for (QString &term : terms) {
                if (terms.size() > 1 && term.contains(u"||") && !term.startsWith(u"!("))
                    term = u'(' + term + u')';
            }
            if (!terms.isEmpty())
                include.condition = terms.join(QLatin1String(" && "));
            includes.push_back(std::move(include));
        }
        return includes;
    }

private:
    static constexpr qsizetype longestCondition = 200;
    static constexpr qsizetype mostTerms = 8;

    struct Branch
    {
        QStringList earlier; ///< The tests of the branches before, negated.
        QString test;        ///< Empty for #else.
        bool isAfterTaken = false;
    };

    static QString negated(const QString &test)
    {
        static const QRegularExpression simple(QStringLiteral(R"(^!?(defined\(\w+\)|\w+)$)"));
        if (!simple.match(test).hasMatch())
            return QStringLiteral("!(%1)").arg(test);
        return test.startsWith(u'!') ? test.mid(1) : u'!' + test;
    }

    /// A guard is the first #if, defines the name that it tests, and holds every other directive.
    void followGuard(const QString &keyword, const QString &test)
    {
        static const QRegularExpression undefined(QStringLiteral(R"(^! ?defined\W*(\w+)\W*$)"));
        if (m_directives == 0)
            m_guardName = undefined.match(test).captured(1);
        else if (m_directives == 1)
            m_guarded = keyword == u"define" && !m_guardName.isEmpty()
                        && test.section(u' ', 0, 0) == m_guardName;
        else if (m_open.empty() || (m_open.size() == 1 && keyword.startsWith(u"el")))
            m_guarded = false;
        ++m_directives;
    }

    std::vector<Branch> m_open;
    std::vector<std::pair<ListedInclude, QStringList>> m_includes;
    int m_directives = 0;
    bool m_guarded = false;
    QString m_guardName;
};

/// The 17 of "l00017"; -1 for any other anchor.
int lineOfAnchor(std::string_view name)
{
    const int number = takePrefix(name, "l") ? takeNumber(name) : -1;
    return name.empty() ? number : -1;
}

} // namespace

PageHead readListing(const TextFile &file)
{
    PageHead head;
    Conditions conditions;
    MarkedLine line;
    const auto endLine = [&] {
        static const QRegularExpression computed(QStringLiteral(R"(^\s*#\s*include\s+[A-Za-z_])"));
        if (line.text.isEmpty())
            return;
        if (std::optional<ListedInclude> include = line.include()) {
            include->line = head.lines;
            conditions.add(std::move(*include));
        } else {
            head.includesMacro |= computed.match(line.text).hasMatch();
            conditions.read(line.text);
        }
        line = {};
    };

    TagScanner tags(file.view());
    bool inDirective = false;
    bool inImport = false;
    while (!head.complete && tags.next()) {
        head.complete = head.lines > 0 && isAtPageEnd(tags);
        const int number =
            tags.opens("a") ? lineOfAnchor(tags.value(tags.attribute("name") ? "name" : "id")) : -1;
        if (number > 0) {
            endLine();
            head.lines = number;
            inImport = false;
        } else if (head.lines == 0) {
            head.read(tags, file);
        } else if (tags.is("span")) {
            inDirective = tags.hasClass("preprocessor");
            inImport = inImport || (tags.hasClass("keyword") && tags.textAfter() == "import");
        }
        inImport = inImport && !tags.closes("div");
        if (inDirective || inImport)
            line.append(tags, file);
    }
    endLine();
    head.includes = conditions.takeIncludes();
    head.finished = head.reachedEnd = head.complete;
    return head;
}

} // namespace incmap
