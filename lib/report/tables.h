#pragma once

#include <QStringList>

#include <vector>

namespace incmap {

/// Tables and quoting, in which text from a file stays text.

/// A code span, inside which Markdown and HTML are inert.
QString codeSpan(const QString &text);

using TableRows = std::vector<QStringList>;
/// The first row has the headings. The first `figures` columns are aligned to the right.
QString textTable(const TableRows &rows, int figures);
/// Its cells must be Markdown already.
QString markdownTable(const TableRows &rows, int figures);
/// A text that a spreadsheet would take for a formula gets an apostrophe before it.
QString csvText(const QString &text);
/// Its cells are figures, or come from csvText().
QString csvTable(const TableRows &rows);

} // namespace incmap
