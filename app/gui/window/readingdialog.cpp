#include "gui/window/readingdialog.h"

#include "base/tr.h"
#include "gui/documents/settings.h"
#include "gui/look/widgets.h"
#include "gui/window/dialogs.h"
#include "report/words.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace incmap {

namespace {

QPlainTextEdit *linesEdit(const char *name, const QStringList &lines, const QString &example)
{
    auto *edit = new QPlainTextEdit(lines.join(u'\n'));
    edit->setObjectName(name);
    edit->setPlaceholderText(example);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(5 * edit->fontMetrics().height());
    return edit;
}

QStringList linesIn(const QPlainTextEdit &edit)
{
    QStringList lines;
    for (const QString &line : edit.toPlainText().split(u'\n'))
        lines << line.trimmed();
    lines.removeAll(QString());
    return lines;
}

} // namespace

void showReadingDialog(QWidget *parent, Document *document)
{
    const OpenOptions &options = document->opened().request->options;
    const TreeSettings &tree = document->opened().release(After).input.tree;
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Reading Options"));
    dialog->setMinimumWidth(580);

    auto *reading = new QComboBox;
    reading->setObjectName("reading");
    reading->addItems({Tr::tr("Doxygen docs"), Tr::tr("C or C++ sources")});
    reading->setCurrentIndex(int(tree.reading));
    QPlainTextEdit *exclude = linesEdit("exclude", options.exclude,
                                        Tr::tr("One pattern to a line, such as third_party/**"));
    QPlainTextEdit *folders = linesEdit("includeDirs", options.includeDirs,
                                        Tr::tr("One folder to a line, as for the compiler's -I"));
    auto *commands = new QLineEdit(options.compileCommands);
    commands->setObjectName("compileCommands");
    commands->setPlaceholderText(QStringLiteral("build/compile_commands.json"));
    commands->setAccessibleName(Tr::tr("Compile commands"));
    QPushButton *browse = pushButton(Tr::tr("File…"), QStringLiteral("chooseCompileCommands"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, dialog, [=] {
        choosePath(dialog, QFileDialog::ExistingFile,
                   [commands](const QStringList &paths) { commands->setText(paths.value(0)); });
    });
    auto *standard = new QComboBox;
    standard->setObjectName("standard");
    standard->addItem(Tr::tr("As compiled, or else C++17"), QString());
    for (const QString &name : QStringLiteral("c++98 c++11 c++14 c++17 c++20 c++23").split(u' '))
        standard->addItem(name.toUpper(), name);
    if (!options.standard.isEmpty() && standard->findData(options.standard) < 0)
        standard->addItem(options.standard, options.standard);
    standard->setCurrentIndex(std::max(0, standard->findData(options.standard)));
    const auto enable = [=] {
        for (QWidget *widget : QWidgetList{folders, commands, browse})
            widget->setEnabled(Reading(reading->currentIndex()) == Reading::Sources);
    };
    enable();
    QObject::connect(reading, &QComboBox::currentIndexChanged, dialog, enable);

    auto *row = new QHBoxLayout;
    row->addWidget(commands, 1);
    row->addWidget(browse);
    QLabel *hint = hintLabel(
        tree.project
            ? Tr::tr("These add to the settings in %1.").arg(printable(tree.project->name))
            : Tr::tr("An .incmap.toml in the project's root keeps such settings for everyone."));
    hint->setContentsMargins({});
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(dialog);
    form->addRow(Tr::tr("Read"), reading);
    form->addRow(Tr::tr("Leave out"), exclude);
    form->addRow(Tr::tr("Include folders"), folders);
    form->addRow(Tr::tr("Compile commands"), row);
    form->addRow(Tr::tr("Count lines as in"), standard);
    form->addRow(QString(), hint);
    form->addRow(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, document, [=] {
        document->changeRequest([=](Request &request) {
            request.options.reading = Reading(reading->currentIndex());
            request.options.exclude = linesIn(*exclude);
            request.options.includeDirs = linesIn(*folders);
            request.options.compileCommands = commands->text().trimmed();
            request.options.standard = standard->currentData().toString();
        });
    });
    dialog->open();
}

void showEditorDialog(QWidget *parent)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Editor"));
    dialog->setLabelText(Tr::tr("The command that opens file %f at line %l, such as: code -g "
                                "%f:%l\nLeave it empty for the desktop's editor."));
    dialog->setTextValue(Settings().editorCommand());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [](const QString &text) { Settings().setEditorCommand(text.trimmed()); });
    dialog->open();
}

} // namespace incmap
