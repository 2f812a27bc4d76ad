#pragma once

#include "release/releasediff.h"

/// The sentences that the window and the reports share. All of it is plain text.
namespace incmap {

/// "(unnamed)" for a null name.
QString displayName(const QString &name);
/// Adds "(likely)" to what is not certain.
QString qualified(const QString &text, bool certain);
/// "Before" or "After".
QString sideName(Side side);
/// For an include that is active only on `side`: "zlib.h (switched off)".
QString switchedText(Side side, const QString &name);
QString kindText(GraphKind kind);
/// Where a graph's includes came from: "includes read from the picture".
QString evidenceText(const FileGraph &graph);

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
/// A part of its detail; empty if both sides were read whole.
QString unreadText(const ReleaseDiff &diff);

/// Replaces with an escape what a terminal would act on, what would reorder the line, and what XML
/// cannot hold.
QString printable(const QString &text);

} // namespace incmap
