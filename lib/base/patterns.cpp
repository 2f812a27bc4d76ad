#include "base/patterns.h"

#include "base/text.h"

#include <QDir>
#include <QSet>

namespace incmap {
namespace {

qsizetype firstWildcardIn(const QString &glob)
{
    static const QRegularExpression wildcard(QStringLiteral(R"([*?[{])"));
    return glob.indexOf(wildcard);
}

/// Without the "./" or "/" before it and the "/" after it.
QString bareGlob(QString glob)
{
    glob.replace(u'\\', u'/');
    glob.remove(0, glob.startsWith(u"./") ? 2 : glob.startsWith(u'/') ? 1 : 0);
    while (glob.endsWith(u'/'))
        glob.chop(1);
    return glob;
}

QString expressionOfBareGlob(const QString &glob)
{
    static const QRegularExpression token(QStringLiteral(
        R"((?<folders>(?<![^/{,])\*\*+/)|(?<any>\*\*+)|\[(?<not>[!^]?)(?<set>[^\]]+)\]|.)"));
    static const QRegularExpression choice(QStringLiteral(R"((?<!\[)\{.*,.*\})"));
    const bool hasChoices = choice.match(glob).hasMatch();
    QString expression;
    int depth = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(glob)) {
        const QStringView text = match.capturedView();
        if (match.hasCaptured(u"folders")) {
            expression += u"(?:.*/)?";
        } else if (match.hasCaptured(u"any")) {
            expression += u".*";
        } else if (match.hasCaptured(u"set")) {
            expression += QStringLiteral("[%1%2]").arg(
                match.capturedLength(u"not") > 0 ? QStringLiteral("^/") : QString(),
                QRegularExpression::escape(match.captured(u"set"))
                    .replace(QStringLiteral("\\-"), QStringLiteral("-")));
        } else if (text == u"*" || text == u"?") {
            expression += text == u"*" ? u"[^/]*" : u"[^/]";
        } else if (text == u"{" && hasChoices) {
            expression += u"(?:";
            ++depth;
        } else if (depth > 0 && (text == u"," || text == u"}")) {
            expression += text == u"," ? u'|' : u')';
            depth -= int(text == u"}");
        } else {
            expression += QRegularExpression::escape(text);
        }
    }
    return QRegularExpression(expression).isValid() ? expression : QRegularExpression::escape(glob);
}

QString expressionOfGlob(const QString &glob, bool isFolder)
{
    const QString bare = bareGlob(glob);
    const QString expression = expressionOfBareGlob(bare);
    const bool isAnchored = glob.contains(u'/') || glob.contains(u'\\');
    QStringList forms{isAnchored ? expression : QLatin1String("(?:.*/)?") + expression};
    if (!isFolder && (glob.endsWith(u'/') || !baseName(bare).contains(u'*')))
        forms << expression + QLatin1String("/.*");
    return forms.join(u'|');
}

} // namespace

/// Long lists are nearly all plain paths, which are looked up.
struct Patterns::Compiled
{
    Compiled(QStringList all, bool ofFolders)
        : globs(std::move(all))
        , areFolders(ofFolders)
    {
        // PCRE2 refuses an expression that compiles to more than 64 KiB.
        constexpr qsizetype longestExpression = 4000;
        QStringList joined;
        for (QString glob : std::as_const(globs)) {
            glob.chop(areFolders && glob.endsWith(u"/**") ? 2 : 0);
            const QString bare = bareGlob(glob);
            const qsizetype wildcard = firstWildcardIn(bare);
            if (wildcard < 0) {
                (bare == glob && !bare.contains(u'/') ? names : paths).insert(bare);
                if (!areFolders)
                    folders.insert(bare);
            } else if (wildcard == bare.size() - 2 && bare.endsWith(u"/**")) {
                folders.insert(bare.chopped(3));
            } else if (joined.isEmpty() || joined.last().size() > longestExpression) {
                joined << expressionOfGlob(glob, areFolders);
            } else {
                joined.last() += u'|' + expressionOfGlob(glob, areFolders);
            }
        }
        for (const QString &expression : std::as_const(joined))
            expressions.emplace_back(QRegularExpression::anchoredPattern(expression));
    }

    bool matches(QString path) const
    {
        path.remove(0, path.startsWith(u'/') ? 1 : 0);
        if (paths.contains(path) || (!names.isEmpty() && names.contains(baseName(path))))
            return true;
        for (qsizetype slash = 0;
             !folders.isEmpty() && (slash = path.indexOf(u'/', slash + 1)) > 0;) {
            if (folders.contains(path.left(slash)))
                return true;
        }
        return std::ranges::any_of(expressions, [&path](const QRegularExpression &expression) {
            return expression.match(path).hasMatch();
        });
    }

    QStringList globs;
    bool areFolders;
    QSet<QString> paths;
    QSet<QString> names;
    QSet<QString> folders;
    std::vector<QRegularExpression> expressions;
};

bool Patterns::List::fits(const Compiled &globs, const QString &path) const
{
    return !globs.globs.isEmpty() && std::ranges::any_of(roots, [&](const QString &root) {
        return globs.matches(root.isEmpty() ? path : QDir::cleanPath(root + u'/' + path));
    });
}

bool Patterns::List::matches(const QString &path) const
{
    return (taken->globs.isEmpty() || fits(*taken, path)) && !fits(*leftOut, path);
}

Patterns::Patterns(const QStringList &globs)
    : Patterns(globs, false)
{}

Patterns Patterns::ofFolders(const QStringList &globs)
{
    return {globs, true};
}

Patterns::Patterns(const QStringList &globs, bool areFolders)
{
    QStringList taken;
    QStringList leftOut;
    for (const QString &glob : globs)
        (glob.startsWith(u'!') ? leftOut : taken) << glob.mid(int(glob.startsWith(u'!')));
    if (!globs.isEmpty())
        m_lists.push_back({std::make_shared<const Compiled>(taken, areFolders),
                           std::make_shared<const Compiled>(leftOut, areFolders)});
}

QStringList Patterns::globs() const
{
    QStringList all;
    for (const List &list : m_lists) {
        all << list.taken->globs;
        for (const QString &glob : list.leftOut->globs)
            all << u'!' + glob;
    }
    return all;
}

bool Patterns::matches(const QString &path) const
{
    return !path.isEmpty() && std::ranges::any_of(m_lists, [&path](const List &list) {
        return list.matches(path);
    });
}

bool Patterns::leavesOut(const QString &path) const
{
    return !path.isEmpty() && std::ranges::any_of(m_lists, [&path](const List &list) {
        return list.fits(*list.leftOut, path);
    });
}

bool Patterns::covers(const QString &folder) const
{
    // Only a wildcard matches a name that nobody can write.
    const QString inside = folder.isEmpty() ? QStringLiteral("\1") : folder + QLatin1String("/\1");
    const auto mayLeaveOut = [&folder](const List &list, const QString &glob) {
        const QString start = glob.contains(u'/') ? literalStartOf(glob) : QString();
        return start.isEmpty() || std::ranges::any_of(list.roots, [&](const QString &root) {
                   const QString path =
                       root.isEmpty() ? folder : QDir::cleanPath(root + u'/' + folder);
                   return path.isEmpty() || liesIn(start, path) || liesIn(path, start);
               });
    };
    return std::ranges::any_of(m_lists, [&](const List &list) {
        return list.matches(inside) && list.matches(inside + QLatin1String("/\1\1"))
               && std::ranges::none_of(list.leftOut->globs,
                                       std::bind_front(mayLeaveOut, std::cref(list)));
    });
}

Patterns Patterns::seenFrom(const QStringList &roots) const
{
    Patterns seen = *this;
    for (List &list : seen.m_lists)
        list.roots = roots;
    return seen;
}

std::vector<Patterns> Patterns::split() const
{
    return eachOf(&List::taken);
}

std::vector<Patterns> Patterns::splitLeftOut() const
{
    return eachOf(&List::leftOut);
}

std::vector<Patterns> Patterns::eachOf(std::shared_ptr<const Compiled> List::*part) const
{
    std::vector<Patterns> each;
    for (const List &list : m_lists) {
        for (const QString &glob : (list.*part)->globs)
            each.push_back(Patterns({glob}, list.taken->areFolders).seenFrom(list.roots));
    }
    return each;
}

Patterns &Patterns::operator+=(const Patterns &other)
{
    m_lists.insert(m_lists.end(), other.m_lists.begin(), other.m_lists.end());
    return *this;
}

QString literalPattern(const QString &path)
{
    static const QRegularExpression special(QStringLiteral(R"(([*?[{]|^!))"));
    // A backslash in a pattern stands for a slash.
    return QString(path).replace(special, QStringLiteral(R"([\1])")).replace(u'\\', u'?');
}

QString literalStartOf(const QString &glob)
{
    const QString bare = bareGlob(glob);
    const qsizetype wildcard = firstWildcardIn(bare);
    return wildcard < 0 ? bare : directoryOf(bare.left(wildcard));
}

} // namespace incmap
