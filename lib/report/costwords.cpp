#include "report/costwords.h"

#include "base/tr.h"
#include "graph/roles.h"
#include "report/phrase.h"

#include <QLocale>

namespace incmap {

QString shareText(qint64 part, qint64 whole)
{
    const double share = whole == 0 ? 0 : 100 * double(part) / double(whole);
    const bool isTiny = share > 0 && share < 0.05;
    return QLocale().toString(isTiny ? std::max(share, 0.01) : share, 'f', isTiny ? 2 : 1) + u'%';
}

QString changeOfTotalText(const BothSides<qint64> &totals)
{
    const qint64 change = totals[After] - totals[Before];
    return change == 0 ? QStringLiteral("±0")
                       : (change > 0 ? u'+' : u'−')
                             + (totals[Before] == 0 ? QLocale().toString(change)
                                                    : shareText(std::abs(change), totals[Before]));
}

BothSides<QString> numbersText(const BothSides<qint64> &totals, const Measure &measure)
{
    const bool looksEqual =
        totals[Before] != totals[After]
        && measure.numberText(totals[Before]) == measure.numberText(totals[After]);
    const Measure &shown = looksEqual ? *filesMeasure() : measure;
    return {shown.numberText(totals[Before]), shown.numberText(totals[After])};
}

QString totalsText(const BothSides<qint64> &totals, const Measure &measure)
{
    const auto [before, after] = numbersText(totals, measure);
    return Tr::tr("%1, in total: %2 before and %3 after (%4).")
        .arg(measure.quantityText(), before, after, changeOfTotalText(totals));
}

QString totalText(const Costs &costs)
{
    return costs.measure->totalText(costs.roots).arg(costs.measure->numberText(costs.total));
}

QString doubtsAboutCostsText(const Costs &costs)
{
    QStringList sentences;
    if (costs.likelyIncludes > 0)
        sentences << Tr::tr("%Ln include(s) are only likely.", nullptr, costs.likelyIncludes);
    if (costs.conditionalIncludes > 0)
        sentences << Tr::tr("%Ln include(s) depend on an #if.", nullptr, costs.conditionalIncludes);
    if (costs.incompleteFiles > 0)
        sentences << Tr::tr("%Ln file(s) may include more than is known.", nullptr,
                            costs.incompleteFiles);
    if (costs.unweighedHeaders > 0)
        sentences << costs.measure->someUnknownText(costs.unweighedHeaders);
    if (costs.unmeasuredRoots > 0)
        sentences << Tr::tr(
            "%Ln root file(s) could not be measured, and are missing from these figures.", nullptr,
            costs.unmeasuredRoots);
    return sentences.join(u' ');
}

QString originOfLinesText(const IncludeGraph &graph)
{
    if (!graph.measured)
        return Tr::tr("The lines are estimated, with no compiler.");
    return Tr::tr("The lines were measured with %1.")
        .arg(graph.measured->compilers.join(Tr::tr(", ", "joins a list")));
}

QString basisOfCostsText(const IncludeGraph &graph, const Costs &costs)
{
    if (!costs.measure->tableOf(graph, graph.dialects.ofHeaders))
        return {};
    QStringList sentences{originOfLinesText(graph)};
    for (const Language language : {Language::Cpp, Language::C}) {
        const QString name =
            language == Language::C ? QStringLiteral("C") : graph.dialects.names.cpp.toUpper();
        const std::array origins{
            Tr::tr("Standard headers count as in %1, the default."),
            Tr::tr("Standard headers count as in %1, as you chose."),
            Tr::tr("Standard headers count as in %1, as the compile commands say.")};
        if (costs.languages[language] && !graph.measured)
            sentences << (language == Language::C && costs.languages.cpp
                              ? Tr::tr("Sources in C count the standard headers of C.")
                              : origins[std::size_t(graph.dialects.origins[language])].arg(name));
    }
    if (!costs.uncounted.isEmpty())
        sentences << Tr::tr("Not counted: %1.")
                         .arg(someOf(eachOf(costs.uncounted.mid(0, 5), named), 5,
                                     costs.uncounted.size()));
    return sentences.join(u' ');
}

QString setAsideText(const IncludeGraph &graph)
{
    std::array<int, 4> aside{};
    int counted = 0;
    for (const File &file : graph.files) {
        aside[std::size_t(file.role)] += int(file.isSetAside);
        counted += int(!file.isSetAside && file.role != Role::Code);
    }
    const std::array texts{QString(), Tr::tr("%Ln test file(s)", nullptr, aside[1]),
                           Tr::tr("%Ln example file(s)", nullptr, aside[2]),
                           Tr::tr("%Ln third-party file(s)", nullptr, aside[3])};
    QStringList parts;
    QStringList names;
    for (std::size_t role = 0; role < aside.size(); ++role) {
        if (aside[role] > 0) {
            parts << texts[role];
            names << roleNames()[qsizetype(role)];
        }
    }
    if (parts.isEmpty())
        return counted == 0 ? QString()
                            : Tr::tr("%Ln file(s) of tests, examples or third parties count too.",
                                     nullptr, counted);
    return Tr::tr("Set aside: %1.").arg(parts.join(Tr::tr(", ", "joins a list")))
           + onlyInFull(u' '
                        + Tr::tr("%1 brings them in.")
                              .arg(named(QLatin1String("--with ") + names.join(u','))));
}

QString notComparableText()
{
    return Tr::tr(
        "The totals are not comparable: one release lacks pages or includes that the other shows.");
}

QString cutAdviceText()
{
    return Tr::tr("A cut may need a forward declaration in its place. Savings do not add up: two "
                  "cuts together can save more or less than their sum.");
}

} // namespace incmap
