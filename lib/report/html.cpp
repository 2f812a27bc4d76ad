#include "report/report.h"

namespace incmap {
namespace {

QString element(const char *name, const QString &className, const QString &content)
{
    return content.isEmpty()
               ? QString()
               : QStringLiteral("<%1%2>%3</%1>")
                     .arg(QLatin1String(name),
                          className.isEmpty() ? QString()
                                              : QStringLiteral(" class=\"%1\"").arg(className),
                          content);
}

QString classOfTone(Row::Tone tone)
{
    return QLatin1String(
        std::array{"", "muted", "", "added", "removed", "edited", "danger"}[std::size_t(tone)]);
}

QString htmlOfLine(const Row &row, const QString &href)
{
    QString text = inHtml(row.cells[0]);
    if (text.isEmpty())
        return {};
    if (!href.isEmpty())
        text = QStringLiteral("<a href=\"%1\">%2</a>").arg(href.toHtmlEscaped(), text);
    QStringList asides = eachOf(row.cells.mid(1), inHtml);
    asides.removeAll(QString());
    return element("div",
                   QLatin1String(row.indent > 0 ? "row inner " : "row ") + classOfTone(row.tone),
                   text + element("span", QStringLiteral("aside"), asides.join(u' '))
                       + element("div", QStringLiteral("note"), inHtml(row.note))
                       + eachOf(row.details, [](const QString &detail) {
                             return element("div", QStringLiteral("note detail"), inHtml(detail));
                         }).join(QString()));
}

QString htmlOfFigures(const Row &row)
{
    QString cards;
    for (qsizetype i = 0; i + 1 < row.cells.size(); i += 2)
        cards += element("div", {},
                         element("b", {}, printable(inShort(row.cells[i])).toHtmlEscaped())
                             + printable(inShort(row.cells[i + 1])).toHtmlEscaped());
    return element("div", QStringLiteral("figures"), cards);
}

} // namespace

QString asHtml(const Report &report, const std::function<QString(const Row &)> &hrefOf)
{
    using Style = Row::Style;
    QString html;
    QString folded;
    for (const Row &row : report.rows) {
        QString &into = row.isFolded ? folded : html;
        if (row.style == Style::More && !folded.isEmpty())
            html +=
                element("details", {},
                        element("summary", {}, inHtml(row.cells[0])) + std::exchange(folded, {}));
        else if (row.style == Style::Heading)
            into += element("h2", classOfTone(row.tone), inHtml(row.cells[0]));
        else if (row.style == Style::Paragraph || row.style == Style::Note)
            into += element("p",
                            classOfTone(row.tone)
                                + QLatin1String(row.style == Style::Note ? " apart" : ""),
                            inHtml(row.cells[0]));
        else if (row.style == Style::Figures)
            into += htmlOfFigures(row);
        else if (row.style == Style::Line || row.style == Style::Step
                 || row.style == Style::Columns)
            into += htmlOfLine(row, hrefOf(row));
        into += u'\n';
    }
    return html;
}

} // namespace incmap
