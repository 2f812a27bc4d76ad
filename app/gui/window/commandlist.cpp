#include "gui/window/commandlist.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/panels/rowview.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace incmap {
namespace {

/// Each word must occur in a command's name or in that of its menu.
std::vector<Row> rowsOfCommands(const std::vector<Actions::Command> &commands, const QString &text)
{
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    std::vector<Row> rows;
    for (int index = 0; index < std::ssize(commands); ++index) {
        const auto &[action, menu] = commands[index];
        const QString name = bareText(action->text());
        const QString whole = menu + QLatin1String(" > ") + name;
        const auto hasAllWords = [&words](const QString &where) {
            return std::ranges::all_of(words, [&where](const QString &word) {
                return where.contains(word, Qt::CaseInsensitive);
            });
        };
        if (action->objectName() == u"commands" || !hasAllWords(whole))
            continue;
        rows.push_back(
            {.cells = {(menu.contains(u'>') ? whole.section(QLatin1String("> "), 1) : name)
                           + (action->isChecked() ? QStringLiteral("  ✓") : QString()),
                       action->shortcut().toString(QKeySequence::NativeText)},
             .tone = action->isEnabled() ? Row::Tone::Plain : Row::Tone::Muted,
             .item = action->isEnabled() ? index : -1,
             .tooltip = {action->isEnabled() ? QString() : Tr::tr("This does not apply here.")},
             .keys = {!action->isEnabled(), !name.startsWith(text, Qt::CaseInsensitive),
                      !hasAllWords(name)}});
    }
    std::ranges::stable_sort(rows, std::less(), &Row::keys);
    return rows;
}

class CommandList final : public QDialog
{
public:
    explicit CommandList(const Actions &actions)
        : QDialog(actions.window())
        , m_commands(actions.commands())
    {
        setObjectName("commandList");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("All commands"));
        resize(560, 440);
        auto *field = new QLineEdit;
        field->setPlaceholderText(Tr::tr("Type a few letters of a command"));
        field->setAccessibleName(windowTitle());
        m_list->setColumns({{}, {}}, QString(11, u'M'));
        m_list->header()->hide();
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setGuidance(Tr::tr("No command has these words."));
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(field);
        layout->addWidget(m_list);
        connect(field, &QLineEdit::textChanged, this, &CommandList::filter);
        connect(field, &QLineEdit::returnPressed, this, &CommandList::runCurrent);
        connect(m_list, &QTreeView::clicked, this, &CommandList::runCurrent);
        filter({});
    }

private:
    void filter(const QString &text)
    {
        m_list->setRows(rowsOfCommands(m_commands, text.trimmed()));
        m_list->markRow([](const Row &row) { return row.item >= 0; });
    }

    void runCurrent()
    {
        const Row *row = m_list->currentRow();
        if (!row || row->item < 0)
            return;
        // Once the window has the focus again, which many commands move.
        QMetaObject::invokeMethod(m_commands[row->item].action, &QAction::trigger,
                                  Qt::QueuedConnection);
        accept();
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(
                Qt::Key(event->key()))) {
            const int step = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down ? 1 : 12;
            const bool isUp = event->key() == Qt::Key_Up || event->key() == Qt::Key_PageUp;
            const int row = m_list->currentIndex().row() + (isUp ? -step : step);
            m_list->setCurrentIndex(m_list->rowModel()->index(
                std::max(0, std::min(row, int(m_list->rows().size()) - 1)), 0));
        } else {
            QDialog::keyPressEvent(event);
        }
    }

    std::vector<Actions::Command> m_commands;
    RowView *m_list = new RowView("commands", Tr::tr("All commands"));
};

} // namespace

void showCommandList(const Actions &actions)
{
    (new CommandList(actions))->open();
}

} // namespace incmap
