#include "gui/window/comparedialog.h"

#include "base/tr.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"
#include "gui/window/dialogs.h"
#include "report/words.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QStackedWidget>

namespace incmap {
namespace {

enum CompareTab { PathsTab, GitTab };

QString revisionKindText(Revision::Kind kind)
{
    if (kind == Revision::Kind::Tag)
        return Tr::tr("tag");
    return kind == Revision::Kind::Branch ? Tr::tr("branch") : Tr::tr("commit");
}

/// The revision of a chosen entry, or whatever was typed.
QString revisionOf(const QComboBox &box)
{
    const int index = box.findText(box.currentText());
    return index >= 0 ? box.itemData(index).toString() : box.currentText().trimmed();
}

} // namespace

CompareDialog::CompareDialog(QWidget *parent, const QString &repository)
    : QDialog(parent)
    , m_tabs(headingBar({Tr::tr("Folders, files or addresses"), Tr::tr("Git revisions")}))
    , m_status(hintLabel())
{
    setWindowTitle(Tr::tr("Compare"));
    resize(720, 240);
    auto *pages = new QStackedWidget;
    pages->addWidget(makePathsPage());
    pages->addWidget(makeGitPage());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(Tr::tr("Compare"));
    QPushButton *swap = buttons->addButton(Tr::tr("Swap sides"), QDialogButtonBox::ResetRole);
    swap->setObjectName("swapSides");
    swap->setAutoDefault(false);
    swap->setIcon(themedIcon(QStringLiteral("swap")));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(pages);
    layout->addWidget(buttons);

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &CompareDialog::updateButton);
    connect(swap, &QPushButton::clicked, this, &CompareDialog::swapSides);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_repository, &QLineEdit::textChanged, this, &CompareDialog::listRevisionsSoon);
    m_repository->setText(repository);
    m_paths[Before]->setFocus();
    updateButton();
}

void CompareDialog::proposeTimeline()
{
    m_tabs->setCurrentIndex(GitTab);
    m_commitsButton->setFocus();
}

void CompareDialog::proposeUncommitted(const QString &folder)
{
    m_proposesUncommitted = true;
    m_tabs->setCurrentIndex(GitTab);
    for (QLineEdit *edit : m_folders)
        edit->setText(folder);
    m_revisions[Before]->setFocus();
}

Request CompareDialog::request() const
{
    Request request;
    for (const Side side : {Before, After}) {
        if (m_tabs->currentIndex() == PathsTab)
            request.paths.append(m_paths[side]->text().trimmed());
        else if (m_revisions[side]->currentText() == Tr::tr("Working tree"))
            request.paths.append(
                QDir::cleanPath(m_workingTree + u'/' + m_folders[side]->text().trimmed()));
        else if (const QString revision = revisionOf(*m_revisions[side]); !revision.isEmpty())
            request.paths.append(revision + u':' + m_folders[side]->text().trimmed());
    }
    request.paths.removeAll(QString());
    if (!m_series.isEmpty())
        request.paths = QStringList(m_series + u':' + m_folders[After]->text().trimmed());
    if (m_tabs->currentIndex() == GitTab)
        request.options.repository = m_repository->text().trimmed();
    return request;
}

QWidget *CompareDialog::makePathsPage()
{
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    for (const Side side : {Before, After}) {
        m_paths[side]->setObjectName(side == Before ? "beforePath" : "afterPath");
        m_paths[side]->setAccessibleName(sideName(side));
        m_paths[side]->setPlaceholderText(
            Tr::tr("A folder of docs or sources, an archive, a map or an address"));
        form->addRow(sideName(side), browsable(m_paths[side], true));
        connect(m_paths[side], &QLineEdit::textChanged, this, &CompareDialog::updateButton);
    }
    QLabel *hint =
        hintLabel(Tr::tr("If one archive or folder holds both releases, give it twice."));
    hint->setContentsMargins({});
    form->addRow(QString(), hint);
    return page;
}

QWidget *CompareDialog::makeGitPage()
{
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    m_repository->setObjectName("repository");
    m_repository->setAccessibleName(Tr::tr("Repository"));
    form->addRow(Tr::tr("Repository"), browsable(m_repository, false));
    for (const Side side : {Before, After}) {
        m_revisions[side]->setObjectName(side == Before ? "beforeRevision" : "afterRevision");
        m_revisions[side]->setAccessibleName(sideName(side));
        m_revisions[side]->setEditable(true);
        m_revisions[side]->setInsertPolicy(QComboBox::NoInsert);
        m_revisions[side]->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_folders[side]->setPlaceholderText(Tr::tr("Folder in it (optional)"));
        m_folders[side]->setAccessibleName(m_folders[side]->placeholderText());
        auto *row = new QHBoxLayout;
        row->addWidget(m_revisions[side], 3);
        row->addWidget(m_folders[side], 2);
        form->addRow(sideName(side), row);
        connect(m_revisions[side], &QComboBox::currentTextChanged, this,
                &CompareDialog::updateButton);
    }
    m_status->setContentsMargins({});
    m_status->setText(Tr::tr("Choose a repository to list its tags, branches and commits."));
    form->addRow(QString(), m_status);
    form->addRow(Tr::tr("Timeline"), makeTimelineButtons());
    return page;
}

QLayout *CompareDialog::makeTimelineButtons()
{
    m_tagsButton = pushButton(Tr::tr("Of all tags"), QStringLiteral("timelineOfTags"));
    m_commitsButton = pushButton(Tr::tr("Of the commits"), QStringLiteral("timelineOfCommits"));
    m_tagsButton->setEnabled(false);
    m_commitsButton->setToolTip(
        Tr::tr("Those between the two revisions; if they are the same, all up to there"));
    auto *row = new QHBoxLayout;
    for (QPushButton *button : {m_tagsButton, m_commitsButton}) {
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button] {
            const auto endOf = [this](Side side) {
                return m_revisions[side]->currentText() == Tr::tr("Working tree")
                           ? QStringLiteral("HEAD")
                           : revisionOf(*m_revisions[side]);
            };
            // With nothing in between, all commits up to there are meant.
            const QString start = endOf(Before) == endOf(After) ? QString() : endOf(Before);
            m_series = button == m_tagsButton ? QStringLiteral("*")
                                              : start + QLatin1String("..") + endOf(After);
            accept();
        });
    }
    row->addStretch();
    return row;
}

QWidget *CompareDialog::browsable(QLineEdit *edit, bool filesToo)
{
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(edit, 1);
    const auto addButton = [&](const QString &text, QFileDialog::FileMode mode) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, edit, mode] {
            choosePath(this, mode,
                       [edit](const QStringList &paths) { edit->setText(paths.value(0)); });
        });
    };
    addButton(Tr::tr("Folder…"), QFileDialog::Directory);
    if (filesToo)
        addButton(Tr::tr("File…"), QFileDialog::ExistingFile);
    return widget;
}

void CompareDialog::listRevisionsSoon()
{
    m_listing->start(
        [path = m_repository->text().trimmed()](Progress &) {
            return std::pair(listRevisions(path), workingTreeOf(path));
        },
        [this](const std::pair<Result<std::vector<Revision>>, QString> &found) {
            m_workingTree = found.second;
            showRevisions(found.first);
        });
}

void CompareDialog::showRevisions(const Result<std::vector<Revision>> &revisions)
{
    m_status->setText(revisions ? Tr::tr("Pick from the lists, or type any revision.")
                                : revisions.error().text());
    m_tagsButton->setEnabled(
        revisions && std::ranges::count(*revisions, Revision::Kind::Tag, &Revision::kind) > 0);
    for (const Side side : {Before, After}) {
        QComboBox *box = m_revisions[side];
        box->clear();
        for (const Revision &revision : revisions.value_or(std::vector<Revision>()))
            box->addItem(
                QStringLiteral("%1  (%2)  %3")
                    .arg(revision.name, revisionKindText(revision.kind), revision.summary.left(60)),
                revision.name);
        // The newest two are the likeliest pair.
        box->setCurrentIndex(std::min(box->count() - 1, side == Before ? 1 : 0));
        if (!m_workingTree.isEmpty())
            box->insertItem(0, Tr::tr("Working tree"));
        if (m_proposesUncommitted && !m_workingTree.isEmpty())
            box->setCurrentText(side == Before ? QStringLiteral("HEAD") : Tr::tr("Working tree"));
        box->lineEdit()->setCursorPosition(0);
    }
}

void CompareDialog::swapSides()
{
    for (const BothSides<QLineEdit *> &edits :
         {m_paths, m_folders, {m_revisions[Before]->lineEdit(), m_revisions[After]->lineEdit()}}) {
        const QString before = edits[Before]->text();
        edits[Before]->setText(edits[After]->text());
        edits[After]->setText(before);
    }
}

void CompareDialog::updateButton()
{
    m_accept->setEnabled(request().paths.size() == 2);
    m_commitsButton->setEnabled(m_accept->isEnabled());
}

} // namespace incmap
