#include "report/difftext.h"

#include "base/tr.h"
#include "report/costtext.h"
#include "report/diffsections.h"
#include "report/folderchanges.h"
#include "report/tables.h"
#include "report/words.h"

namespace incmap {
namespace {

QString subjectOf(const ReleaseDiff &diff, Quote quote)
{
    if (diff.subject)
        return quote(displayName(diff.subject->name));
    const QString before = diff.releases[Before]->title();
    const QString after = diff.releases[After]->title();
    return before == after ? quote(after)
                           : QStringLiteral("%1 -> %2").arg(quote(before), quote(after));
}

/// Empty if there are none to tell.
QString totalsSentence(const ReleaseDiff &diff, const AnalyzedProject &project)
{
    if (!project.totals || !diff.hasChanges)
        return {};
    return totalsText(*project.totals)
           + (project.countsAreExact ? QString()
                                     : u' ' + Tr::tr("That counts only the known includes."));
}

QString markdownOf(const ReleaseDiff &diff, const AnalyzedProject &project, bool isWhole)
{
    constexpr qsizetype mostCharacters = 60'000;
    constexpr std::size_t longestOpenList = 15;
    const Verdict verdict = verdictOf(diff);
    // The verdict on one graph holds names from the file.
    const QString headline = diff.subject ? codeSpan(verdict.sentence()) : verdict.sentence();
    QString text = QStringLiteral("## %1\n\n**%2** %3\n")
                       .arg(Tr::tr("Include changes: %1").arg(subjectOf(diff, codeSpan)), headline,
                            (verdict.detail + u' ' + totalsSentence(diff, project)).trimmed());
    if (const QString picture = diff.subject ? QString() : changedFoldersMermaid(project);
        !picture.isEmpty())
        text += QStringLiteral("\n```mermaid\n%1```\n\n%2\n")
                    .arg(picture,
                         Tr::tr("Boxes count the files added (+), removed (−) and edited (~), and "
                                "arrows the includes. Only the largest changes are drawn. A red "
                                "arrow runs against the layering."));
    for (const DiffSection &section : sectionsOfDiff(diff, project, codeSpan)) {
        if (!isWhole && !section.isSummary)
            continue;
        const bool folded = !section.isSummary && section.items.size() > longestOpenList;
        text += (folded ? QStringLiteral("\n<details><summary>%1</summary>\n\n")
                        : QStringLiteral("\n### %1\n\n"))
                    .arg(section.title);
        auto left = int(section.items.size());
        for (const DiffSection::Item &item : section.items) {
            if (text.size() + item.text.size() > mostCharacters)
                break;
            // A leading sign would start a list of its own.
            const bool signedLine = item.text.startsWith(u'+') || item.text.startsWith(u'-')
                                    || item.text.startsWith(u'~');
            text += QLatin1String(item.nested ? "  - " : "- ")
                    + QLatin1String(signedLine ? "\\" : "") + item.text + u'\n';
            --left;
        }
        if (left > 0)
            text += QLatin1String("- ")
                    + Tr::tr("%n more line(s) in the text report", nullptr, left) + u'\n';
        if (folded)
            text += QLatin1String("\n</details>\n");
    }
    return text;
}

} // namespace

QString diffText(const ReleaseDiff &diff, const AnalyzedProject &project)
{
    const Verdict verdict = verdictOf(diff);
    QString text =
        subjectOf(diff, printable) + QLatin1String(": ") + printable(verdict.headline) + u'\n';
    if (!verdict.detail.isEmpty())
        text += verdict.detail + u'\n';
    if (const QString totals = totalsSentence(diff, project); !totals.isEmpty())
        text += totals + u'\n';
    for (const DiffSection &section : sectionsOfDiff(diff, project, printable)) {
        text += u'\n' + section.title + u'\n';
        for (const DiffSection::Item &item : section.items)
            text += QString(item.nested ? 4 : 2, u' ') + item.text + u'\n';
    }
    return text;
}

QString diffMarkdown(const ReleaseDiff &diff, const AnalyzedProject &project)
{
    return markdownOf(diff, project, true);
}

QString summaryMarkdown(const ReleaseDiff &diff, const AnalyzedProject &project)
{
    return markdownOf(diff, project, false);
}

} // namespace incmap
