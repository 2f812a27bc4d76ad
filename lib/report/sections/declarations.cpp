#include "report/sections/sections.h"

#include "base/tr.h"
#include "report/declarationwords.h"
#include "report/graphwords.h"
#include "report/words.h"

namespace incmap {
namespace {

Row rowOfDeclaration(const Shown &here, const DeclarationChange &change)
{
    const Declaration &latest = change.latest();
    // The window has room for the class, but not for the namespaces.
    const QString brief = latest.owner.isEmpty()
                              ? latest.shortName().toString()
                              : latest.owner.section(QLatin1String("::"), -1) + QLatin1String("::")
                                    + latest.shortName().toString();
    Row row{.cells = {named(latest.name, brief), changeText(change).toLower()},
            .tone = change.mark() == Mark::Edited ? Row::Tone::Link : toneOf(change.mark()),
            .link = linkTo(here.atChange(change)),
            .indent = 1};
    for (const Side side : {Before, After}) {
        if (change.sides[side])
            row.details << (change.mark() == Mark::Edited
                                ? withMark(markOfOnly(side), named(textOf(*change.sides[side])))
                                : named(textOf(*change.sides[side])));
    }
    return row;
}

} // namespace

void addDeclarations(Report &report, const Shown &here)
{
    const QString heading = Tr::tr("Declarations");
    if (!here.declarations) {
        if (!here.place.request || !hasDeclarations(*here.opened->diff))
            return;
        report.addHeading(onlyInShort(heading));
        if (here.isComparingDeclarations) {
            report.addParagraph(onlyInShort(Tr::tr("Reading the pages of the classes…")));
            return;
        }
        Place asking = here.place;
        asking.asksForDeclarations = true;
        report.rows.push_back(buttonRow(Tr::tr("Compare the declarations"), asking));
        report.rows.back().note =
            onlyInShort(Tr::tr("This reads the page of every class, in both releases."));
        return;
    }
    const std::vector<DeclarationChange> &all = here.declarations->all;
    if (here.declarations->isNotKnown()) {
        report.addNote(doubtsText(*here.declarations));
        return;
    }
    report.addHeading(all.empty() ? heading : counted(heading, all.size()));
    report.addParagraph(all.empty() ? Tr::tr("No known declaration changed.")
                                    : countsText(all) + u'.');
    report.addParagraph(doubtsText(*here.declarations));
    // A click on a header shows all of its own.
    constexpr std::size_t mostOfOneHeader = 4;
    std::vector<Row> rows;
    for (auto first = all.begin(); first != all.end();) {
        const std::span changes(
            first, std::find_if(first, all.end(), [&first](const DeclarationChange &change) {
                return change.path != first->path;
            }));
        rows.push_back(
            {.cells = {first->path.isEmpty() ? Tr::tr("In headers that the docs do not name")
                                             : namedFile(first->path),
                       countsText(changes)},
             .link = linkTo(here.atChange(*first)),
             .tooltip = {first->path},
             .bold = true});
        const bool listsAll = !here.place.request || !first->file.exists();
        for (const DeclarationChange &change :
             listsAll ? changes : changes.first(std::min(changes.size(), mostOfOneHeader)))
            rows.push_back(rowOfDeclaration(here, change));
        first += std::ssize(changes);
    }
    // No header is parted from its declarations.
    constexpr qsizetype leastShown = 8;
    const auto shown =
        std::ranges::find(rows.begin() + std::min<qsizetype>(leastShown, std::ssize(rows)),
                          rows.end(), 0, &Row::indent)
        - rows.begin();
    report.addList(std::move(rows), std::min<qsizetype>(shown, 2 * leastShown));
}

} // namespace incmap
