#include "report/costtext.h"

#include "base/tr.h"
#include "report/jsonlines.h"
#include "report/projectwords.h"
#include "report/tables.h"
#include "report/words.h"

#include <QLocale>

#include <span>

namespace incmap {

namespace {

template<typename T>
std::span<const T> topOf(const std::vector<T> &ranked, int top)
{
    return std::span(ranked).first(top == 0 ? ranked.size()
                                            : std::min<std::size_t>(top, ranked.size()));
}

struct CostStyle
{
    Quote quote;
    QString (*table)(const TableRows &, int);
    QString heading;
    QString item;
};

QString cutsSection(const CostReport &report, const CostStyle &style)
{
    constexpr qsizetype mostNamed = 8;
    QString text =
        style.heading.arg(Tr::tr("After cutting %n include(s)", nullptr, int(report.cuts.size())));
    for (const Cut &cut : report.cuts)
        text += style.item.arg(style.quote(cut.from) + QLatin1String(" -> ") + style.quote(cut.to));
    text += u'\n' + totalsText({report.costs.total, report.totalAfterCuts}, report.costs.weight)
            + u'\n';
    if (!report.losses.empty())
        text += style.heading.arg(
            Tr::tr("Files that lose headers, and may need includes of their own"));
    const std::span losses = topOf(report.losses, report.top);
    for (const LostHeaders &loss : losses)
        text += style.item.arg(style.quote(loss.name) + QLatin1String(": ")
                               + someNames(loss.headers(), mostNamed, style.quote));
    if (losses.size() < report.losses.size())
        text += style.item.arg(
            Tr::tr("and %n more", nullptr, int(report.losses.size() - losses.size())));
    return text;
}

QString costsInStyle(const CostReport &report, const CostStyle &style)
{
    const Costs &costs = report.costs;
    const IncludeGraph &graph = report.release.graph;
    const auto nameOf = [&](FileId id) { return style.quote(displayName(graph.files[id].path)); };
    QString text = QStringLiteral("%1: %2\n")
                       .arg(style.quote(report.release.title()),
                            (totalText(costs) + u' ' + doubtsAboutCostsText(costs)).trimmed());
    if (!report.cuts.empty())
        return text + cutsSection(report, style) + u'\n' + cutAdviceText() + u'\n';

    TableRows includes{{Tr::tr("Saves"), Tr::tr("Share"), Tr::tr("Include")}};
    for (const Costs::OfInclude &cost : topOf(costs.includes, report.top)) {
        const Include &include = *graph.find(cost.from, cost.to);
        const QString from =
            displayName(graph.files[cost.from].path)
            + (include.line > 0 ? QStringLiteral(":%1").arg(include.line) : QString());
        includes.push_back({QLocale().toString(cost.saves), shareText(cost.saves, costs.total),
                            qualified(style.quote(from) + QLatin1String(" -> ") + nameOf(cost.to),
                                      include.certain)});
    }
    TableRows headers{{Tr::tr("Saves"), Tr::tr("Share"), Tr::tr("Rebuilds"), Tr::tr("Of the roots"),
                       Tr::tr("Pulls in"), Tr::tr("Of all"), Tr::tr("Header")}};
    for (const Costs::OfHeader &cost : topOf(costs.headers, report.top))
        headers.push_back({QLocale().toString(cost.saves), shareText(cost.saves, costs.total),
                           QLocale().toString(cost.rebuilds), shareText(cost.rebuilds, costs.roots),
                           QLocale().toString(cost.pullsIn),
                           shareText(cost.pullsIn, costs.allHeaders), nameOf(cost.file)});
    return text + style.heading.arg(Tr::tr("Includes, by what cutting each would save"))
           + style.table(includes, 2)
           + style.heading.arg(Tr::tr("Headers, by what would be saved if nothing included them"))
           + style.table(headers, 6) + u'\n' + cutAdviceText() + u'\n';
}

} // namespace

QString shareText(qint64 part, qint64 whole)
{
    return QLocale().toString(whole == 0 ? 0 : 100 * double(part) / double(whole), 'f', 1) + u'%';
}

QString changeOfTotalText(const BothSides<qint64> &totals)
{
    const qint64 change = totals[After] - totals[Before];
    return change == 0 ? QStringLiteral("±0")
                       : (change > 0 ? u'+' : u'−')
                             + (totals[Before] == 0 ? QLocale().toString(change)
                                                    : shareText(std::abs(change), totals[Before]));
}

QString totalsText(const BothSides<qint64> &totals, Weight weight)
{
    return (weight == Weight::Files
                ? Tr::tr("Headers pulled in, in total: %L1 before and %L2 after (%3).")
                : Tr::tr("Lines pulled in, in total: %L1 before and %L2 after (%3)."))
        .arg(totals[Before])
        .arg(totals[After])
        .arg(changeOfTotalText(totals));
}

QString totalText(const Costs &costs)
{
    return (costs.weight == Weight::Files
                ? Tr::tr("%Ln root file(s) pull in %L1 headers in total.", nullptr, costs.roots)
                : Tr::tr(
                    "%Ln root file(s) pull in %L1 lines in total, not counting outside headers.",
                    nullptr, costs.roots))
        .arg(costs.total);
}

QString doubtsAboutCostsText(const Costs &costs)
{
    QStringList sentences;
    if (costs.likelyIncludes > 0)
        sentences << Tr::tr("%n include(s) are only likely.", nullptr, costs.likelyIncludes);
    if (costs.conditionalIncludes > 0)
        sentences << Tr::tr("%n include(s) depend on an #if.", nullptr, costs.conditionalIncludes);
    if (costs.incompleteFiles > 0)
        sentences << Tr::tr("%n file(s) may include more than is known.", nullptr,
                            costs.incompleteFiles);
    if (costs.filesWithoutLines > 0)
        sentences << Tr::tr("The lines of %n header(s) are not known, and count as none.", nullptr,
                            costs.filesWithoutLines);
    return sentences.join(u' ');
}

QString cutAdviceText()
{
    return Tr::tr("A cut may need a forward declaration in its place. Savings do not add up: two "
                  "cuts together can save more or less than their sum.");
}

QString costText(const CostReport &report)
{
    return costsInStyle(report,
                        {printable, textTable, QStringLiteral("\n%1\n"), QStringLiteral("  %1\n")});
}

QString costMarkdown(const CostReport &report)
{
    return QStringLiteral("## %1\n\n").arg(Tr::tr("Include costs"))
           + costsInStyle(report, {codeSpan, markdownTable, QStringLiteral("\n### %1\n\n"),
                                   QStringLiteral("- %1\n")});
}

QString costCsv(const CostReport &report)
{
    const Costs &costs = report.costs;
    const IncludeGraph &graph = report.release.graph;
    const auto nameOf = [&graph](FileId id) { return csvText(graph.files[id].path); };
    const auto shareOf = [&costs](qint64 saves) {
        return QString::number(costs.total == 0 ? 0 : double(saves) / double(costs.total), 'f', 4);
    };
    TableRows rows{QStringLiteral("kind from to saves share rebuilds pulls_in line").split(u' ')};
    for (const Costs::OfInclude &cost : topOf(costs.includes, report.top)) {
        const int line = graph.find(cost.from, cost.to)->line;
        rows.push_back({QStringLiteral("include"),
                        nameOf(cost.from),
                        nameOf(cost.to),
                        QString::number(cost.saves),
                        shareOf(cost.saves),
                        {},
                        {},
                        line > 0 ? QString::number(line) : QString()});
    }
    for (const Costs::OfHeader &cost : topOf(costs.headers, report.top))
        rows.push_back({QStringLiteral("header"),
                        {},
                        nameOf(cost.file),
                        QString::number(cost.saves),
                        shareOf(cost.saves),
                        QString::number(cost.rebuilds),
                        QString::number(cost.pullsIn),
                        {}});
    if (const qint64 saved = costs.total - report.totalAfterCuts; !report.cuts.empty())
        rows.push_back(
            {QStringLiteral("cuts"), {}, {}, QString::number(saved), shareOf(saved), {}, {}, {}});
    return csvTable(rows);
}

QByteArray costJson(const CostReport &report)
{
    const Costs &costs = report.costs;
    const IncludeGraph &graph = report.release.graph;
    JsonLines json;
    json.field("format", jsonFormat);
    json.field("weight", QLatin1String(costs.weight == Weight::Files ? "files" : "lines"));
    json.field("roots", costs.roots);
    json.field("total", costs.total);
    json.field("total_after_cuts", report.cuts.empty() ? QJsonValue() : report.totalAfterCuts);
    json.field("exact",
               costs.likelyIncludes + costs.incompleteFiles + costs.filesWithoutLines == 0);
    json.field("problems", problemsJson(report.release.problems));
    json.array("includes", topOf(costs.includes, report.top),
               [&graph](const Costs::OfInclude &cost) {
                   const Include &include = *graph.find(cost.from, cost.to);
                   return object({{"certain", include.certain},
                                  {"from", orNull(graph.files[cost.from].path)},
                                  {"line", countOrNull(include.line)},
                                  {"saves", cost.saves},
                                  {"to", orNull(graph.files[cost.to].path)}});
               });
    json.array("headers", topOf(costs.headers, report.top), [&graph](const Costs::OfHeader &cost) {
        return object({{"name", orNull(graph.files[cost.file].path)},
                       {"pulls_in", cost.pullsIn},
                       {"rebuilds", cost.rebuilds},
                       {"saves", cost.saves}});
    });
    json.array("lost_after_cuts", report.losses, [](const LostHeaders &loss) {
        return object(
            {{"file", loss.name}, {"headers", QJsonArray::fromStringList(loss.headers())}});
    });
    return json.finish() + '\n';
}

} // namespace incmap
