#include "gui/window/compilerdialog.h"

#include "base/tr.h"
#include "compiler/unitcommand.h"
#include "gui/look/widgets.h"
#include "gui/window/dialogs.h"
#include "report/phrase.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace incmap {
namespace {

struct Preview
{
    Approval approval;
    QString programs;
    QString firstCommand;
};

Result<Preview> previewOf(const QString &path)
{
    if (path.isEmpty())
        return failure({}, 0,
                       Tr::tr("Choose the project's compile_commands.json. CMake writes one if you "
                              "give it -DCMAKE_EXPORT_COMPILE_COMMANDS=ON."));
    const Result<Database> database = readDatabase(path);
    if (!database)
        return failure(database.error());
    if (database->entries.empty())
        return failure(database->name, 0,
                       Tr::tr("none of these commands compiles a file of this tree"));
    QStringList programs;
    for (const Database::Entry &entry : database->entries) {
        if (const QString program = unitCommandOf(entry).call.program; !programs.contains(program))
            programs << program;
    }
    const UnitCommand first = unitCommandOf(database->entries.front());
    return Preview{
        {path, digestOfCommands(*database)},
        Tr::tr("It has %Ln command(s), which run %1. Without the flags that write files, the first "
               "is:",
               nullptr, int(database->entries.size()))
            .arg(printable(programs.join(Tr::tr(", ", "joins a list")))),
        printable((QStringList(first.call.environment)
                   << first.call.program
                   << first.call.arguments.mid(flagsAgainstPrecompiling.size()) << first.file)
                      .join(u' '))};
}

} // namespace

void askToRunCompiler(QWidget *parent, const OpenedRelease &opened, const QString &title,
                      const QString &purpose, const std::function<void(const Approval &)> &agreed)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(720, 380);
    auto *database = new QLineEdit;
    database->setObjectName("databaseToRun");
    database->setPlaceholderText(QStringLiteral("build/compile_commands.json"));
    database->setAccessibleName(Tr::tr("Compile commands"));
    QPushButton *browse = pushButton(Tr::tr("File…"), QStringLiteral("chooseDatabaseToRun"));
    QLabel *introduction = plainLabel(purpose);
    QLabel *programs = plainLabel();
    programs->setObjectName("programsToRun");
    auto *command = new QPlainTextEdit;
    command->setObjectName("commandToRun");
    command->setAccessibleName(Tr::tr("The first command"));
    command->setReadOnly(true);
    command->setTabChangesFocus(true);
    QLabel *warning =
        hintLabel(Tr::tr("A compilation database can name any program, so run only one that you "
                         "trust. Incmap writes nothing into the sources or the build folder."));
    warning->setContentsMargins({});
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *run = buttons->addButton(Tr::tr("Run the Compiler"), QDialogButtonBox::AcceptRole);
    run->setObjectName("runCompiler");
    // A stray Enter must not start it.
    for (QPushButton *button : {run, browse})
        button->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    for (QLabel *label : {introduction, programs})
        label->setWordWrap(true);

    auto *row = new QHBoxLayout;
    row->addWidget(plainLabel(Tr::tr("Compile commands")));
    row->addWidget(database, 1);
    row->addWidget(browse);
    auto *column = new QVBoxLayout(dialog);
    column->setSpacing(10);
    column->addWidget(introduction);
    column->addLayout(row);
    column->addWidget(programs);
    column->addWidget(command, 1);
    column->addWidget(warning);
    column->addWidget(buttons);

    const auto approval = std::make_shared<Approval>();
    const auto show = [=](const Result<Preview> &preview) {
        programs->setText(preview ? preview->programs : printable(preview.error().text()));
        command->setPlainText(preview ? preview->firstCommand : QString());
        *approval = preview ? preview->approval : Approval();
        run->setEnabled(preview.has_value());
    };
    const auto read = [=, reading = new Job(dialog)] {
        run->setEnabled(false);
        reading->start([path = database->text().trimmed()](Progress &) { return previewOf(path); },
                       show);
    };
    const TreeSettings &tree = opened.release(After).input.tree;
    database->setText(tree.compileCommands.isEmpty() ? likelyDatabaseOf(tree.place)
                                                     : tree.compileCommands);
    read();
    QObject::connect(database, &QLineEdit::textChanged, dialog, read);
    QObject::connect(browse, &QPushButton::clicked, dialog, [=] {
        choosePath(dialog, QFileDialog::ExistingFile,
                   [database](const QStringList &paths) { database->setText(paths.value(0)); });
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [agreed, approval] { agreed(*approval); });
    dialog->open();
}

void toggleMeasuring(QWidget *parent, Document *document)
{
    if (document->opened().release(After).graph.measured) {
        document->changeRequest([](Request &request) { request.options.compiling = {}; });
        return;
    }
    askToRunCompiler(
        parent, document->opened(), Tr::tr("Measure with the Compiler"),
        Tr::tr("Incmap runs each command as a preprocessor, and counts the lines that it really "
               "reads. It does so again for the files that change while this tab is open."),
        [document](const Approval &approval) {
            document->changeRequest([&approval](Request &request) {
                request.options.compileCommands = approval.compileCommands;
                request.options.compiling = {true, approval.digest};
            });
        });
}

} // namespace incmap
