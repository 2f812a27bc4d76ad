#pragma once

#include "graph/measurement.h"

namespace incmap {

/// What a header counts as in costs, with the words for it. Each has a file of its own.
class Measure
{
public:
    virtual ~Measure() = default;

    /// As in --weight and in JSON.
    virtual QString key() const = 0;
    /// Docs give what it needs only in their listings.
    virtual bool needsText() const { return false; }
    /// Empty for a file of the project whose weight is not known.
    virtual std::optional<qint64> weigh(const File &file, Language language) const = 0;
    virtual bool follows(const Include & /*include*/, Language /*language*/) const { return true; }
    /// The parts that standard headers bring in; null if they bring in nothing.
    virtual const StandardTable *tableOf(const IncludeGraph & /*graph*/,
                                         Language /*language*/) const
    {
        return nullptr;
    }
    /// Null unless a compiler has found its weights.
    virtual const Measurement *measurementOf(const IncludeGraph & /*graph*/) const
    {
        return nullptr;
    }
    /// Whether a file's own weight is a part of what it pulls in.
    virtual bool countsOwnWeight() const { return false; }

    /// "Count lines".
    virtual QString choiceText() const = 0;
    /// "1.2 million".
    virtual QString numberText(qint64 amount) const = 0;
    /// A sentence with %1 for the total.
    virtual QString totalText(int roots) const = 0;
    /// "Lines read".
    virtual QString quantityText() const = 0;
    /// A sentence on a few headers whose weight is not known, and the cause if most are such.
    virtual QString someUnknownText(int /*headers*/) const { return {}; }
    virtual QString mostUnknownText() const { return {}; }

    /// For at least half of the project's headers, or for all that a compiler read.
    bool isKnownIn(const IncludeGraph &graph) const;
};

const Measure *filesMeasure();
const Measure *linesMeasure();

/// The default is the first that is known.
inline std::vector<const Measure *> allMeasures()
{
    return {linesMeasure(), filesMeasure()};
}

const Measure *defaultMeasure(const IncludeGraph &graph);

} // namespace incmap
