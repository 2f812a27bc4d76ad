#include "gui/editing/editcommands.h"

#include "base/tr.h"
#include "gui/editing/updatepage.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"

namespace incmap {
namespace {

bool hasSelectedBoxes(Editor &editor)
{
    return !editor.session()->selection().boxes.empty();
}

bool hasAnyBoxes(Editor &editor)
{
    return editor.session()->map().boxCount() > 0;
}

} // namespace

EditCommands::EditCommands(QWidget *window)
    : QObject(window)
    , m_orderMenu(new QMenu(Tr::tr("&Order"), window))
    , m_toolBar(new QToolBar(Tr::tr("Editing"), window))
{
    addFileAndHistory();
    addBoxCommands();
    addTools();
    addMapCommands();
    addNamedTo(m_orderMenu, {"orderFirst", "orderEarlier", "orderLater", "orderLast"});
    m_toolBar->setObjectName("editBar");
    m_toolBar->setMovable(false);
    m_toolBar->toggleViewAction()->setVisible(false);
    addNamedTo(m_toolBar,
               {"save", "undo", "redo", "", "selectTool", "boxTool", "includeTool", "", "snap",
                "editPicture", "", "layOut", "compareWithSaved", "", "updatePage"});
    for (const auto &[name, icon] : {std::pair("save", "save"),
                                     {"undo", "undo"},
                                     {"redo", "redo"},
                                     {"selectTool", "select"},
                                     {"boxTool", "box"},
                                     {"includeTool", "include"},
                                     {"snap", "snap"},
                                     {"editPicture", "picture"},
                                     {"layOut", "layout"},
                                     {"compareWithSaved", "compare"}}) {
        named(name)->setIcon(themedIcon(QLatin1String(icon)));
        named(name)->setIconVisibleInMenu(false);
        // Only the three tools keep their words.
        if (!QByteArrayView(name).endsWith("Tool"))
            named(name)->setPriority(QAction::LowPriority);
    }
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->setIconSize({17, 17});
    refresh();
}

void EditCommands::setEditor(Editor *editor)
{
    if (m_editor) {
        m_editor->disconnect(this);
        m_editor->gestures()->disconnect(this);
    }
    m_editor = editor;
    if (editor) {
        connect(editor, &Editor::stateChanged, this, &EditCommands::refresh);
        connect(editor->gestures(), &Gestures::menuRequested, this, &EditCommands::showContextMenu);
    }
    refresh();
}

void EditCommands::addEditActionsTo(QMenu *menu) const
{
    addNamedTo(menu, {"undo", "redo", "", "cutBoxes", "copyBoxes", "pasteBoxes", "duplicate",
                      "delete", "selectAll"});
    menu->addMenu(m_orderMenu);
    addNamedTo(menu, {"", "selectTool", "boxTool", "includeTool", "snap", "", "storeIncludes",
                      "relink", "layOut", "compareWithSaved"});
}

QAction *EditCommands::add(const char *name, const QString &text, const QList<QKeySequence> &keys,
                           const std::function<void(Editor &)> &run, Condition isEnabled,
                           Condition isChecked)
{
    QAction *action = namedAction(name, text, keys, this);
    action->setCheckable(bool(isChecked));
    connect(action, &QAction::triggered, this, [this, run] {
        if (m_editor)
            run(*m_editor);
        refresh();
    });
    m_commands.push_back({action, std::move(isEnabled), std::move(isChecked)});
    return action;
}

void EditCommands::addFileAndHistory()
{
    add("save", Tr::tr("&Save"), {QKeySequence::Save}, &Editor::save);
    add("saveAs", Tr::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, &Editor::saveAs);
    add("updatePage", Tr::tr("Update the &Page…"), {}, updatePage, canUpdatePage)
        ->setIconText(Tr::tr("Update the Page"));
    add(
        "undo", Tr::tr("&Undo"), {QKeySequence::Undo},
        [](Editor &e) { e.session()->history()->undo(); },
        [](Editor &e) { return e.session()->history()->canUndo(); })
        ->setIconText(Tr::tr("Undo"));
    add(
        "redo", Tr::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
        [](Editor &e) { e.session()->history()->redo(); },
        [](Editor &e) { return e.session()->history()->canRedo(); })
        ->setIconText(Tr::tr("Redo"));
}

void EditCommands::addBoxCommands()
{
    add("cutBoxes", Tr::tr("&Cut Boxes"), {QKeySequence::Cut}, &Editor::cut, hasSelectedBoxes);
    add("copyBoxes", Tr::tr("Copy &Boxes"), {QKeySequence::Copy}, &Editor::copy, hasSelectedBoxes);
    add("pasteBoxes", Tr::tr("Paste Bo&xes"), {QKeySequence::Paste}, &Editor::paste);
    add("duplicate", Tr::tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}, &Editor::duplicate,
        hasSelectedBoxes);
    add("delete", Tr::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, &Editor::removeSelected,
        [](Editor &e) { return !e.session()->selection().isEmpty(); });
    add("selectAll", Tr::tr("Select &All"), {QKeySequence::SelectAll}, &Editor::selectAll,
        hasAnyBoxes);
    const auto order = [this](const char *name, const QString &text, QKeyCombination keys,
                              OrderStep step) {
        add(
            name, text, {keys}, [step](Editor &e) { e.reorder(step); }, hasSelectedBoxes);
    };
    order("orderFirst", Tr::tr("&First in the File"), Qt::CTRL | Qt::Key_Home, OrderStep::First);
    order("orderEarlier", Tr::tr("&Earlier"), Qt::CTRL | Qt::Key_BracketLeft, OrderStep::Earlier);
    order("orderLater", Tr::tr("L&ater"), Qt::CTRL | Qt::Key_BracketRight, OrderStep::Later);
    order("orderLast", Tr::tr("&Last in the File"), Qt::CTRL | Qt::Key_End, OrderStep::Last);
}

void EditCommands::addTools()
{
    const auto tool = [this](const char *name, const QString &text, Qt::Key key, EditTool which) {
        add(
            name, text, {key}, [which](Editor &e) { e.gestures()->setTool(which); }, {},
            [which](Editor &e) { return e.gestures()->tool() == which; });
    };
    tool("selectTool", Tr::tr("Select"), Qt::Key_V, EditTool::Select);
    tool("boxTool", Tr::tr("Draw Box"), Qt::Key_B, EditTool::Box);
    tool("includeTool", Tr::tr("Draw Include"), Qt::Key_I, EditTool::Include);
    add(
        "snap", Tr::tr("Sna&p to Other Boxes"), {},
        [](Editor &e) { e.gestures()->setSnaps(!e.gestures()->snaps()); }, {},
        [](Editor &e) { return e.gestures()->snaps(); });
    add(
        "editPicture", Tr::tr("Show the Picture"), {},
        [](Editor &e) { e.canvas()->setPictureWanted(!e.canvas()->showsPicture()); },
        [](Editor &e) { return e.canvas()->hasPicture(); },
        [](Editor &e) { return e.canvas()->showsPicture(); });
}

void EditCommands::addMapCommands()
{
    // It stays enabled where includes are in doubt, so that it can say why.
    add("storeIncludes", Tr::tr("&Store Includes in the Map"), {}, &Editor::storeIncludes,
        [](Editor &e) { return !e.session()->map().storesIncludes() && hasAnyBoxes(e); });
    add("relink", Tr::tr("Replace in Lin&ks…"), {Qt::CTRL | Qt::Key_H}, &Editor::relink,
        hasAnyBoxes);
    add("layOut", Tr::tr("Lay Out with &Graphviz…"), {}, &Editor::layOutAgain, hasAnyBoxes);
    add(
        "compareWithSaved", Tr::tr("Compare &with Saved"), {},
        [this](Editor &e) { emit comparisonRequested(e.comparisonWithSaved()); },
        [](Editor &e) { return e.session()->isModified(); });
}

void EditCommands::addNamedTo(QWidget *widget, std::initializer_list<const char *> names) const
{
    for (const char *name : names) {
        QAction *action = *name == 0 ? new QAction(widget) : named(name);
        action->setSeparator(*name == 0);
        widget->addAction(action);
    }
}

QAction *EditCommands::named(const char *name) const
{
    return findChild<QAction *>(QLatin1String(name));
}

void EditCommands::showContextMenu(const QPoint &globalPosition) const
{
    auto *menu = new QMenu(m_editor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addNamedTo(menu, {"cutBoxes", "copyBoxes", "pasteBoxes", "duplicate", "delete", ""});
    menu->addMenu(m_orderMenu);
    menu->popup(globalPosition);
}

void EditCommands::refresh()
{
    for (const Command &command : m_commands) {
        command.action->setEnabled(m_editor
                                   && (!command.isEnabled || command.isEnabled(*m_editor)));
        command.action->setChecked(m_editor && command.isChecked && command.isChecked(*m_editor));
    }
    const QUndoStack *history = m_editor ? m_editor->session()->history() : nullptr;
    named("undo")->setText(history && history->canUndo()
                               ? Tr::tr("&Undo %1").arg(history->undoText())
                               : Tr::tr("&Undo"));
    named("redo")->setText(history && history->canRedo()
                               ? Tr::tr("&Redo %1").arg(history->redoText())
                               : Tr::tr("&Redo"));
    m_orderMenu->setEnabled(m_editor && hasSelectedBoxes(*m_editor));
    m_toolBar->setVisible(m_editor);
}

} // namespace incmap
