#include "doxygen/pages/pagetitle.h"

#include "maps/doxygennames.h"

#include <QRegularExpression>

namespace incmap {
namespace {

/// A text split around the base name of a file.
struct AroundName
{
    QString before;
    QString name;
};

/// In English the words after the name find it. In other languages the page's own name does.
AroundName splitAtName(const QString &text, std::string_view stem)
{
    // No path is this long, and the search below costs the square of the length.
    constexpr qsizetype longestTitle = 4096;
    if (text.size() > longestTitle)
        return {};
    const QString spelt = isShortName(stem) ? QString() : baseName(decodeName(stem));
    qsizetype end =
        std::max(text.lastIndexOf(u" File Reference"), text.lastIndexOf(u" Source File"));
    qsizetype start = end - spelt.size();
    if (end > 0 && (spelt.isEmpty() || !text.left(end).endsWith(spelt, Qt::CaseInsensitive))) {
        start = std::max(text.lastIndexOf(u'/', end - 1), text.lastIndexOf(u' ', end - 1)) + 1;
    } else if (end <= 0 && spelt.contains(u'.')) {
        start = text.lastIndexOf(spelt, -1, Qt::CaseInsensitive);
        end = start + spelt.size();
    } else if (end <= 0 && (isShortName(stem) || isHashedName(stem))) {
        static const QRegularExpression source(QStringLiteral(
            R"(.*?([^\s/]+\.(h|hh|hpp|hxx|h\+\+|c|cc|cpp|cxx|cu|inc|inl|ipp|tpp))(?![A-Za-z0-9/]))"));
        const QRegularExpressionMatch match = source.match(text);
        start = match.capturedStart(1);
        end = match.capturedEnd(1);
    }
    return start < 0 || end <= start ? AroundName()
                                     : AroundName{text.left(start), text.mid(start, end - start)};
}

QString afterLast(const QString &text, QStringView separator)
{
    const qsizetype at = text.lastIndexOf(separator);
    return at < 0 ? text : text.mid(at + separator.size());
}

} // namespace

void PageTitle::read(const TagScanner &tags, const TextFile &file)
{
    const auto after = [&] { return file.unescaped(tags.textAfter()).simplified(); };
    if (tags.is("li"))
        m_inNavigation = tags.hasClass("navelem");
    else if (m_inNavigation && (tags.opens("a") || tags.opens("b")))
        folders.append(after());
    else if (tags.opens("title") && title.isEmpty())
        title = after();
    else if ((tags.opens("div") && tags.hasClass("title"))
             || (tags.opens("h1") && heading.isEmpty()))
        heading = after();
    else if (tags.opens("div") && tags.value("id") == "projectname")
        project = after();
    else if (tags.opens("span") && tags.value("id") == "projectnumber")
        version = after();
}

QString PageTitle::fileName(std::string_view stem) const
{
    const auto [before, name] = splitAtName(heading, stem);
    const bool isEnglish = heading.endsWith(u" File Reference");
    return name.isEmpty() ? QString() : (isEnglish ? before : afterLast(before, u" ")) + name;
}

QString PageTitle::filePath(std::string_view stem) const
{
    auto [before, name] = splitAtName(title, stem);
    if (name.isEmpty())
        return {};
    if (const QString known = fileName(stem);
        (before + name).endsWith(known) && known.size() > name.size()) {
        before.chop(known.size() - name.size());
        name = known;
    }
    if (!before.endsWith(u'/'))
        return before.endsWith(u' ') || before.isEmpty() ? name : afterLast(before, u" ") + name;

    // A path may hold spaces, so its start is where the words before it end.
    const QString navigated = folders.join(u'/') + u'/';
    for (const QString &tail : {navigated + baseName(name), navigated.chopped(1)}) {
        if (const QString whole = before + name;
            !folders.isEmpty() && whole.endsWith(tail) && tail.size() > name.size()) {
            const QString rest = whole.chopped(tail.size());
            if (!rest.endsWith(u'/'))
                return tail;
        }
    }

    for (const char16_t *separator :
         {u": ", u" | ", u" - ", u" – ", u" — ", u" · ", u" • ", u" » ", u" / "})
        before = afterLast(before, separator);
    for (const QString &words : {project, version}) {
        if (!words.isEmpty() && before.startsWith(words + u' '))
            before.remove(0, words.size() + 1);
    }
    // Some languages put words before the name, as the heading shows. A listing's has none.
    const QString opening = heading.left(std::max<qsizetype>(0, heading.indexOf(fileName(stem))));
    const bool isEnglish = title.contains(name + QLatin1String(" File Reference"))
                           || title.contains(name + QLatin1String(" Source File"));
    if (!opening.isEmpty() && before.contains(opening))
        return afterLast(before, opening) + name;
    const bool startIsKnown = isEnglish || (!heading.isEmpty() && heading != fileName(stem));
    const qsizetype firstSlash = before.indexOf(u'/');
    return (startIsKnown ? before : before.mid(before.lastIndexOf(u' ', firstSlash) + 1)) + name;
}

bool isAtPageEnd(const TagScanner &tags)
{
    return tags.closes("body") || tags.closes("html")
           || ((tags.opens("address") || tags.opens("li")) && tags.hasClass("footer"));
}

} // namespace incmap
