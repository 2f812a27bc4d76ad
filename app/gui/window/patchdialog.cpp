#include "gui/window/patchdialog.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "gui/panels/reportdelegate.h"
#include "gui/reader/codeview.h"
#include "gui/window/compilerdialog.h"
#include "gui/window/dialogs.h"
#include "reader/changestext.h"
#include "report/reports.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QProgressBar>
#include <QTimer>

namespace incmap {
namespace {

struct MadePatch
{
    QByteArray patch;
    std::vector<Row> summary;
    std::shared_ptr<const CodeText> text;
};

Result<MadePatch> makePatch(const Input &input, const CutList &cuts, Progress &progress)
{
    return loadRelease(input, {}, progress).and_then([&](const Release &release) {
        // The cuts that the user chose get all the time that they need.
        return trimIncludes(
                   release,
                   {cuts, cuts.empty() ? std::nullopt : std::optional(std::chrono::seconds(0))},
                   progress)
            .map([&](const Trim &trim) {
                Report report = trimReport(release.title(), trim, 0);
                for (const Problem &problem : trim.problems)
                    report.addParagraph(printable(problem.text()));
                std::erase_if(report.rows,
                              [](const Row &row) { return row.style == Row::Style::More; });
                return MadePatch{trim.patch(), forWindow(std::move(report.rows)),
                                 std::make_shared<const CodeText>(textOfPatch(trim))};
            });
    });
}

class PatchDialog final : public QDialog
{
public:
    PatchDialog(QWidget *parent, const Input &input, const CutList &cuts)
        : QDialog(parent)
        , m_folder(input.tree.place)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("Make a Patch"));
        resize(QSize(1080, 620).boundedTo(parent->window()->size()));
        m_summary->setStyleSheet(QStringLiteral("QTreeView { padding-top: 10px; }"));
        m_summary->setHeaderHidden(true);
        m_summary->setRootIsDecorated(false);
        m_summary->setUniformRowHeights(false);
        m_summary->setSelectionMode(QAbstractItemView::NoSelection);
        m_summary->setItemDelegate(new ReportDelegate(m_summary));
        m_summary->setGuidance(Tr::tr("The compiler is checking the cuts…"));
        m_code->setObjectName("patchText");
        m_code->hide();
        m_status->setObjectName("patchStatus");
        m_busy->setRange(0, 0);
        m_busy->setFixedWidth(120);
        m_busy->setAccessibleName(Tr::tr("Make a Patch"));
        m_parts = thinSplitter(Qt::Horizontal, {m_summary, m_code});
        connect(m_parts, &QSplitter::splitterMoved, m_summary, &RowView::doItemsLayout);
        auto *row = new QHBoxLayout;
        row->addWidget(m_busy);
        row->addWidget(m_status, 1);
        row->addWidget(makeButtons());
        auto *column = new QVBoxLayout(this);
        column->addWidget(m_parts, 1);
        column->addLayout(row);

        constexpr int tickMilliseconds = 150;
        connect(&m_ticker, &QTimer::timeout, this,
                [this] { m_status->setText(printable(m_progress->activity())); });
        m_ticker.start(tickMilliseconds);
        // With a Progress of its own, since a job that is cancelled gives no result.
        (new Job(this))
            ->start([input, cuts, progress = m_progress](
                        Progress &) { return makePatch(input, cuts, *progress); },
                    [this](const Result<MadePatch> &made) { present(made); });
    }

    ~PatchDialog() override { m_progress->cancel(); }
    Q_DISABLE_COPY_MOVE(PatchDialog)

private:
    QWidget *makeButtons()
    {
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto add = [&](const QString &text, const char *name,
                             const std::function<void()> &run) {
            QPushButton *button = buttons->addButton(text, QDialogButtonBox::ActionRole);
            button->setObjectName(name);
            connect(button, &QPushButton::clicked, this, run);
            return button;
        };
        m_stop = add(Tr::tr("Stop"), "stopPatch", [this] { m_progress->cancel(); });
        m_stop->setToolTip(Tr::tr("Stop, and keep the patch so far"));
        m_copy = add(Tr::tr("Copy"), "copyPatch", [this] {
            QGuiApplication::clipboard()->setText(QString::fromUtf8(m_patch));
            m_status->setText(Tr::tr("The patch is on the clipboard."));
        });
        m_save = add(Tr::tr("Save…"), "savePatch", [this] { askToSave(); });
        m_copy->setEnabled(false);
        m_save->setEnabled(false);
        return buttons;
    }

    void present(const Result<MadePatch> &made)
    {
        m_ticker.stop();
        m_busy->hide();
        m_stop->setEnabled(false);
        m_status->clear();
        if (!made) {
            m_summary->setGuidance(made.error().cause == Problem::Cause::Cancelled
                                       ? Tr::tr("It was stopped before any cut was checked.")
                                       : printable(made.error().text()));
            return;
        }
        m_patch = made->patch;
        m_code->setCode(made->text);
        m_code->setVisible(!m_patch.isEmpty());
        for (QPushButton *button : {m_copy, m_save})
            button->setEnabled(!m_patch.isEmpty());
        m_parts->setSizes({width() * 2 / 5, width() * 3 / 5});
        m_summary->setRows(made->summary);
        m_summary->doItemsLayout();
        if (!m_patch.isEmpty())
            m_status->setText(Tr::tr("No file has changed. Save the patch, and give it to git "
                                     "apply in the project's folder."));
    }

    void askToSave()
    {
        auto *dialog = new QFileDialog(this, Tr::tr("Save the Patch"), m_folder);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->selectFile(QStringLiteral("includes.patch"));
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
            const std::optional<SaveFailure> failed = saveFile({path, m_patch});
            m_status->setText(
                printable(failed ? failed->problem.text() : Tr::tr("Saved to %1").arg(path)));
        });
        dialog->open();
    }

    QString m_folder;
    QByteArray m_patch;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QTimer m_ticker;
    RowView *m_summary = new RowView("patchSummary", Tr::tr("What the patch does"));
    CodeView *m_code = new CodeView;
    QSplitter *m_parts = nullptr;
    QProgressBar *m_busy = new QProgressBar;
    ElidedLabel *m_status = new ElidedLabel;
    QPushButton *m_stop = nullptr;
    QPushButton *m_copy = nullptr;
    QPushButton *m_save = nullptr;
};

} // namespace

void askForPatch(QWidget *parent, const OpenedRelease &opened)
{
    askToRunCompiler(
        parent, opened, Tr::tr("Make a Patch"),
        opened.isTrial()
            ? Tr::tr("Incmap makes each cut in a copy of the sources, adds what the files need in "
                     "its place, and compiles them. You get a patch with the cuts that pass.")
            : Tr::tr("Incmap tries the best cuts in a copy of the sources, and compiles them. You "
                     "get a patch with those that pass. That takes up to eight times as long as a "
                     "build, and you can stop it early."),
        [parent, input = opened.release(After).input,
         cuts = opened.cuts()](const Approval &approval) {
            Input chosen = input;
            chosen.tree.compileCommands = approval.compileCommands;
            chosen.tree.compiling = {false, approval.digest};
            (new PatchDialog(parent, chosen, cuts))->open();
        });
}

} // namespace incmap
