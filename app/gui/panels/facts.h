#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rows.h"

namespace incmap {

/// What a panel has to say, from the top down. Row::item indexes `spotlights`.
struct Facts
{
    std::vector<Row> rows;
    std::vector<Spotlight> spotlights;

    void addTitle(const QString &title, const QString &note);
    void addHeading(const QString &text, Row::Tone tone = Row::Tone::Plain);
    /// Nothing for an empty text.
    void addParagraph(const QString &text, Row::Tone tone = Row::Tone::Muted);
    /// One card or two: a figure, its caption, and so on.
    void addFigures(const QStringList &figuresAndCaptions);
    /// Those past the first few wait behind a row that counts them.
    void addList(std::vector<Row> list, std::size_t mostShown = 8);
    /// Makes a click on the row light something up.
    Row lighting(Row row, Spotlight spotlight);
};

/// A link to a box, with the last part of its folder. Its key puts outside and unnamed headers
/// last.
Row linkToNode(const AnalyzedGraph &analyzed, int node);
/// A link to a file, which selects its box if the graph on show has one.
Row linkToFile(const NavigationState &state, const FileRef &file);
/// The include between two files, on the latest side that has it; null if none does.
const Include *includeBetween(const OpenedRelease &opened, const FileRef &from, const FileRef &to);
/// "#if defined(X)"; empty for no include, and for one with no condition.
QString conditionText(const Include *include);

/// "Includes (73)".
QString counted(const QString &heading, std::size_t count);

} // namespace incmap
