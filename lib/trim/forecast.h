#pragma once

#include "trim/survey.h"

namespace incmap {

/// Says what the units would read after edits, from their traces and with no compiler. It is right
/// to about a thousandth. The survey must outlive it.
class Forecast
{
public:
    explicit Forecast(const Survey &survey);

    /// What the last of the edits saves, after the others.
    qint64 savedByLast(Edits edits) const;
    /// The includes in the project that save anything after the edits, with the best first.
    std::vector<std::pair<Ends, qint64>> ranking(Edits edits);

private:
    /// The source is its first vertex.
    struct UnitGraph
    {
        std::vector<int> files = {};
        std::vector<int> lines = {};
        Digraph::Pairs ends = {};
    };
    struct Ranked
    {
        /// The edits that bore on the unit.
        std::optional<std::vector<Ends>> edited;
        std::vector<std::pair<Ends, qint64>> savings;
    };

    UnitGraph graphOf(int unit, Edits edits) const;
    qint64 linesOf(int unit, Edits edits) const;
    std::vector<std::pair<Ends, qint64>> savingsIn(int unit, Edits edits) const;

    const Survey &m_survey;
    /// By unit.
    std::vector<Ranked> m_ranked;
};

/// The units that read a file which the edit changes, ascending.
std::vector<int> unitsTouchedBy(const Survey &survey, const Edit &edit);

} // namespace incmap
