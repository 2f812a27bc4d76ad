#pragma once

#include "diff/releasediff.h"

/// The sentences that the window and the reports share. All of it is plain text.
namespace incmap {

/// "(unnamed)" for a null name.
QString displayName(const QString &name);
/// Adds "(likely)" to what is not certain.
QString qualified(const QString &text, bool certain);
/// "Before" or "After".
QString sideName(Side side);
QString kindText(GraphKind kind);
/// Where a graph's includes came from: "includes read from the picture".
QString evidenceText(const Graph &graph);
/// Why counts over a graph are not exact; empty if they are.
QString inexactText(const Graph &graph);
QString statusText(MapChange::Status status);
QString rewiringText(const MapChange::Rewiring &rewiring);

struct Verdict
{
    /// In lower case, with no full stop: "ScatterNdLayer.hpp added".
    QString headline;
    QString detail;
    bool startsWithName = false;

    /// The headline as a sentence.
    QString sentence() const;
};

Verdict verdictOf(const MapChange &change);
Verdict verdictOf(const ReleaseDiff &diff);

/// The changed includes of one file.
struct FileCause
{
    QString name;
    int graphs = 0;
    BothSides<std::vector<const IncludeChange *>> changes;
};

/// Widest effect first. Points into `diff`.
std::vector<FileCause> causesByFile(const ReleaseDiff &diff);

/// Replaces what a terminal would act on, or what would reorder the line, with an escape.
QString printable(const QString &text);

} // namespace incmap
