#include "declarations/signature.h"

#include <algorithm>

namespace incmap {
namespace {

bool isOneOf(QStringView token, std::initializer_list<QStringView> words)
{
    return std::ranges::find(words, token) != words.end();
}

bool isQualifier(QStringView token)
{
    return isOneOf(token, {u"const", u"volatile", u"struct", u"class", u"enum", u"union",
                           u"typename", u"register"});
}

/// The token at `at` ends a parameter, and a type stands before it.
bool namesParameter(const Tokens &tokens, qsizetype at)
{
    if (!isWord(tokens[at]) || tokens[at][0].isDigit() || isQualifier(tokens[at])
        || !isOneOf(tokens.value(at + 1), {u",", u")", u"=", u"["})
        || isOneOf(tokens[at], {u"int", u"char", u"long", u"short", u"double", u"unsigned",
                                u"signed", u"__restrict", u"restrict"}))
        return false;
    qsizetype before = at - 1;
    while (before > 0 && isQualifier(tokens[before]))
        --before;
    return isWord(tokens[before]) || isOneOf(tokens[before], {u"*", u"&", u">", u"."});
}

/// With `keepsDefaults` the default arguments and the void of "(void)" stay as they are;
/// without, they go.
Tokens withoutParameterNames(const Tokens &tokens, bool keepsDefaults)
{
    Tokens kept;
    int depth = 0;
    // The depth of the parameter whose default is under way, and the angle brackets in that.
    int defaultAt = 0;
    int angles = 0;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        const QStringView token = tokens[i];
        if (defaultAt == depth && ((token == u"," && angles <= 0) || token == u")"))
            defaultAt = 0;
        depth += int(token == u"(" || token == u"{") - int(token == u")" || token == u"}");
        angles += int(token == u"<") - int(token == u">");
        if (token == u"=" && depth > 0 && defaultAt == 0)
            std::tie(defaultAt, angles) = std::pair(depth, 0);
        const bool isLoneVoid =
            token == u"void" && i > 0 && tokens[i - 1] == u"(" && tokens.value(i + 1) == u")";
        if (defaultAt > 0
                ? keepsDefaults
                : (keepsDefaults || !isLoneVoid) && (depth <= 0 || !namesParameter(tokens, i)))
            kept << token;
    }
    return kept;
}

QString withPlaceholders(const Tokens &tokens, const QStringList &placeholders)
{
    QString text;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        const qsizetype place =
            i > 0 && tokens[i - 1] == u"::" ? -1 : placeholders.indexOf(tokens[i]);
        text += place >= 0              ? u'$' + QString::number(place)
                : tokens[i] == u"class" ? QStringLiteral("typename")
                                        : tokens[i].toString();
        text += u' ';
    }
    return text;
}

} // namespace

bool isWord(QStringView token)
{
    return !token.isEmpty() && (token[0].isLetterOrNumber() || token[0] == u'_');
}

Tokens tokensOf(QStringView text)
{
    Tokens tokens;
    for (qsizetype at = 0, end = 1; at < text.size(); at = end++) {
        if (text[at].isSpace())
            continue;
        if (isWord(text.sliced(at))) {
            while (isWord(text.sliced(end)))
                ++end;
        } else if (text[at] == u'"') {
            while (end < text.size() && text[end++] != u'"')
                end += int(text[end - 1] == u'\\' && end < text.size());
        } else if (text.sliced(at).startsWith(u"::")) {
            ++end;
        }
        tokens << text.sliced(at, end - at);
    }
    return tokens;
}

QString joined(const Tokens &tokens)
{
    QString text;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        if (i > 0 && isWord(tokens[i - 1]) && isWord(tokens[i]))
            text += u' ';
        text += tokens[i];
    }
    return text;
}

QString tidied(QString text)
{
    return std::move(text)
        .simplified()
        .replace(QLatin1String("< "), QLatin1String("<"))
        .replace(QLatin1String(" >"), QLatin1String(">"))
        .replace(QLatin1String(" ,"), QLatin1String(","));
}

QStringList splitOutsideBrackets(const QString &text, QChar separator)
{
    QStringList parts{QString()};
    int depth = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        const bool isShift =
            i > 0 && i + 1 < text.size() && (text[i + 1] == u'<' || text[i - 1] == u'<');
        depth += int(QStringView(u"([{").contains(c) || (c == u'<' && !isShift));
        depth -= int(depth > 0 && QStringView(u")]}>").contains(c));
        if (c == separator && depth == 0)
            parts.emplace_back();
        else
            parts.last() += c;
    }
    return parts;
}

QStringList templateParametersOf(const QString &heads)
{
    QStringList names;
    const Tokens tokens = tokensOf(heads);
    int depth = 0;
    bool isInDefault = false;
    for (qsizetype i = 0; i + 1 < tokens.size(); ++i) {
        depth += int(tokens[i] == u"<" || tokens[i] == u"(")
                 - int(tokens[i] == u">" || tokens[i] == u")");
        isInDefault = depth > 0 && (depth > 1 || tokens[i] != u",")
                      && (isInDefault || (depth == 1 && tokens[i] == u"="));
        if (depth == 1 && !isInDefault && i > 0 && isWord(tokens[i]) && !isQualifier(tokens[i])
            && isOneOf(tokens[i + 1], {u",", u">", u"="})
            && !isOneOf(tokens[i - 1], {u"<", u",", u"::"}))
            names << tokens[i].toString();
    }
    return names;
}

QString formOf(const QString &text, const QStringList &placeholders)
{
    return withPlaceholders(withoutParameterNames(tokensOf(text), true), placeholders);
}

QString overloadKeyOf(const QString &afterName, const QStringList &placeholders)
{
    Tokens tokens = withoutParameterNames(tokensOf(afterName), false);
    qsizetype end = 0;
    for (int depth = 0;
         end < tokens.size()
         && (end == 0 || depth > 0 || isOneOf(tokens[end], {u"const", u"volatile", u"&"}));
         ++end)
        depth += int(tokens[end] == u"(") - int(tokens[end] == u")");
    tokens.resize(end);
    return withPlaceholders(tokens, placeholders);
}

} // namespace incmap
