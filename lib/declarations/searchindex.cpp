#include "declarations/searchindex.h"

#include "declarations/pagedeclarations.h"
#include "declarations/signature.h"

#include <QRegularExpression>

namespace incmap {
namespace {

/// A line reads ['box_0',['Box',['../classns_1_1Box.html#a6f',1,'ns::Box::Box(int n)'],...]].
void addEntries(const TextFile &file, Declaration::Kind kind, std::vector<Declaration> &entries)
{
    static const QRegularExpression head(QStringLiteral(R"(^\s*\['[^']*',\s*\['([^']*)')"));
    static const QRegularExpression place(
        QStringLiteral(R"(\['(\.\./[^']*)',\s*\d,\s*'([^']*)'\])"));
    const auto plain = [&file](const QString &text) { return file.unescaped(text.toStdString()); };
    for (std::string_view rest = file.view(); !rest.empty();) {
        const QString line = fromUtf8(takeLine(rest));
        const QString name = joined(tokensOf(plain(head.match(line).captured(1))));
        for (const QRegularExpressionMatch &match : place.globalMatch(line)) {
            // The last field is the scope, a file, or with several places all of the signature.
            const QString said = tidied(plain(match.captured(2)).replace(QChar::Nbsp, u' '));
            const qsizetype at = said.lastIndexOf(name + u'(');
            QString scope = at >= 0 ? said.left(at) : said;
            if (scope.endsWith(QLatin1String("::") + name))
                scope.chop(name.size());
            if (scope.endsWith(u"::"))
                scope.chop(2);
            const auto [page, anchor] = targetOf(match.captured(1).toStdString(), "search/");
            if (!name.isEmpty() && !page.starts_with(".."))
                entries.push_back({.kind = kind,
                                   .name = scope.isEmpty() || scope.contains(u'.') || scope == name
                                               ? name
                                               : scope + QLatin1String("::") + name,
                                   .text = at >= 0 ? said.mid(at) : name,
                                   .page = page,
                                   .anchor = anchor});
        }
    }
}

} // namespace

std::vector<Declaration> readSearchIndex(const FileTree &docs, Progress &progress)
{
    constexpr qsizetype mostLetters = 200;
    const std::string contents = "search/searchdata.js";
    docs.prefetch({contents}, progress);
    const QString text = QString::fromUtf8(docs.read(contents).value_or(QByteArray()));
    // Three tables by the number of a section: its first letters, its name and its label.
    static const QRegularExpression entry(QStringLiteral(R"re((\d+):\s*"([^"]*)")re"));
    QHash<QString, QStringList> sections;
    for (const QRegularExpressionMatch &match : entry.globalMatch(text))
        sections[match.captured(1)] << match.captured(2);
    std::vector<std::string> paths;
    std::vector<Declaration::Kind> kinds;
    for (const auto &[name, kind] : {std::pair(u"classes", Declaration::Kind::Class),
                                     {u"functions", Declaration::Kind::Function},
                                     {u"defines", Declaration::Kind::Macro}}) {
        for (const QStringList &section : std::as_const(sections)) {
            for (qsizetype i = 0;
                 section.value(1) == name && i < std::min(section[0].size(), mostLetters); ++i) {
                paths.push_back(QStringLiteral("search/%1_%2.js")
                                    .arg(section[1], QString::number(i, 16))
                                    .toStdString());
                kinds.push_back(kind);
            }
        }
    }
    docs.prefetch(paths, progress);
    std::vector<Declaration> entries;
    for (std::size_t i = 0; i < paths.size() && !progress.isCancelled(); ++i) {
        if (const Result<TextFile> file = docs.readText(paths[i]))
            addEntries(*file, kinds[i], entries);
    }
    return entries;
}

} // namespace incmap
