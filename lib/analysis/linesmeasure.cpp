#include "analysis/measure.h"

#include "base/tr.h"

#include <QLocale>

namespace incmap {
namespace {

class LinesMeasure final : public Measure
{
    QString key() const override { return QStringLiteral("lines"); }
    bool needsText() const override { return true; }
    QString choiceText() const override { return Tr::tr("Count lines"); }
    QString quantityText() const override { return Tr::tr("Lines read"); }
    bool countsOwnWeight() const override { return true; }

    std::optional<qint64> weigh(const File &file, Language language) const override
    {
        if (!file.isProject())
            return 0;
        return file.codeLines ? std::optional((*file.codeLines)[language]) : std::nullopt;
    }

    bool follows(const Include &include, Language language) const override
    {
        return !include.isDead[language];
    }

    const StandardTable *tableOf(const IncludeGraph &graph, Language language) const override
    {
        return graph.measured ? &graph.measured->outside
                              : &standardTable(graph.dialects.names[language]);
    }

    const Measurement *measurementOf(const IncludeGraph &graph) const override
    {
        return graph.measured.get();
    }

    /// What a cut saves is always an estimate, so more digits would only seem exact.
    QString numberText(qint64 amount) const override
    {
        const auto inUnitsOf = [amount](double unit) {
            const double figure = double(amount) / unit;
            return QLocale().toString(figure, 'f', figure < 99.95 ? 1 : 0);
        };
        if (amount >= 999'500'000)
            return Tr::tr("%1 billion").arg(inUnitsOf(1e9));
        if (amount >= 999'500)
            return Tr::tr("%1 million").arg(inUnitsOf(1e6));
        const qint64 step = amount >= 100'000  ? 1000
                            : amount >= 10'000 ? 100
                            : amount >= 1000   ? 10
                                               : 1;
        return QLocale().toString((amount + step / 2) / step * step);
    }

    QString totalText(int roots) const override
    {
        return Tr::tr("The compiler reads about %1 lines for %Ln root file(s).", nullptr, roots);
    }

    QString someUnknownText(int headers) const override
    {
        return Tr::tr("The lines of %n header(s) are not known, and count as none.", nullptr,
                      headers);
    }

    QString mostUnknownText() const override
    {
        return Tr::tr("lines are not known: these docs lack the source listings of the "
                      "headers, which Doxygen writes with VERBATIM_HEADERS=YES");
    }
};

} // namespace

const Measure *linesMeasure()
{
    static const LinesMeasure measure;
    return &measure;
}

} // namespace incmap
