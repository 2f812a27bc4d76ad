#include "gui/publish/htmlreport.h"

#include "base/tr.h"
#include "edit/save.h"
#include "gui/project/overviewdiagram.h"
#include "gui/project/projectlegend.h"
#include "gui/publish/websvg.h"
#include "report/declarationwords.h"
#include "report/projectwords.h"
#include "report/reports.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

namespace incmap {
namespace {

QString bundledText(const char *name)
{
    QFile file(QLatin1String(":/report/") + QLatin1String(name));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString hrefOfItem(const FolderTree &tree, int item)
{
    return item <= FolderTree::root
               ? QString()
               : QLatin1String("#/")
                     + QString::fromLatin1(QUrl::toPercentEncoding(tree.shortPathOf(item), "/"));
}

QString hrefOfRow(const OpenedRelease &opened, const Row &row)
{
    const AnalyzedProject &project = *opened.project;
    if (const int file = row.file.exists() ? project.indexOf(row.file) : -1; file >= 0)
        return hrefOfItem(project.tree, project.tree.itemOfFile(file));
    const QString path = !row.link         ? QString()
                         : row.link->graph ? row.link->graph->path
                                           : row.link->selection.from;
    return path.isEmpty() ? QString() : hrefOfItem(project.tree, project.tree.find(path));
}

/// Each is the item or the name of a header, its mark, and whether it is certain.
std::vector<QJsonArray> includesByFile(const OpenedRelease &opened)
{
    const AnalyzedProject &project = *opened.project;
    std::vector<QJsonArray> includes(project.marked.files.size());
    for (const MarkedProject::Include &include : project.marked.includes)
        includes[include.from] << QJsonArray{project.tree.itemOfFile(include.to), int(include.mark),
                                             include.certain};
    for (int index = 0; index < std::ssize(includes); ++index) {
        const FileRef file = project.fileRefOf(index);
        if (opened.diff) {
            for (const ComparedInclude &include :
                 compareIncludesOf(*opened.diff, file.side, file.file)) {
                if (include.isOutside)
                    includes[index] << QJsonArray{
                        printable(include.name),
                        int(isChange(include.fate) ? markOfOnly(include.side) : Mark::None),
                        include.fate != Fate::LikelyChanged};
            }
            continue;
        }
        for (const Include &include : opened.file(file).includes) {
            if (const File &header = opened.file({After, include.to});
                !header.isProject() && !header.path.isEmpty())
                includes[index] << QJsonArray{printable(header.path), 0, include.certain};
        }
    }
    return includes;
}

/// What report.js needs; its types are described there.
QString dataOf(const Shown &here, const PageAddresses &addresses)
{
    const OpenedRelease &opened = *here.opened;
    const AnalyzedProject &project = *opened.project;
    const std::vector<QJsonArray> includes = includesByFile(opened);
    std::map<int, QJsonArray> declarations;
    for (const DeclarationChange &change : here.declarations
                                               ? std::span(here.declarations->all)
                                               : std::span<const DeclarationChange>()) {
        const auto textOn = [&change](Side side) {
            return change.sides[side] ? printable(textOf(*change.sides[side])) : QString();
        };
        if (change.file.exists())
            declarations[project.indexOf(change.file)] << QJsonArray{
                printable(change.latest().name), changeText(change), textOn(Before), textOn(After)};
    }
    QJsonArray items;
    for (int index = FolderTree::root; index < project.tree.size(); ++index) {
        const FolderTree::Item &item = project.tree[index];
        QJsonObject entry{{QStringLiteral("path"), project.tree.shortPathOf(index)},
                          {QStringLiteral("label"), printable(pathOfItem(project.tree, index))},
                          {QStringLiteral("parent"), item.parent},
                          {QStringLiteral("mark"), int(item.mark())},
                          {QStringLiteral("note"), printable(changesOfItemText(project, index))}};
        if (item.isFile()) {
            const FileRef file = project.fileRefOf(item.file);
            entry.insert(u"includes", includes[item.file]);
            entry.insert(u"page", addressOfFile(opened, file, addresses));
            entry.insert(u"declarations", declarations[item.file]);
            entry.insert(u"partial", !opened.file(file).isComplete());
        }
        items << entry;
    }
    const QJsonObject words{
        {QStringLiteral("includes"), Tr::tr("Includes")},
        {QStringLiteral("includedBy"), Tr::tr("Included by")},
        {QStringLiteral("declarations"), Tr::tr("Declarations")},
        {QStringLiteral("likely"), Tr::tr("likely")},
        {QStringLiteral("page"), Tr::tr("Open its page")},
        {QStringLiteral("back"), Tr::tr("Back to the report")},
        {QStringLiteral("partial"), Tr::tr("It may include more than is known.")},
        {QStringLiteral("nothing"), Tr::tr("Nothing here has this name.")}};
    // Nothing in it can then end its element.
    return QString::fromUtf8(QJsonDocument(QJsonObject{{QStringLiteral("items"), items},
                                                       {QStringLiteral("words"), words}})
                                 .toJson(QJsonDocument::Compact))
        .replace(u'<', QLatin1String("\\u003c"));
}

/// The page is for others, so it does not tell where the releases lie on this machine.
QString withoutLocalFolders(QString html, const OpenedRelease &opened)
{
    const auto rootOf = [&opened](Side side) {
        return QDir::cleanPath(
            opened.release(opened.diff ? side : After).input.source->describe({}));
    };
    QStringList folders;
    for (const Side side : {Before, After}) {
        QString folder = directoryOf(rootOf(side));
        if (rootOf(Before) != rootOf(After) && baseName(rootOf(Before)) == baseName(rootOf(After)))
            folder = directoryOf(folder);
        if (folder.size() > 1 && QDir::isAbsolutePath(folder))
            folders << QRegularExpression::escape(folder.toHtmlEscaped() + u'/');
    }
    std::ranges::sort(folders, std::greater(), &QString::size);
    return html.remove(
        QRegularExpression(QStringLiteral(R"((?<![\w./#-])(?:%1))").arg(folders.join(u'|'))));
}

QString styleOfReport()
{
    QString colours;
    for (const auto &[name, colour] : {std::pair("canvas", &Theme::canvas),
                                       {"panel", &Theme::panel},
                                       {"line", &Theme::line},
                                       {"text", &Theme::text},
                                       {"muted", &Theme::muted},
                                       {"added", &Theme::accent},
                                       {"removed", &Theme::removed},
                                       {"edited", &Theme::edited},
                                       {"danger", &Theme::danger}})
        colours += QStringLiteral("--%1:light-dark(%2,%3);")
                       .arg(QLatin1String(name), (Theme::light().*colour).name(),
                            (Theme::dark().*colour).name());
    return QStringLiteral(":root{%1}\n%2").arg(colours, bundledText("report.css"));
}

} // namespace

Result<QByteArray> htmlReportOf(const Shown &here, const PageAddresses &addresses,
                                Progress &progress)
{
    const OpenedRelease &opened = *here.opened;
    if (!opened.hasSummary())
        return failure({}, 0,
                       Tr::tr("an HTML report takes a whole release; export one graph as .svg"));
    Shown whole = wholeOf(here.opened);
    whole.declarations = here.declarations;
    // With no request, a report has no buttons.
    whole.place.request.reset();
    const ProjectLayoutPtr layout = arrangeProject(whole, {1040, 860}, nullptr, progress);
    const ProjectEmphasis emphasis{.declaring = boxesWithNewDeclarations(*layout, whole)};
    std::vector<BoxLink> links = linksOfOverview(opened, *layout, addresses);
    for (std::size_t box = 0; box < links.size(); ++box)
        links[box].href = hrefOfItem(layout->tree(), layout->overview.boxes[box].item);
    const WebPicture overview =
        webSvgOf(diagramOf(*layout, {}), stylingOf(*layout, emphasis), links,
                 legendOf(*layout).withDeclarations(!emphasis.declaring.isEmpty()), true);
    const QString script = bundledText("report.js");
    const auto plain = [](const QString &text) { return printable(text).toHtmlEscaped(); };
    return QStringLiteral(R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-%1'">
<link rel="icon" href="data:,">
<title>%2</title>
<style>%3</style>
</head>
<body>
<header><h1>%2</h1>
<input id="search" type="search" placeholder="%4" aria-label="%4" hidden>
<button id="theme" type="button" title="%5" aria-label="%5" hidden>◐</button></header>
<main>
<figure>%6</figure>
<section id="report">%7</section>
<section id="item" tabindex="-1" hidden></section>
</main>
<script id="data" type="application/json">%8</script>
<script>%9</script>
</body>
</html>
)")
        .arg(QString::fromLatin1(
                 QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64()),
             withoutLocalFolders(plain(opened.title()), opened), styleOfReport(),
             plain(Tr::tr("Find a file or folder")), plain(Tr::tr("Light or dark")),
             overview.markup,
             withoutLocalFolders(asHtml(opened.diff ? changesOf(whole) : detailsOf(whole),
                                        std::bind_front(hrefOfRow, std::cref(opened))),
                                 opened),
             dataOf(whole, addresses), script)
        .toUtf8();
}

Result<void> saveHtmlReport(const Shown &here, const QString &path, Progress &progress)
{
    const auto onTheWeb = [](const Release &release, const std::string &page) {
        return release.input.source->isRemote() ? addressWhereItLies(release, page) : QString();
    };
    const Result<QByteArray> html = htmlReportOf(here, onTheWeb, progress);
    if (!html || progress.isCancelled())
        return html ? cancellation() : failure(path, 0, html.error().message);
    if (const std::optional<SaveFailure> failed = saveFile({path, *html}))
        return failure(failed->problem);
    return {};
}

bool isHtmlName(const QString &path)
{
    return hasExtension(path, {"html", "htm"});
}

} // namespace incmap
