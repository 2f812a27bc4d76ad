#include "gui/editing/dialogs.h"

#include "base/tr.h"
#include "edit/relink.h"
#include "gui/look/widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>

namespace incmap {
namespace {

QLineEdit *namedLineEdit(const char *name, const QString &text = {})
{
    auto *edit = new QLineEdit(text);
    edit->setObjectName(name);
    return edit;
}

/// Ends a form with Cancel and the button that accepts it, and returns that button.
QPushButton *finishForm(QDialog &dialog, QFormLayout *form, const QString &acceptText)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, &dialog);
    QPushButton *accept = pushButton(acceptText, QStringLiteral("accept"));
    buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    form->addRow(buttons);
    accept->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return accept;
}

} // namespace

Choice cancelChoice()
{
    return {"cancel", Tr::tr("Cancel"), QMessageBox::RejectRole};
}

QByteArray askChoice(QWidget *parent, const QString &text, const QString &detail,
                     const std::vector<Choice> &choices, QMessageBox::Icon icon)
{
    // Informative text would be rich text wherever Qt takes it for that.
    QMessageBox box(icon, QStringLiteral("Incmap"), {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text + QLatin1String("\n\n") + detail);
    for (const Choice &choice : choices) {
        QPushButton *button = box.addButton(choice.text, choice.role);
        button->setObjectName(choice.name);
        if (!box.defaultButton())
            box.setDefaultButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.clickedButton()->objectName().toLatin1() : "cancel";
}

std::optional<EditOrigin> askForNewMap(QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("New Map"));
    dialog.setMinimumWidth(480);
    auto *form = new QFormLayout(&dialog);
    QLineEdit *name = namedLineEdit("name", Tr::tr("untitled"));
    QLineEdit *image = namedLineEdit("image");
    image->setPlaceholderText(Tr::tr("Optional"));
    image->setAccessibleName(Tr::tr("Picture"));
    QPushButton *browse = pushButton(Tr::tr("Choose…"), QStringLiteral("browse"));
    browse->setAutoDefault(false);
    auto *row = new QHBoxLayout;
    row->addWidget(image, 1);
    row->addWidget(browse);
    QLabel *hint = hintLabel();
    hint->setContentsMargins({});
    hint->setWordWrap(false);
    form->addRow(Tr::tr("Map name"), name);
    form->addRow(Tr::tr("Picture"), row);
    form->addRow(QString(), hint);
    QPushButton *create = finishForm(dialog, form, Tr::tr("Create"));

    const auto validate = [=] {
        const bool readable = image->text().isEmpty()
                              || (QFileInfo(image->text()).isFile()
                                  && QByteArrayList{"png", "jpeg", "gif"}.contains(
                                      QImageReader::imageFormat(image->text())));
        hint->setText(readable ? Tr::tr("A PNG, JPEG or GIF file to draw the boxes on.")
                               : Tr::tr("That is not a PNG, JPEG or GIF file."));
        create->setEnabled(readable && !name->text().trimmed().isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, validate);
    QObject::connect(image, &QLineEdit::textChanged, &dialog, validate);
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        const QString path = QFileDialog::getOpenFileName(
            &dialog, Tr::tr("Choose a Picture"), {}, Tr::tr("Pictures (*.png *.jpg *.jpeg *.gif)"));
        if (!path.isEmpty())
            image->setText(path);
    });
    validate();
    name->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Result<EditOrigin> origin = originOfNewMap(
        name->text().trimmed(),
        image->text().isEmpty() ? QString() : QFileInfo(image->text()).absoluteFilePath());
    return origin ? std::optional(*origin) : std::nullopt;
}

std::optional<Result<EditableMap>> askToRelink(QWidget *parent, const EditableMap &map)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Replace in Links"));
    dialog.resize(620, 400);
    auto *form = new QFormLayout(&dialog);
    QLineEdit *from = namedLineEdit("from");
    QLineEdit *to = namedLineEdit("to");
    QLabel *summary = plainLabel();
    auto *list = new QListWidget;
    list->setAccessibleName(Tr::tr("Links that would change"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    form->addRow(Tr::tr("Find"), from);
    form->addRow(Tr::tr("Replace with"), to);
    form->addRow(summary);
    form->addRow(list);
    QPushButton *replace = finishForm(dialog, form, Tr::tr("Replace"));

    Relinking relinking;
    const auto plan = [&] {
        constexpr int mostListed = 500;
        relinking = relinkMap(map.file(), map.map(), from->text(), to->text());
        const auto count = int(relinking.changes.size());
        list->clear();
        for (int i = 0; i < std::min(count, mostListed); ++i) {
            list->addItem(QStringLiteral("%1  →  %2")
                              .arg(relinking.changes[i].before, relinking.changes[i].after));
        }
        summary->setText(from->text().isEmpty()
                             ? Tr::tr("Type the text to find in this map's links.")
                             : Tr::tr("%Ln link(s) will change.", nullptr, count));
        replace->setEnabled(count > 0);
    };
    QObject::connect(from, &QLineEdit::textChanged, &dialog, plan);
    QObject::connect(to, &QLineEdit::textChanged, &dialog, plan);
    plan();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return map.edited(std::move(relinking.splices));
}

} // namespace incmap
