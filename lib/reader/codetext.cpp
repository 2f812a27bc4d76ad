#include "reader/codetext.h"

#include "base/limits.h"
#include "base/tr.h"
#include "doxygen/pages/pagetitle.h"
#include "report/phrase.h"

#include <QRegularExpression>

namespace incmap {
namespace {

/// A longer line would stall the view.
constexpr qsizetype longestLine = 2000;

QString shownAs(QString text)
{
    if (text.size() > longestLine)
        text = text.left(longestLine) + u'…';
    return printable(text.replace(u'\t', QLatin1String("    ")).replace(QChar::Nbsp, u' '));
}

void linkIncludes(const Release &release, const File &file, CodeText &lines)
{
    static const QRegularExpression spelling(
        QStringLiteral(R"((?:include|include_next|import)\s*["<]([^">]+))"));
    QHash<QString, const Include *> bySpelling;
    for (const Include &include : file.includes)
        bySpelling.insert(include.spelling, &include);
    const QString toRoot =
        QLatin1String("./") + QStringLiteral("../").repeated(file.path.count(u'/'));
    for (CodeLine &line : lines) {
        if (!line.text.contains(u"include") && !line.text.contains(u"import"))
            continue;
        const QRegularExpressionMatch match = spelling.match(line.text);
        const Include *include = match.hasMatch() ? bySpelling.value(match.captured(1)) : nullptr;
        if (include && release.graph.files[include->to].isProject())
            line.runs.push_back(
                {int(match.capturedStart(1)), int(match.capturedLength(1)),
                 CodeLine::Run::Kind::Link,
                 toRoot
                     + QString::fromLatin1(
                         bytesOf(release.sources.paths[include->to]).toPercentEncoding("/"))});
        if (include && !include->certain) {
            const QString doubt = QLatin1String("  // ") + Tr::tr("likely");
            line.runs.push_back(
                {int(line.text.size()), int(doubt.size()), CodeLine::Run::Kind::Comment});
            line.text += doubt;
        }
    }
}

} // namespace

CodeText plainLinesOf(const TextFile &text)
{
    CodeText lines;
    for (std::string_view rest = text.view(); !rest.empty();)
        lines.push_back(
            {shownAs(fromUtf8(text.toUtf8(takeLine(rest)))), {0, int(lines.size()) + 1}});
    return lines;
}

Result<CodeText> readSourceText(const Release &release, FileId file)
{
    const std::string &path = release.sources.paths[file];
    const Result<TextFile> text = release.input.source->readText(path);
    if (!text)
        return failure(text.error());
    if (text->text.size() > limits::pageBytes)
        return tooLarge(release.input.source->describe(path), limits::pageBytes);
    CodeText lines = plainLinesOf(*text);
    linkIncludes(release, release.graph.files[file], lines);
    colourAsCode(lines);
    return lines;
}

CodeText readListingText(const TextFile &page)
{
    CodeText lines;
    bool isInLine = false;
    bool isInNumber = false;
    for (TagScanner tags(page.view()); tags.next() && !isAtPageEnd(tags);) {
        std::string_view anchor =
            tags.opens("a") ? tags.value(tags.attribute("name") ? "name" : "id") : "";
        if (const int number = takePrefix(anchor, "l") ? takeNumber(anchor) : -1;
            number > 0 && anchor.empty()) {
            lines.push_back({{}, {0, number}});
            isInLine = true;
        }
        const bool endsNumber = isInNumber && tags.closes("span");
        isInNumber = (isInNumber && !endsNumber) || (tags.opens("span") && tags.hasClass("lineno"));
        isInLine = isInLine && !tags.closes("div") && !tags.closes("pre");
        if (!isInLine || isInNumber || lines.back().text.size() > longestLine)
            continue;
        std::string_view raw = tags.textAfter();
        // Older versions put a space between the number and the code.
        if (endsNumber)
            takePrefix(raw, "&#160;");
        CodeLine &line = lines.back();
        const QString text = shownAs(page.unescaped(raw).remove(u'\n').remove(u'\r'));
        if (tags.opens("a") && tags.attribute("href"))
            line.runs.push_back({int(line.text.size()), int(text.size()), CodeLine::Run::Kind::Link,
                                 page.unescaped(tags.value("href"))});
        line.text += text;
    }
    colourAsCode(lines);
    return lines;
}

Result<CodeText> readTextOf(const Release &release, FileId file, Progress &progress)
{
    const std::string path = release.textOf(file);
    if (path.empty())
        return failure({}, 0, Tr::tr("The docs have no listing of this file."),
                       Problem::Cause::Missing);
    if (release.docs.isEmpty())
        return readSourceText(release, file);
    release.input.source->prefetch({path}, progress);
    return release.input.source->readText(path).and_then(
        [&](const TextFile &page) -> Result<CodeText> {
            if (page.text.size() > limits::listingBytes)
                return tooLarge(release.input.source->describe(path), limits::listingBytes);
            if (!page.text.contains("</html>") && !page.text.contains("</body>"))
                return failure(release.input.source->describe(path), 0,
                               Tr::tr("this listing is cut short"));
            return readListingText(page);
        });
}

} // namespace incmap
