#include "gui/documents/sourcepage.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/tr.h"
#include "report/words.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QProcess>
#include <QUrl>

namespace incmap {

namespace {

/// As in Doxygen's listings.
QString anchorOfLine(int line)
{
    return line > 0 ? QStringLiteral("l%1").arg(line, 5, 10, QLatin1Char('0')) : QString();
}

QString coloured(const QString &markup, const QColor &colour)
{
    return QStringLiteral("<span style=\"color: %1\">%2</span>").arg(colour.name(), markup);
}

class SourceMarkup
{
public:
    SourceMarkup(const Release &release, FileId file, const Theme &theme)
        : m_release(release)
        , m_file(release.graph.files[file])
        , m_theme(theme)
        , m_toRoot(QStringLiteral("../").repeated(m_file.path.count(u'/')))
    {
        for (const Include &include : m_file.includes)
            m_bySpelling.insert(include.spelling, &include);
    }

    QString line(QString text) const
    {
        constexpr qsizetype longest = 2000;
        text = printable(text.left(longest).replace(u'\t', QLatin1String("    ")))
               + QLatin1String(text.size() > longest ? "..." : "");
        static const QRegularExpression directive(QStringLiteral(
            R"(^\s*(?:/\*.*?\*/\s*)*+(?:#|%:|export\s)?\s*(?:include|include_next|import)\s*["<]([^">]+))"));
        static const QRegularExpression comment(
            QStringLiteral(R"(^\s*(?://|/\*(?!.*\*/\s*\S)|\*(?:\s|/|$)))"));
        const QRegularExpressionMatch match = directive.match(text);
        const Include *include = match.hasMatch() ? m_bySpelling.value(match.captured(1)) : nullptr;
        if (!include || !m_release.graph.files[include->to].isProject())
            return comment.match(text).hasMatch() ? coloured(text.toHtmlEscaped(), m_theme.muted)
                                                  : text.toHtmlEscaped();
        const QString target =
            m_toRoot
            + QString::fromLatin1(
                bytesOf(m_release.sources.paths[include->to]).toPercentEncoding("/"));
        return QStringLiteral("%1<a href=\"./%2\">%3</a>%4")
                   .arg(text.left(match.capturedStart(1)).toHtmlEscaped(), target,
                        match.captured(1).toHtmlEscaped(),
                        text.mid(match.capturedEnd(1)).toHtmlEscaped())
               + (include->certain ? QString()
                                   : coloured(qualified({}, false).toHtmlEscaped(), m_theme.muted));
    }

private:
    const Release &m_release;
    const File &m_file;
    const Theme &m_theme;
    QString m_toRoot;
    QHash<QString, const Include *> m_bySpelling;
};

} // namespace

PageLink linkToSource(const Release &release, FileId file, int line)
{
    return {release.input.source, release.sources.paths[file], anchorOfLine(line)};
}

FileId sourceFileAt(const Release &release, const PageLink &link)
{
    const std::vector<std::string> &paths = release.sources.paths;
    const auto found = std::ranges::lower_bound(paths, link.path);
    return link.source == release.input.source && found != paths.end() && *found == link.path
               ? FileId(found - paths.begin())
               : noFile;
}

int lineOf(const PageLink &link)
{
    return link.anchor.startsWith(u'l') ? link.anchor.mid(1).toInt() : 0;
}

std::optional<PageLink> lineOfInclude(const OpenedRelease &opened, const FileRef &from,
                                      const FileRef &to, bool mayRead)
{
    for (const Side side : {After, Before}) {
        const auto idOf = [&](const FileRef &file) {
            return !file.exists()  ? noFile
                   : opened.diff   ? opened.diff->bothOf(file)[side]
                   : side == After ? file.file
                                   : noFile;
        };
        if (idOf(from) == noFile || idOf(to) == noFile)
            continue;
        const Release &release = opened.release(side);
        const Include *include = release.graph.find(idOf(from), idOf(to));
        File listed;
        if (include && include->line == 0 && mayRead && !release.input.isSources()) {
            listed = release.graph.files[idOf(from)];
            if (release.docs.addSourceLines(idOf(from), listed))
                include = &*std::ranges::find(listed.includes, idOf(to), &Include::to);
        }
        if (!include || include->line == 0)
            continue;
        if (release.input.isSources())
            return linkToSource(release, idOf(from), include->line);
        if (const std::string &listing = release.catalog().file(idOf(from)).listing;
            !listing.empty())
            return PageLink{release.input.source, listing, anchorOfLine(include->line)};
    }
    return std::nullopt;
}

std::optional<PageLink> lineOfIncludeInHand(const NavigationState &state,
                                            const std::vector<int> &litEdges)
{
    const OpenedRelease &opened = *state.opened;
    if (!opened.hasSources())
        return std::nullopt;
    if (state.analyzed) {
        if (litEdges.size() != 1)
            return std::nullopt;
        const FileGraph &graph = state.analyzed->graph();
        const Edge &edge = graph.edges[litEdges.front()];
        return lineOfInclude(opened, state.analyzed->fileOf(graph.includer(edge)),
                             fileOrHeaderOf(state, graph.included(edge)));
    }
    const AnalyzedProject &project = *opened.project;
    const auto fileOfItem = [&](const QString &path) {
        const int item = path.isEmpty() ? -1 : project.tree.find(path);
        return item >= 0 && project.tree[item].isFile() ? project.fileRefOf(project.tree[item].file)
                                                        : FileRef();
    };
    if (litEdges.size() != 1)
        return lineOfInclude(opened, fileOfItem(state.project.selection.from),
                             fileOfItem(state.project.selection.to));
    const MarkedProject::Include &include = project.marked.includes[litEdges.front()];
    return lineOfInclude(opened, project.fileRefOf(include.from), project.fileRefOf(include.to));
}

Result<QStringList> sourceAsMarkup(const Release &release, FileId file, int marked,
                                   const Theme &theme)
{
    constexpr qsizetype linesOfPart = 1000;
    const Result<TextFile> text = release.input.source->readText(release.sources.paths[file]);
    if (!text)
        return failure(text.error());
    if (text->text.size() > limits::pageBytes)
        return tooLarge(release.input.source->describe(release.sources.paths[file]),
                        limits::pageBytes);

    const SourceMarkup markup(release, file, theme);
    const qsizetype digits = QString::number(release.graph.files[file].lines).size();
    QStringList parts;
    int number = 0;
    for (std::string_view rest = text->view(); !rest.empty() || number == 0; ++number) {
        if (number % linesOfPart == 0)
            parts.emplace_back();
        const QString style =
            number + 1 == marked
                ? QStringLiteral("; background-color: %1").arg(theme.foundFill.name())
                : QString();
        parts.last() +=
            QStringLiteral(
                "<pre style=\"margin: 0; white-space: pre%1\"><a name=\"%2\">%3</a>  %4</pre>")
                .arg(style, anchorOfLine(number + 1),
                     coloured(QString::number(number + 1).rightJustified(digits), theme.muted),
                     markup.line(fromUtf8(text->toUtf8(takeLine(rest)))));
    }
    return parts;
}

Result<void> openInEditor(const QString &path, int line, const QString &command)
{
    const QFileInfo file(path);
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty()) {
        // The desktop goes by the name and the mode, and might run anything else.
        if (isCodeFile(path.toStdString()) && !file.isExecutable()
            && QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            return {};
        return failure(path, 0,
                       Tr::tr("no editor is known for this file; choose one in the Go menu"));
    }
    if (!command.contains(u"%f"))
        words << QStringLiteral("%f");
    // The name goes in last, and into one word, so that nothing in it has a meaning.
    for (QString &word : words)
        word.replace(QLatin1String("%l"), QString::number(std::max(1, line)))
            .replace(QLatin1String("%f"), file.absoluteFilePath());
    if (!QProcess::startDetached(words.first(), words.mid(1)))
        return failure(words.first(), 0, Tr::tr("this editor could not be started"));
    return {};
}

} // namespace incmap
