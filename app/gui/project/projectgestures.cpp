#include "gui/project/projectgestures.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "report/projectwords.h"
#include "report/reports.h"

#include <QMenu>

namespace incmap {

void selectItem(Document &document, const ProjectLayout &layout, int item)
{
    document.select(Selection{item < 0 ? QString() : layout.tree()[item].path});
}

void selectBundle(Document &document, const ProjectLayout &layout, int from, int to)
{
    document.select(Selection{layout.tree()[from].path, layout.tree()[to].path});
}

void activateItem(Document &document, const ProjectLayout &layout, int item)
{
    const FolderTree::Item &chosen = layout.tree()[item];
    if (chosen.isAlwaysOpen()) {
        selectItem(document, layout, item);
        return;
    }
    if (!chosen.isFile()) {
        document.go(document.place().withFolderOpen(chosen.path, !layout.folds.isOpen(item)));
        return;
    }
    document.showFile(layout.project->fileRefOf(chosen.file));
}

QStringList descriptionOfItem(const ProjectLayout &layout, int index)
{
    const FolderTree::Item &item = layout.tree()[index];
    return {pathOfItem(layout.tree(), index), changesOfItemText(*layout.project, index),
            item.isFile() ? QString() : Tr::tr("%Ln file(s)", nullptr, item.fileCounts[After]),
            meaningOfItemText(layout.tree(), index),
            item.isFile()                ? Tr::tr("Double-click to draw its graph")
            : item.isAlwaysOpen()        ? QString()
            : layout.folds.isOpen(index) ? Tr::tr("Double-click to close")
                                         : Tr::tr("Double-click to open")};
}

QStringList descriptionOfBundle(const ProjectLayout &layout, const IncludeBundle &bundle)
{
    return {bundleText(layout.tree(), bundle), alarmText(layout.tree(), bundle),
            Tr::tr("Click to list them")};
}

void showItemMenu(Document *document, const ProjectLayout &layout, int item, QWidget *parent,
                  const QPoint &globalPosition)
{
    selectItem(*document, layout, item);
    auto *menu = new QMenu(parent);
    menu->setObjectName("itemMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Row &row : forWindow(actionsOnItem(document->here(), item)))
        menu->addAction(withoutMnemonic(row.cells[0]), menu,
                        [document, link = row.link] { document->go(*link); });
    QObject::connect(document, &Document::releaseChanged, menu, &QMenu::close);
    if (menu->isEmpty())
        menu->deleteLater();
    else
        menu->popup(globalPosition);
}

} // namespace incmap
