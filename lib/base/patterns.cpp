#include "base/patterns.h"

#include "base/text.h"

namespace incmap {

namespace {

QString expressionOfGlob(QString glob)
{
    glob.replace(u'\\', u'/');
    const bool isAnchored = glob.contains(u'/');
    if (glob.startsWith(u"./"))
        glob.remove(0, 2);
    while (glob.endsWith(u'/'))
        glob.chop(1);

    static const QRegularExpression token(QStringLiteral(
        R"((?<folders>(?<![^/])\*\*+/)|(?<any>\*\*+)|\[(?<not>!?)(?<set>[^\]]+)\]|.)"));
    QString expression;
    for (const QRegularExpressionMatch &match : token.globalMatch(glob)) {
        if (match.hasCaptured(u"folders"))
            expression += u"(?:.*/)?";
        else if (match.hasCaptured(u"any"))
            expression += u".*";
        else if (match.hasCaptured(u"set"))
            expression += QStringLiteral("[%1%2]").arg(
                match.capturedLength(u"not") > 0 ? QStringLiteral("^/") : QString(),
                QRegularExpression::escape(match.captured(u"set"))
                    .replace(QStringLiteral("\\-"), QStringLiteral("-")));
        else if (match.capturedView() == u"*")
            expression += u"[^/]*";
        else
            expression += match.capturedView() == u"?"
                              ? QStringLiteral("[^/]")
                              : QRegularExpression::escape(match.captured());
    }
    if (!QRegularExpression(expression).isValid())
        expression = QRegularExpression::escape(glob);

    QStringList forms{isAnchored ? expression : QLatin1String("(?:.*/)?") + expression};
    if (!baseName(glob).contains(u'*'))
        forms << expression + QLatin1String("/.*");
    return forms.join(u'|');
}

} // namespace

Patterns::Patterns(QStringList globs, const QString &root)
    : m_globs(std::move(globs))
    , m_root(root)
{
    QStringList forms;
    for (const QString &glob : std::as_const(m_globs))
        forms << expressionOfGlob(glob);
    m_expression.setPattern(QRegularExpression::anchoredPattern(forms.join(u'|')));
}

bool Patterns::matches(const QString &path) const
{
    return !isEmpty() && !path.isEmpty()
           && (m_expression.match(path).hasMatch()
               || (!m_root.isEmpty()
                   && m_expression.match(QString(m_root + u'/' + path)).hasMatch()));
}

bool Patterns::covers(const QString &folder) const
{
    // Only a wildcard matches a name that nobody can write.
    const QString inside = folder.isEmpty() ? QStringLiteral("\1") : folder + QLatin1String("/\1");
    return matches(inside) && matches(inside + QLatin1String("/\1\1"));
}

std::vector<Patterns> Patterns::split() const
{
    std::vector<Patterns> each;
    for (const QString &glob : m_globs)
        each.emplace_back(QStringList{glob}, m_root);
    return each;
}

QString literalPattern(const QString &path)
{
    static const QRegularExpression special(QStringLiteral(R"(([*?[]))"));
    return QString(path).replace(special, QStringLiteral(R"([\1])"));
}

} // namespace incmap
