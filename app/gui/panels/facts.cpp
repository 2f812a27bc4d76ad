#include "gui/panels/facts.h"

#include "base/tr.h"
#include "report/graphwords.h"

namespace incmap {
namespace {

QString lastFolderOf(const QString &path)
{
    return printable(baseName(directoryOf(path)));
}

} // namespace

void Facts::addTitle(const QString &title, const QString &note)
{
    rows.push_back({.cells = {printable(title)},
                    .style = Row::Style::Title,
                    .tooltip = {title, note},
                    .note = printable(note)});
}

void Facts::addHeading(const QString &text, Row::Tone tone)
{
    rows.push_back({.cells = {text}, .style = Row::Style::Heading, .tone = tone});
}

void Facts::addParagraph(const QString &text, Row::Tone tone)
{
    constexpr qsizetype longest = 800;
    if (!text.isEmpty())
        rows.push_back({.cells = {printable(text.left(longest))},
                        .style = Row::Style::Paragraph,
                        .tone = tone});
}

void Facts::addFigures(const QStringList &figuresAndCaptions)
{
    rows.push_back({.cells = figuresAndCaptions, .style = Row::Style::Figures});
}

void Facts::addList(std::vector<Row> list, std::size_t mostShown)
{
    // "1 more" would take the room of the row that it hides.
    const bool folds = list.size() > mostShown + 1;
    const auto fold = int(rows.size());
    for (std::size_t i = 0; i < list.size(); ++i) {
        list[i].fold = folds && i >= mostShown ? fold : -1;
        rows.push_back(std::move(list[i]));
    }
    if (folds)
        rows.push_back({.cells = {Tr::tr("%1 more").arg(list.size() - mostShown)},
                        .style = Row::Style::More,
                        .tone = Row::Tone::Muted,
                        .fold = fold});
}

Row Facts::lighting(Row row, Spotlight spotlight)
{
    row.item = int(spotlights.size());
    spotlights.push_back(std::move(spotlight));
    return row;
}

Row linkToNode(const AnalyzedGraph &analyzed, int node)
{
    const Node &box = analyzed.graph().nodes[node];
    const QString label =
        box.name.isEmpty() ? Tr::tr("An unnamed header") : labelOf(analyzed.marked, node);
    return {.cells = {label, box.hasFile() ? lastFolderOf(box.name) : QString()},
            .tone = Row::Tone::Link,
            .node = node,
            .tooltip = descriptionOf(analyzed.marked, node),
            .keys = {int(!box.hasFile()) + int(box.name.isEmpty())}};
}

Row linkToFile(const NavigationState &state, const FileRef &file)
{
    const Release &release = state.opened->release(file.side);
    if (const int node = state.analyzed ? state.analyzed->nodeOf(file) : -1; node >= 0)
        return linkToNode(*state.analyzed, node);
    const File &known = release.graph.files[file.file];
    if (known.isOutside())
        return {.cells = {printable(displayName(known.path))}, .keys = {1}};
    const int index = state.opened->project ? state.opened->project->indexOf(file) : -1;
    const QString path = known.placed(known.path);
    return {.cells = {printable(index < 0 ? displayName(baseName(path))
                                          : state.opened->project->labels[index]),
                      lastFolderOf(path)},
            .tone = Row::Tone::Link,
            .file = file,
            .tooltip = {path}};
}

QString counted(const QString &heading, std::size_t count)
{
    return QStringLiteral("%1 (%2)").arg(heading, QString::number(count));
}

const Include *includeBetween(const OpenedRelease &opened, const FileRef &from, const FileRef &to)
{
    if (!from.exists() || !to.exists())
        return nullptr;
    if (!opened.diff)
        return opened.release(After).graph.find(from.file, to.file);
    for (const Side side : {After, Before}) {
        const FileId includer = opened.diff->bothOf(from)[side];
        if (const Include *include =
                includer == noFile
                    ? nullptr
                    : opened.release(side).graph.find(includer, opened.diff->bothOf(to)[side]))
            return include;
    }
    return nullptr;
}

QString conditionText(const Include *include)
{
    return include && include->isConditional()
               ? QLatin1String("#if ") + printable(include->condition)
               : QString();
}

} // namespace incmap
