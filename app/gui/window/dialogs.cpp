#include "gui/window/dialogs.h"

#include "base/tr.h"
#include "gui/documents/settings.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"
#include "gui/panels/rowview.h"
#include "gui/window/addressdialog.h"
#include "report/words.h"

#include <QDialogButtonBox>
#include <QMessageBox>

namespace incmap {
namespace {

QDialog *makeDialog(QWidget *parent, const QString &title, QSize size)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(size);
    dialog->setLayout(new QVBoxLayout);
    return dialog;
}

QDialogButtonBox *addButtons(QDialog *dialog, QDialogButtonBox::StandardButtons standard)
{
    auto *buttons = new QDialogButtonBox(standard, dialog);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    return buttons;
}

/// Takes an address in place of a name, unless the desktop's own dialog stands in for it.
class PathDialog final : public QFileDialog
{
public:
    using QFileDialog::QFileDialog;

private:
    void accept() override
    {
        const auto *name = findChild<QLineEdit *>(QStringLiteral("fileNameEdit"));
        const QStringList addresses = addressesIn(name ? name->text() : QString());
        if (addresses.isEmpty())
            return QFileDialog::accept();
        emit filesSelected(addresses);
        reject();
    }
};

} // namespace

RowView *showListDialog(QWidget *parent, const QString &title, std::vector<Row> rows,
                        const QStringList &headers)
{
    QDialog *dialog =
        makeDialog(parent, title, {headers.isEmpty() ? 900 : 720, headers.isEmpty() ? 380 : 620});
    auto *list = new RowView("list", title);
    if (!headers.isEmpty())
        list->setColumns(headers, QString(30, u'M'));
    list->setRootIsDecorated(!headers.isEmpty());
    list->setRows(std::move(rows));
    dialog->layout()->addWidget(list);
    addButtons(dialog, QDialogButtonBox::Close);
    dialog->open();
    return list;
}

void chooseReleases(QWidget *parent, const Problem &problem, ReleaseUse use,
                    const std::function<void(const QStringList &)> &chosen)
{
    QDialog *dialog = makeDialog(parent, Tr::tr("Choose a release"), {560, 320});
    const bool mayCompare = use == ReleaseUse::OpenOrCompare || use == ReleaseUse::BothSides;
    // The releases of a patch are only excerpts.
    const bool offersTimeline = use == ReleaseUse::OpenOrCompare
                                && !problem.choices.value(0).startsWith(problem.file + u':');
    QLabel *question = plainLabel(
        offersTimeline ? Tr::tr("%1 holds several releases. See the timeline of all of them, or "
                                "choose one to open or two to compare.")
                             .arg(problem.file)
        : mayCompare
            ? Tr::tr("%1 holds several releases. Choose one to open, or two to compare.")
                  .arg(problem.file)
            : Tr::tr("%1 holds several releases. Choose the one for %2.")
                  .arg(problem.file, sideName(use == ReleaseUse::Before ? Before : After)));
    question->setWordWrap(true);
    auto *list = new RowView("releases", Tr::tr("Releases"));
    list->setRootIsDecorated(false);
    list->setSelectionMode(mayCompare ? QAbstractItemView::MultiSelection
                                      : QAbstractItemView::SingleSelection);
    std::vector<Row> rows;
    for (const QString &path : problem.choices) {
        const QString rest = path.startsWith(problem.file) ? path.mid(problem.file.size()) : path;
        rows.push_back(
            {.cells = {rest.startsWith(u'/') || rest.startsWith(u':') ? rest.mid(1) : rest},
             .item = int(rows.size())});
    }
    list->setRows(std::move(rows));
    // The newest two are the likeliest pair.
    for (const auto &[side, age] : {std::pair(ReleaseUse::Before, 2), {ReleaseUse::After, 1}}) {
        if (use == side || use == ReleaseUse::BothSides)
            list->selectionModel()->setCurrentIndex(
                list->rowModel()->indexOf(int(problem.choices.size()) - age),
                QItemSelectionModel::Select);
    }
    dialog->layout()->addWidget(question);
    dialog->layout()->addWidget(list);
    QPushButton *accept = addButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel)
                              ->button(QDialogButtonBox::Ok);

    const auto selected = [list, choices = problem.choices] {
        QStringList paths;
        for (int i = 0; i < choices.size(); ++i) {
            if (list->selectionModel()->isRowSelected(i))
                paths.append(choices[i]);
        }
        return paths;
    };
    const auto update = [=] {
        const qsizetype count = selected().size();
        accept->setEnabled(offersTimeline || count == 1 || count == 2);
        accept->setText(offersTimeline && (count == 0 || count > 2) ? Tr::tr("Show the Timeline")
                        : count > 1                                 ? Tr::tr("Compare")
                                                                    : Tr::tr("Open"));
    };
    update();
    QObject::connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, dialog,
                     update);
    QObject::connect(list, &QTreeView::doubleClicked, dialog, [list](const QModelIndex &index) {
        list->selectionModel()->select(index, QItemSelectionModel::Select);
    });
    // Later, so that the double click has selected its row. Enter does what the button says.
    QObject::connect(
        list, &RowView::opened, dialog,
        [=] {
            if (!accept->isEnabled())
                list->selectionModel()->select(list->currentIndex(), QItemSelectionModel::Select);
            accept->click();
        },
        Qt::QueuedConnection);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen(selected()); });
    dialog->open();
}

void choosePath(QWidget *parent, QFileDialog::FileMode mode,
                const std::function<void(const QStringList &)> &chosen)
{
    const bool folder = mode == QFileDialog::Directory;
    const QString last = Settings().recent().value(0).paths.value(0);
    auto *dialog = new PathDialog(
        parent, folder ? Tr::tr("Choose a folder") : Tr::tr("Choose a map, patch or archive"),
        QFileInfo::exists(last) ? QFileInfo(last).path() : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (!folder) {
        dialog->setNameFilters(
            {Tr::tr("Maps, patches and archives")
                 + QLatin1String(" (*.map *.map.gz *.patch *.diff *.zip *.tar *.tar.* *.tgz)"),
             Tr::tr("All files") + QLatin1String(" (*)")});
    }
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    dialog->open();
}

void showAbout(QWidget *parent)
{
    auto *box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Tr::tr("About Incmap"));
    box->setIconPixmap(themedIcon(QStringLiteral("incmap")).pixmap(64));
    box->setText(QStringLiteral("Incmap " INCMAP_VERSION));
    box->setInformativeText(Tr::tr(
        "A viewer and editor for the include graphs of Doxygen docs and of C and C++ sources.\n\n"
        "MIT licence. The German and Chinese texts are model-translated."));
    box->open();
}

} // namespace incmap
