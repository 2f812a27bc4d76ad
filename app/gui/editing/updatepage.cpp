#include "gui/editing/updatepage.h"

#include "base/limits.h"
#include "base/tr.h"
#include "gui/editing/dialogs.h"
#include "publish/pageupdate.h"
#include "report/phrase.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QStatusTipEvent>
#include <QSvgRenderer>

namespace incmap {
namespace {

QByteArray rasterised(QByteArray svg, QSize size, const QByteArray &format)
{
    if (qint64(size.width()) * size.height() > limits::imagePixels)
        return {};
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    // Qt draws nothing that lies in a link.
    QSvgRenderer(svg.replace("<a ", "<g ").replace("</a>", "</g>")).render(&painter);
    painter.end();
    QBuffer bitmap;
    return image.save(&bitmap, format.constData()) ? bitmap.data() : QByteArray();
}

void confirmAndWrite(Editor &editor, const Result<std::vector<FileWrite>> &writes)
{
    const auto tell = [&editor](const QString &text, const QString &detail,
                                QMessageBox::Icon icon) {
        askChoice(&editor, text, printable(detail),
                  {{"close", Tr::tr("Close"), QMessageBox::RejectRole}}, icon);
    };
    const QString failed = Tr::tr("The page could not be updated.");
    if (!writes) {
        tell(failed, writes.error().text(), QMessageBox::Warning);
        return;
    }
    QStringList names;
    for (const FileWrite &write : *writes)
        names << printable(baseName(write.path));
    if (!names.isEmpty()
        && askChoice(&editor, Tr::tr("To show this map in its page, these files will change:"),
                     names.join(u'\n'), {{"update", Tr::tr("Update the Page")}, cancelChoice()},
                     QMessageBox::Question)
               != "update")
        return;
    if (const std::optional<SaveFailure> failure = saveFiles(*writes)) {
        tell(failed,
             failure->problem.text()
                 + (failure->leftChanged.isEmpty()
                        ? QString()
                        : u' '
                              + Tr::tr("These files did change: %1")
                                    .arg(failure->leftChanged.join(u' '))),
             QMessageBox::Warning);
        return;
    }
    editor.canvas()->loadPicture();
    QStatusTipEvent done(Tr::tr("The page shows this map now."));
    QCoreApplication::sendEvent(editor.window(), &done);
}

} // namespace

bool canUpdatePage(const Editor &editor)
{
    const EditSession &session = *editor.session();
    return !session.isModified() && !session.origin().path.isEmpty() && session.map().boxCount() > 0
           && editor.canvas()->analysis();
}

void updatePage(Editor &editor)
{
    const GraphLayout &shown = editor.canvas()->graphLayout();
    auto *job = new Job(&editor);
    job->start([drawn = DrawnMap{editor.session()->map(), shown.graph(), shown.placement.curves},
                path = editor.session()->origin().path](
                   Progress &) { return writesThatUpdatePage(drawn, path, rasterised); },
               [&editor, job](const Result<std::vector<FileWrite>> &writes) {
                   confirmAndWrite(editor, writes);
                   job->deleteLater();
               });
}

} // namespace incmap
