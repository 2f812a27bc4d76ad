#include "gui/reader/outsideeditor.h"

#include "base/tr.h"
#include "graph/includegraph.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QProcess>
#include <QUrl>

namespace incmap {

Result<void> openInEditor(const QString &path, int line, const QString &command)
{
    const QFileInfo file(path);
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty()) {
        // The desktop goes by the name and the mode, and might run anything else.
        if (isCodeFile(path.toStdString()) && !file.isExecutable()
            && QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            return {};
        return failure(
            path, 0, Tr::tr("no editor is known for this file; run the command Choose the Editor"));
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
