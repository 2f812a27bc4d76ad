#include "report/sections/sections.h"

#include "base/text.h"
#include "base/tr.h"
#include "report/projectwords.h"
#include "report/words.h"

namespace incmap {
namespace {

QString causeText(const LostHeaders::Cause &cause, bool isOwn)
{
    const QString to = named(baseName(cause.to));
    if (isOwn)
        return (cause.isSwitched ? Tr::tr("put %1 under an #if") : Tr::tr("dropped %1")).arg(to);
    return (cause.isSwitched ? Tr::tr("%1 put %2 under an #if") : Tr::tr("%1 dropped %2"))
        .arg(named(baseName(cause.from)), to);
}

QString listOfHeaders(const QStringList &headers)
{
    constexpr qsizetype most = 12;
    return someOf(eachOf(headers.mid(0, most), named), most, headers.size());
}

void addUses(Row &row, std::span<const Use> uses)
{
    QStringList places;
    for (const Use &use : uses)
        places << named(QStringLiteral("%1:%2").arg(use.path, QString::number(use.line)));
    if (places.isEmpty())
        return;
    row.note += (row.note.isEmpty() ? Tr::tr("included by %1") : Tr::tr("; included by %1"))
                    .arg(someOf(places, 2));
    if (places.size() > 2)
        row.details += places;
}

/// For the user's own code: a row for each header that it includes.
std::vector<Row> rowsByHeader(const Shown &here, const FileLighter &lighter,
                              std::span<const LostHeaders> losses)
{
    const Comparison &diff = *here.opened->diff;
    std::vector<Row> rows;
    for (const LostHeaders &loss : losses) {
        const FileRef file{After, loss.file};
        const QString why = causeText(loss.causes.front(), false);
        Row row = rowOfFile(here, file, GraphKind::Includes);
        row.cells = QStringList{row.cells[0], onlyInShort(gainsText(0, loss.count))};
        row.note =
            Tr::tr("loses %1, since %2")
                .arg(lostHeadersText(*here.opened->project, loss),
                     loss.causes.size() == 1 ? why : Tr::tr("%1, among other edits").arg(why));
        if (loss.count > 3)
            row.details << listOfHeaders(loss.headers());
        addUses(row, diff.usersCode->usesOf(diff.bothOf(file)[Before]));
        rows.push_back(lighter(row, file, row.cells[0] + QLatin1String(": ") + row.note));
    }
    return rows;
}

/// One dropped include can reach every public header, so each is told once.
std::vector<Row> rowsByCause(const Shown &here, const FileLighter &lighter,
                             std::span<const LostHeaders> losses)
{
    constexpr std::size_t mostDetails = 30;
    using Losers = std::vector<std::pair<const LostHeaders *, const LostHeaders::Cause *>>;
    std::map<std::pair<QString, QString>, Losers> byInclude;
    for (const LostHeaders &loss : losses) {
        for (const LostHeaders::Cause &cause : loss.causes)
            byInclude[{cause.from, cause.to}].emplace_back(&loss, &cause);
    }
    std::vector<Row> rows;
    for (auto &[ends, losers] : byInclude) {
        std::ranges::stable_sort(losers, {}, [](const auto &loser) {
            return std::pair(loser.first->file != loser.second->file,
                             -loser.second->headers.size());
        });
        const auto &[first, cause] = losers.front();
        const FileRef file{After, cause->file};
        const LostHeaders widest{.causes = {*cause}, .count = int(cause->headers.size())};
        const bool isOwn = first->file == cause->file;
        const QString loser = isOwn ? Tr::tr("it", "the edited file, as the subject of a clause")
                                    : nameOf(here, {After, first->file});
        Row row = rowOfFile(here, file, GraphKind::Includes);
        row.cells = QStringList{row.cells[0],
                                losers.size() > 1
                                    ? Tr::tr("%Ln public header(s)", nullptr, int(losers.size()))
                                    : QString()};
        row.note = causeText(*cause, true);
        if (!isOwn || cause->headers != QStringList{cause->to})
            row.note = Tr::tr("%1, so %2 loses %3")
                           .arg(row.note, loser, lostHeadersText(*here.opened->project, widest));
        for (const auto &[loss, each] :
             std::span(losers).first(std::min(mostDetails, losers.size()))) {
            if (losers.size() > 1 || each->headers.size() > 3)
                row.details << named(loss->name) + QLatin1String(": ")
                                   + listOfHeaders(each->headers);
        }
        if (losers.size() > mostDetails)
            row.details << Tr::tr("%1 more").arg(losers.size() - mostDetails);
        row.keys = {std::ssize(losers), cause->headers.size()};
        rows.push_back(lighter(row, file, QStringLiteral("%1 %2.").arg(row.cells[0], row.note)));
    }
    std::ranges::stable_sort(rows, std::greater(),
                             [](const Row &row) { return std::pair(row.keys[0], row.keys[1]); });
    return rows;
}

} // namespace

void addWhatMayBreak(Report &report, const Shown &here)
{
    const Comparison &diff = *here.opened->diff;
    const AnalyzedProject &project = *here.opened->project;
    const FileLighter lighter(project);
    std::vector<Row> gone;
    for (const PathChange &change : project.pathChanges) {
        if (!change.isPublic || change.mark == Mark::Added)
            continue;
        Row &row = gone.emplace_back(rowOfPathChange(here, lighter, change));
        const FolderTree::Item &item = project.tree[change.item];
        std::vector<Use> uses;
        for (int inner = change.item; diff.usersCode && inner < item.end; ++inner) {
            if (const int file = project.tree[inner].file; file >= 0)
                std::ranges::copy(diff.usersCode->usesOf(project.marked.files[file].ids[Before]),
                                  std::back_inserter(uses));
        }
        addUses(row, uses);
    }
    const bool isQuiet = project.lostHeaders.empty() && gone.empty();
    if (!diff.hasChanges || (isQuiet && !project.countsAreExact))
        return;
    const QString heading =
        diff.usersCode ? Tr::tr("May break your code") : Tr::tr("May break code that upgrades");
    report.addHeading(isQuiet ? onlyInFull(heading) : heading);
    if (isQuiet) {
        const QString text =
            diff.usersCode
                ? Tr::tr("Each header that you include is still there, and brings in all that you "
                         "got from it.")
                : Tr::tr("Every public header is still there, and brings in all that it did.");
        report.addParagraph(onlyInFull(text));
        report.addNote(onlyInShort(text));
    }
    if (!gone.empty())
        report.addParagraph(Tr::tr("Public headers that are gone or have moved:"));
    report.addList(std::move(gone), 2);

    const std::span losses(project.lostHeaders);
    const auto conditional = std::ranges::find(losses, false, &LostHeaders::certain);
    const auto likely =
        std::ranges::find(conditional, losses.end(), false, &LostHeaders::isConditional);
    for (const auto &[some, caption, mostShown] :
         {std::tuple(std::span(losses.begin(), conditional), Tr::tr("No longer brought in:"), 2),
          std::tuple(std::span(conditional, likely), Tr::tr("Now brought in only under an #if:"),
                     1),
          std::tuple(std::span(likely, losses.end()),
                     Tr::tr("Not certain, since these may still come another way, or came only "
                            "under an #if:"),
                     1)}) {
        if (some.empty())
            continue;
        report.addParagraph(caption);
        report.addList(diff.usersCode ? rowsByHeader(here, lighter, some)
                                      : rowsByCause(here, lighter, some),
                       mostShown);
    }
}

} // namespace incmap
