#include "report/phrase.h"

#include "base/text.h"
#include "base/tr.h"

#include <QVarLengthArray>

#include <algorithm>

namespace incmap {
namespace {

/// printable() escapes these, so no name holds one.
constexpr char16_t nameStart = 1;
constexpr char16_t nameEnd = 2;
constexpr char16_t fullStart = 3;
constexpr char16_t briefStart = 4;
constexpr char16_t choiceEnd = 5;

enum class Length { Full, Brief };

/// Joins what `write(text, isName)` makes of each run that shows.
template<typename Write>
QString spelt(const QString &phrase, Length length, const Write &write)
{
    QString text;
    // For each open choice, whether its branch is hidden.
    QVarLengthArray<bool, 8> hidden;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= phrase.size(); ++at) {
        const char16_t mark = at < phrase.size() ? phrase[at].unicode() : choiceEnd;
        if (mark < nameStart || mark > choiceEnd)
            continue;
        if (at > start && !hidden.contains(true))
            text += write(phrase.mid(start, at - start), mark == nameEnd);
        start = at + 1;
        if (mark >= briefStart && !hidden.isEmpty())
            hidden.removeLast();
        if (mark == fullStart || mark == briefStart)
            hidden.append((mark == fullStart) != (length == Length::Full));
    }
    return text;
}

QString inAscii(QString words)
{
    return printable(words.replace(u'→', QLatin1String("->"))
                         .replace(u'↔', QLatin1String("<->"))
                         .replace(u'−', u'-'));
}

QString codeSpan(const QString &text)
{
    QString fence = QStringLiteral("`");
    while (text.contains(fence))
        fence += fence;
    return fence.size() == 1 ? fence + text + fence : fence + u' ' + text + u' ' + fence;
}

} // namespace

QString printable(const QString &text)
{
    const auto isUnsafe = [](QChar c) {
        const char16_t code = c.unicode();
        return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E)
               || (code >= 0x2066 && code <= 0x2069) || code >= 0xFFFE;
    };
    if (std::none_of(text.begin(), text.end(), isUnsafe))
        return text;
    QString safe;
    for (const QChar c : text)
        safe += isUnsafe(c) ? QStringLiteral("\\u%1").arg(int(c.unicode()), 4, 16, QLatin1Char('0'))
                            : QString(c);
    return safe;
}

QString named(const QString &name)
{
    return QChar(nameStart) + printable(name) + QChar(nameEnd);
}

QString named(const QString &path, const QString &label)
{
    return either(named(path), printable(label));
}

QString namedFile(const QString &path)
{
    return named(path, baseName(path));
}

QString either(const QString &full, const QString &brief)
{
    return QChar(fullStart) + full + QChar(briefStart) + brief + QChar(choiceEnd);
}

QString arrowBetween(const QString &from, const QString &to)
{
    return from + QStringLiteral(" → ") + to;
}

QString someOf(const QStringList &phrases, qsizetype most, qsizetype count)
{
    const QString list = phrases.mid(0, most).join(QLatin1String(", "));
    const qsizetype rest = std::max(count, phrases.size()) - std::min(most, phrases.size());
    return rest > 0 ? Tr::tr("%1 and %2 more").arg(list, QString::number(rest)) : list;
}

QStringList eachOf(QStringList names, QString (*phrase)(const QString &))
{
    std::ranges::transform(names, names.begin(), phrase);
    return names;
}

QString inShort(const QString &phrase)
{
    return spelt(phrase, Length::Brief, [](const QString &run, bool) { return run; });
}

QString inFull(const QString &phrase)
{
    return spelt(phrase, Length::Full, [](const QString &run, bool isName) {
        return isName ? printable(run) : inAscii(run);
    });
}

QString inHtml(const QString &phrase)
{
    return spelt(phrase, Length::Full, [](const QString &run, bool isName) {
        const QString safe = printable(run).toHtmlEscaped();
        return isName ? QLatin1String("<code>") + safe + QLatin1String("</code>") : safe;
    });
}

QString inMarkdown(const QString &phrase)
{
    return spelt(phrase, Length::Full, [](const QString &run, bool isName) {
        if (isName)
            return codeSpan(printable(run));
        QString safe;
        for (const QChar c : inAscii(run))
            safe += QStringView(u"\\`*_[]<&").contains(c) ? QString(u'\\') + c : QString(c);
        return safe;
    });
}

} // namespace incmap
