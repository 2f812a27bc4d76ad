#include "gui/editing/saving.h"

#include "base/tr.h"
#include "gui/documents/settings.h"
#include "gui/editing/dialogs.h"

#include <QDir>
#include <QFileDialog>

namespace incmap {
namespace {

void mentionDoxygenOnce(const EditableMap &map, QWidget *parent)
{
    Settings settings;
    if (settings.wasToldOfOverwriting()
        || !isReadBackByDoxygen(map.file(), map.map(), map.topology().kind))
        return;
    settings.setToldOfOverwriting();
    askChoice(parent, Tr::tr("Saved. Doxygen overwrites a map when its graph changes."),
              Tr::tr("As long as the graph stays the same, Doxygen keeps your edits. Keep a copy "
                     "of any that must last."),
              {{"ok", Tr::tr("OK")}}, QMessageBox::Information);
}

QByteArray askAfter(const SaveFailure &failed, QWidget *parent)
{
    const Choice saveAs{"saveAs", Tr::tr("Save As…")};
    const QString name = QFileInfo(failed.problem.file).fileName();
    const QString safe = Tr::tr("The file is as it was, and your edits are still here.");
    switch (failed.kind) {
    case SaveFailure::Kind::ChangedElsewhere:
        return askChoice(parent,
                         Tr::tr("%1 was changed by someone else while you edited it.").arg(name),
                         Tr::tr("Save yours under another name, or replace the file and keep the "
                                "other version beside it with the ending .orig."),
                         {saveAs, {"replace", Tr::tr("Replace, Keep a Copy")}, cancelChoice()});
    case SaveFailure::Kind::ReadOnly:
        return askChoice(parent, Tr::tr("%1 is read-only.").arg(name), safe,
                         {saveAs, cancelChoice()});
    case SaveFailure::Kind::WriteFailed:
        break;
    }
    return askChoice(parent, name + u' ' + failed.problem.message, safe,
                     {{"retry", Tr::tr("Try Again")}, saveAs, cancelChoice()});
}

QString askForPath(const EditOrigin &origin, QWidget *parent)
{
    const QDir folder = origin.image.isEmpty() ? QDir() : QFileInfo(origin.image).dir();
    return QFileDialog::getSaveFileName(parent, Tr::tr("Save Map As"),
                                        origin.path.isEmpty() ? folder.filePath(origin.fileName())
                                                              : origin.path,
                                        Tr::tr("Maps (*.map *.map.gz);;All files (*)"));
}

bool saveUntilDone(EditSession &session, QString path, QWidget *parent)
{
    while (!path.isEmpty()) {
        std::optional<SaveFailure> failed = session.saveTo(path);
        QByteArray choice = failed ? askAfter(*failed, parent) : QByteArray();
        if (choice == "replace") {
            const Result<QString> copy = keepCopyOf(path);
            failed = copy ? session.saveTo(path, true)
                          : SaveFailure{SaveFailure::Kind::WriteFailed, copy.error()};
            choice = failed ? askAfter(*failed, parent) : QByteArray();
        }
        if (!failed) {
            mentionDoxygenOnce(session.map(), parent);
            return true;
        }
        if (choice != "retry")
            path = choice == "saveAs" ? askForPath(session.origin(), parent) : QString();
    }
    return false;
}

} // namespace

bool saveSession(EditSession &session, QWidget *parent)
{
    const QString &path = session.origin().path;
    if (path.isEmpty())
        return saveSessionAs(session, parent);
    return (!session.isModified() && QFileInfo::exists(path))
           || saveUntilDone(session, path, parent);
}

bool saveSessionAs(EditSession &session, QWidget *parent)
{
    return saveUntilDone(session, askForPath(session.origin(), parent), parent);
}

bool mayEndSession(EditSession &session, QWidget *parent)
{
    if (!session.isModified())
        return true;
    const QByteArray choice =
        askChoice(parent, Tr::tr("Save your edits to %1?").arg(session.origin().fileName()),
                  Tr::tr("If you do not, they are lost."),
                  {{"save", Tr::tr("Save")},
                   {"discard", Tr::tr("Discard"), QMessageBox::DestructiveRole},
                   cancelChoice()},
                  QMessageBox::Question);
    return choice == "discard" || (choice == "save" && saveSession(session, parent));
}

void offerRecovery(QWidget *parent, const std::function<EditSession *(const EditOrigin &)> &resume)
{
    for (const std::unique_ptr<Autosave> &copy : Autosave::abandonedIn(autosaveFolder())) {
        const Result<EditOrigin> origin =
            copy->read().and_then([](const UnsavedMap &unsaved) { return originOf(unsaved); });
        if (!origin) {
            const QByteArray choice =
                askChoice(parent, Tr::tr("A backup of unsaved edits cannot be restored."),
                          Problem{copy->path(), 0, origin.error().message}.text(),
                          {{"later", Tr::tr("Later"), QMessageBox::RejectRole},
                           {"discard", Tr::tr("Discard"), QMessageBox::DestructiveRole}});
            if (choice == "discard")
                copy->discard();
            continue;
        }
        const QByteArray choice = askChoice(
            parent,
            Tr::tr("Incmap stopped before your edits to %1 were saved.").arg(origin->fileName()),
            Tr::tr("Restoring opens them in the editor. Nothing is written until you save."),
            {{"restore", Tr::tr("Restore")},
             {"discard", Tr::tr("Discard"), QMessageBox::DestructiveRole},
             {"later", Tr::tr("Later"), QMessageBox::RejectRole}},
            QMessageBox::Question);
        if (choice == "discard" || (choice == "restore" && resume(*origin)->keepAutosave()))
            copy->discard();
    }
}

} // namespace incmap
