#include "report/tables.h"

#include "report/words.h"

namespace incmap {

QString codeSpan(const QString &text)
{
    const QString safe = printable(text);
    QString fence = QStringLiteral("`");
    while (safe.contains(fence))
        fence += fence;
    return fence.size() == 1 ? fence + safe + fence : fence + u' ' + safe + u' ' + fence;
}

QString textTable(const TableRows &rows, int figures)
{
    std::vector<qsizetype> widths(figures);
    for (const QStringList &row : rows) {
        for (int column = 0; column < figures; ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList &row : rows) {
        for (int column = 0; column < row.size(); ++column)
            text += QLatin1String("  ")
                    + row[column].rightJustified(column < figures ? widths[column] : 0);
        text += u'\n';
    }
    return text;
}

QString markdownTable(const TableRows &rows, int figures)
{
    QString text;
    for (QStringList row : rows) {
        // A bar ends a cell even inside a code span.
        row.replaceInStrings(QStringLiteral("\\|"), QStringLiteral("\\\\|"))
            .replaceInStrings(QStringLiteral("|"), QStringLiteral("\\|"));
        const bool isHeading = text.isEmpty();
        text += QLatin1String("| ") + row.join(QLatin1String(" | ")) + QLatin1String(" |\n");
        if (isHeading)
            text += QStringLiteral("|--:").repeated(figures)
                    + QStringLiteral("|---").repeated(row.size() - figures) + QLatin1String("|\n");
    }
    return text;
}

QString csvText(const QString &text)
{
    QString cell = printable(text);
    if (const QString start = cell.trimmed().left(1);
        !start.isEmpty() && QStringView(u"=+-@").contains(start))
        cell.prepend(u'\'');
    const bool needsQuotes = cell.contains(u',') || cell.contains(u'"') || cell.contains(u';');
    return needsQuotes ? u'"' + cell.replace(u'"', QLatin1String("\"\"")) + u'"' : cell;
}

QString csvTable(const TableRows &rows)
{
    QString text;
    for (const QStringList &row : rows)
        text += row.join(u',') + u'\n';
    return text;
}

} // namespace incmap
