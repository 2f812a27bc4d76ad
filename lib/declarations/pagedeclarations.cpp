#include "declarations/pagedeclarations.h"

#include "declarations/signature.h"
#include "maps/doxygennames.h"

#include <QRegularExpression>

namespace incmap {
namespace {

using DeclarationKind = Declaration::Kind;

QString inScope(const QString &scope, const QString &name)
{
    const QString plain = joined(tokensOf(name));
    return scope.isEmpty() ? plain : scope + QLatin1String("::") + plain;
}

/// "Box<T>::Inner" is "Box::Inner", unless it is a specialisation.
QString withoutOwnParameters(QString name, const QStringList &parameters)
{
    static const QRegularExpression arguments(QStringLiteral(R"(<([\w,.]+)>)"));
    for (const QRegularExpressionMatch &match : arguments.globalMatch(QString(name))) {
        if (std::ranges::all_of(match.captured(1).remove(u'.').split(u','),
                                [&](const QString &word) { return parameters.contains(word); }))
            name.remove(match.captured());
    }
    return name;
}

DeclarationKind kindOfRow(const MemberTables::Row &row)
{
    const Tokens before = tokensOf(row.beforeName);
    const QString after = row.afterName.trimmed();
    if (row.section == "nested-classes")
        return DeclarationKind::Class;
    if (before.value(0) == u"#")
        return DeclarationKind::Macro;
    if (before.contains(u"typedef") || before.value(0) == u"using")
        return DeclarationKind::Typedef;
    if (before.value(0) == u"enum"
        && (before.size() == 1 || before[1] == u"class" || before[1] == u"struct"))
        return DeclarationKind::Enum;
    const bool isPointerToFunction = row.beforeName.contains(u"(*")
                                     && !contains(row.section, "methods")
                                     && !contains(row.section, "func");
    return after.startsWith(u'(') && !isPointerToFunction && !contains(row.section, "attribs")
                   && row.section != "var-members"
               ? DeclarationKind::Function
               : DeclarationKind::Variable;
}

/// "auto (int) const -> bool" is "bool (int) const".
QString withTypeInFront(QString before, QString after)
{
    static const QRegularExpression trailing(QStringLiteral(
        R"(^(\(.*?\)[^()>]*(?:\([^>]*\))?\s*)->(.*?)((?:\s*(?:\boverride|\bfinal|=\s*\w+))*)$)"));
    before = before.trimmed();
    if (const QRegularExpressionMatch match =
            before.endsWith(u"auto") ? trailing.match(after) : QRegularExpressionMatch();
        match.hasMatch()) {
        before = before.chopped(4) + match.captured(2);
        after = match.captured(1) + match.captured(3);
    }
    return before + u' ' + after;
}

/// The page of a class with no comment has no head, but its heading reads "Box< T, N >".
QStringList parametersOfClass(const ScopePage &page, const MemberTables &tables)
{
    if (!tables.templateHead.isEmpty() || page.name.endsWith(u'>'))
        return templateParametersOf(tables.templateHead);
    static const QRegularExpression argument(QStringLiteral(R"([<,]\s*(\w+)[.\s]*(?=[,>]))"));
    QStringList names;
    for (const QRegularExpressionMatch &match : argument.globalMatch(tables.heading))
        names << match.captured(1);
    return names;
}

class RowReader
{
public:
    RowReader(const ScopePage &page, const MemberTables &tables)
        : m_page(page)
        , m_tables(tables)
        , m_scope(nameOfScope(page, tables))
        , m_placeholders(parametersOfClass(page, tables))
    {}

    std::vector<Declaration> read()
    {
        if (m_page.kind == ScopePage::Kind::Class) {
            const QString keyword =
                m_page.keyword.isEmpty() ? QStringLiteral("class") : m_page.keyword;
            m_all.push_back({.kind = DeclarationKind::Class,
                             .name = m_scope,
                             .value = formOf(m_tables.templateHead, m_placeholders),
                             .hasKnownMembers = m_tables.isComplete,
                             .file = m_page.file,
                             .page = m_page.path});
            m_all.back().text = tidied(m_tables.templateHead + u' ' + keyword + u' '
                                       + m_all.back().shortName().toString());
        }
        for (const MemberTables::Row &row : m_tables.rows)
            add(row);
        return std::move(m_all);
    }

private:
    void add(const MemberTables::Row &row)
    {
        const auto [target, anchor] = targetOf(row.href, m_page.path);
        const auto labels = target == m_page.path && !anchor.isEmpty()
                                ? m_tables.labels.find(anchor)
                                : m_tables.labels.end();
        const bool hasDetails = labels != m_tables.labels.end();
        const auto has = [&](QStringView label) { return hasDetails && labels->contains(label); };
        const DeclarationKind kind = kindOfRow(row);
        if (std::ranges::any_of(
                std::array{"pri-", "pac-", "friends", "related", "inherited", "namespaces",
                           "concepts"},
                [&row](const char *start) { return row.section.starts_with(start); })
            || has(u"private") || has(u"friend") || has(u"related") || has(u"inherited")
            || (row.name.isEmpty() && kind != DeclarationKind::Enum)
            || (kind == DeclarationKind::Class && !row.href.empty()))
            return;
        // Some versions list what a class has from a template among its own members.
        if (m_page.kind == ScopePage::Kind::Class && target != m_page.path
            && (baseName(target).starts_with("class") || baseName(target).starts_with("struct")))
            return;
        Declaration declaration{.kind = kind,
                                .name = inScope(m_scope, row.name),
                                .owner =
                                    m_page.kind == ScopePage::Kind::Class ? m_scope : QString(),
                                .isProtected = row.section.starts_with("pro-") || has(u"protected"),
                                .hasKnownMembers = kind != DeclarationKind::Class,
                                .file = m_page.file,
                                .page = target,
                                .anchor = anchor};
        if (hasDetails && kind == DeclarationKind::Function)
            declaration.isExplicit = has(u"explicit");
        describe(row, declaration);
        if (kind == DeclarationKind::Enum)
            addEnumerators(row, declaration);
        if (!row.name.isEmpty())
            m_all.push_back(std::move(declaration));
    }

    void describe(const MemberTables::Row &row, Declaration &declaration) const
    {
        QStringList placeholders = m_placeholders + templateParametersOf(row.templateHead);
        QString after = row.afterName;
        QString value;
        if (declaration.kind == DeclarationKind::Macro) {
            const qsizetype end = after.startsWith(u'(') ? after.indexOf(u')') + 1 : 0;
            value = after.mid(end);
            after.truncate(end);
            placeholders = after.mid(1, end - 2).remove(u' ').split(u',', Qt::SkipEmptyParts);
        } else if (declaration.kind == DeclarationKind::Variable
                   || row.beforeName.trimmed() == u"using") {
            static const QRegularExpression start(QStringLiteral(R"(=|\{)"));
            const qsizetype end = after.indexOf(start);
            value = end < 0 ? QString() : after.mid(end);
            after.chop(value.size());
        } else if (declaration.kind == DeclarationKind::Enum) {
            after = after.section(u'{', 0, 0);
        } else if (declaration.kind == DeclarationKind::Class) {
            declaration.name = withoutOwnParameters(declaration.name, tokensAsList(row.name));
        } else if (declaration.kind == DeclarationKind::Function) {
            declaration.parameters = overloadKeyOf(after, placeholders);
            after = after.trimmed();
        }
        // Without its name, all versions of Doxygen spell a pointer to a function alike.
        if (declaration.kind != DeclarationKind::Class)
            declaration.form = formOf(
                row.templateHead + u' ' + withTypeInFront(row.beforeName, after), placeholders);
        declaration.value = value.trimmed().isEmpty() ? QString() : formOf(value, placeholders);
        declaration.text =
            tidied(row.templateHead
                   + QLatin1String(declaration.isExplicit.value_or(false) ? " explicit " : " ")
                   + row.beforeName)
            + u' ' + declaration.shortName().toString();
        const QString rest = after + value;
        declaration.text =
            (declaration.text + (rest.startsWith(u' ') ? QStringLiteral(" ") : QString())
             + tidied(rest))
                .trimmed();
    }

    /// A class with no page has no head, so any lone word may be its own parameter.
    static QStringList tokensAsList(const QString &text)
    {
        QStringList words;
        for (const QStringView token : tokensOf(text)) {
            if (token[0].isUpper())
                words << token.toString();
        }
        return words;
    }

    void addEnumerators(const MemberTables::Row &row, const Declaration &whole)
    {
        const qsizetype start = row.afterName.indexOf(u'{') + 1;
        const QString list = row.afterName.mid(start, row.afterName.lastIndexOf(u'}') - start);
        for (const QString &entry : start > 0 ? splitOutsideBrackets(list, u',') : QStringList()) {
            // The page of a file qualifies it by its namespace.
            const QString name = entry.section(u'=', 0, 0).trimmed();
            const QString own = name.section(QLatin1String("::"), -1);
            if (!isWord(own))
                continue;
            Declaration &enumerator = m_all.emplace_back(whole);
            enumerator.kind = DeclarationKind::Enumerator;
            enumerator.name =
                row.name.isEmpty() ? inScope(m_scope, name) : inScope(whole.name, own);
            enumerator.owner = row.name.isEmpty() ? whole.owner : whole.name;
            const QString value = entry.section(u'=', 1);
            enumerator.text = tidied(value.isEmpty() ? own : own + QLatin1String(" = ") + value);
            enumerator.form = formOf(value);
        }
    }

    const ScopePage &m_page;
    const MemberTables &m_tables;
    QString m_scope;
    QStringList m_placeholders;
    std::vector<Declaration> m_all;
};

} // namespace

std::pair<std::string, QString> targetOf(const std::string &href, const std::string &page)
{
    const Link link = parseLink(href);
    if (link.isUrl)
        return {};
    return {link.path.empty() ? page : cleanPath(joinPath(directoryOf(page), link.path)),
            fromUtf8(link.anchor)};
}

QString nameOfScope(const ScopePage &page, const MemberTables &tables)
{
    if (page.kind == ScopePage::Kind::File)
        return {};
    // The heading has the outer scopes, among words of any language.
    const QString linked = joined(tokensOf(page.name));
    const QString heading = tables.heading;
    const QString own = splitOutsideBrackets(linked, u':').last().section(u'<', 0, 0);
    QString name = linked;
    for (const QString &word : splitOutsideBrackets(tidied(heading), u' ')) {
        static const QRegularExpression code(QStringLiteral(R"([A-Za-z_](?:[\w:]|<.*>)*)"));
        const QString candidate = joined(tokensOf(code.match(word).captured()));
        const QString last = splitOutsideBrackets(candidate, u':').last();
        if (candidate.size() > name.size() && (last == own || last.startsWith(own + u'<')))
            name = candidate;
    }
    if (const qsizetype arguments = splitOutsideBrackets(name, u':').last().size() - own.size();
        !linked.endsWith(u'>'))
        name.chop(std::max<qsizetype>(0, arguments));
    name = withoutOwnParameters(name, templateParametersOf(tables.templateHead));
    // The name of the page is exact, unless it is shortened or has lost its capitals.
    std::string_view stem = parseLink(page.path).stem;
    const bool isSpelt =
        !isHashedName(stem)
        && std::ranges::any_of(std::array{"class", "struct", "union", "namespace", "interface"},
                               [&stem](const char *start) { return takePrefix(stem, start); });
    const QString spelt = isSpelt ? joined(tokensOf(decodeName(stem))) : QString();
    return splitOutsideBrackets(spelt, u':').last().section(u'<', 0, 0) == own ? spelt : name;
}

std::vector<Declaration> declarationsOn(const ScopePage &page, const MemberTables &tables)
{
    return RowReader(page, tables).read();
}

} // namespace incmap
