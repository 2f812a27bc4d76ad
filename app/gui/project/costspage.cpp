#include "gui/project/costspage.h"

#include "base/text.h"
#include "base/tr.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"
#include "gui/panels/cutmenu.h"
#include "gui/project/bardelegate.h"
#include "place/cuts.h"
#include "report/costwords.h"
#include "report/reports.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QProcess>

namespace incmap {

namespace {

/// A row's include, or all includes of its header.
CutList cutsOfCostRow(const OpenedRelease &opened, const Row &row)
{
    if (row.item != noFile)
        return cutsBetween(opened, row.file, {After, row.item});
    CutList cuts;
    for (FileId from = 0; from < opened.release(After).graph.size(); ++from)
        std::ranges::move(cutsBetween(opened, {After, from}, row.file), std::back_inserter(cuts));
    return cuts;
}

} // namespace

CostsPage::CostsPage(Document *document, Job *costing)
    : m_document(document)
    , m_costing(costing)
    , m_lists(headingBar({Tr::tr("Includes"), Tr::tr("Headers")}))
    , m_summary(plainLabel())
{
    addTable(new RowView("includeCosts", Tr::tr("Includes")),
             {Tr::tr("Include"), Tr::tr("A cut saves")},
             {{}, Tr::tr("How much the total falls without this one include")});
    addTable(new RowView("headerCosts", Tr::tr("Headers")),
             {Tr::tr("Header"), Tr::tr("A cut saves"), Tr::tr("Rebuilds"), Tr::tr("Pulls in")},
             {{},
              Tr::tr("How much the total falls if nothing includes this header"),
              Tr::tr("The files to compile again when it changes, and their share of all"),
              Tr::tr("What it brings in, and the share of all headers")});
    m_lists->setObjectName("costLists");
    m_summary->setObjectName("costSummary");
    m_summary->setWordWrap(true);
    QLabel *advice = hintLabel(cutAdviceText());
    for (QLabel *label : {m_summary, advice})
        label->setContentsMargins(6, 8, 8, 6);

    QVBoxLayout *layout = makeSurface(this, "page");
    layout->setContentsMargins(10, 6, 6, 8);
    layout->addLayout(makeControls());
    m_roles = pushButton({}, QStringLiteral("countRoles"));
    connect(m_roles, &QPushButton::clicked, this,
            [document] { document->go(*rowThatTogglesRoles(document->here())->link); });
    auto *summary = new QHBoxLayout;
    summary->setContentsMargins(0, 4, 8, 0);
    summary->addWidget(m_summary, 1);
    summary->addWidget(m_roles);
    layout->addLayout(summary);
    layout->addWidget(m_tables, 1);
    layout->addWidget(advice);
    layout->addLayout(makeButtons());
    setFocusProxy(table());

    connect(m_lists, &QTabBar::currentChanged, this, [this](int list) {
        m_tables->setCurrentIndex(list);
        setFocusProxy(table());
        m_document->select(Selection{});
        rebuild();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &CostsPage::rebuild);
    connect(m_weight, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_measure = allMeasures()[index];
        count();
    });
    connect(m_roots, &QLineEdit::textChanged, this, &CostsPage::count);
    connect(document, &Document::releaseChanged, this, &CostsPage::count);
    // A count that ends without a result was cancelled in the status bar.
    connect(
        costing, &Job::runningChanged, this,
        [this] {
            if (!m_costing->isRunning() && !m_sheet && m_summary->text().isEmpty())
                present(failure({}, 0, Tr::tr("the count was cancelled")));
        },
        Qt::QueuedConnection);
}

void CostsPage::showEvent(QShowEvent * /*event*/)
{
    if (m_opened.lock() != m_document->here().opened)
        count();
}

void CostsPage::resizeEvent(QResizeEvent * /*event*/)
{
    for (RowView *each : m_tables->findChildren<RowView *>()) {
        const int figures = each->header()->count() - 1;
        for (int column = 1; column <= figures; ++column)
            each->header()->resizeSection(column, width() * (figures == 1 ? 46 : 23) / 100);
    }
}

QLayout *CostsPage::makeControls()
{
    m_filter->setObjectName("costFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter files"));
    m_roots->setObjectName("costRoots");
    m_roots->setPlaceholderText(Tr::tr("Sum over: all source files"));
    m_roots->setToolTip(Tr::tr("Patterns of the files to sum over, such as src/** or include/**"));
    for (QLineEdit *edit : {m_filter, m_roots}) {
        edit->setAccessibleName(edit->placeholderText());
        edit->setMaximumWidth(240);
        addClearButton(edit);
    }
    m_weight->setObjectName("costWeight");
    m_weight->setAccessibleName(Tr::tr("Weight"));
    for (const Measure *measure : allMeasures())
        m_weight->addItem(measure->choiceText());
    auto *row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 8, 0);
    row->setSpacing(10);
    row->addWidget(m_lists);
    row->addStretch();
    row->addWidget(m_filter, 3);
    row->addWidget(m_roots, 3);
    row->addWidget(m_weight);
    return row;
}

QLayout *CostsPage::makeButtons()
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(6, 2, 8, 0);
    row->setSpacing(8);
    const auto add = [&](const QString &text, const char *name, const std::function<void()> &run) {
        QPushButton *button = pushButton(text, QLatin1String(name));
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    m_cut = add(Tr::tr("Try the cut"), "tryCut", [this] {
        m_document->tryCuts(cutsOfCostRow(m_document->opened(), *table()->currentRow()));
    });
    m_cut->setIcon(themedIcon(QStringLiteral("cut")));
    m_graph = add(Tr::tr("Show in its graph"), "costGraph",
                  [this] { showGraph(*table()->currentRow()); });
    m_line = add(Tr::tr("Show the #include"), "costLine", [this] {
        m_document->showLine(table()->currentRow()->file, {After, table()->currentRow()->item});
    });
    m_again = add(Tr::tr("Count again"), "countAgain", [this] { count(); });
    row->addStretch();
    m_compiler = pushButton({}, QStringLiteral("askCompiler"));
    connect(m_compiler, &QPushButton::clicked, m_document, &Document::measuringToggled);
    row->addWidget(m_compiler);
    m_patch = add(Tr::tr("Patch the best cuts…"), "patchBestCuts",
                  [this] { emit m_document->patchRequested(); });
    return row;
}

void CostsPage::addTable(RowView *table, const QStringList &headers, const QStringList &tooltips)
{
    table->setRootIsDecorated(false);
    table->setColumns(headers, {}, tooltips);
    table->setSortable({1, true});
    new BarDelegate(table, int(headers.size()) - 1);
    m_tables->addWidget(table);
    connect(table, &RowView::orderChanged, this, &CostsPage::rebuild);
    connect(table, &RowView::picked, this, &CostsPage::pick);
    connect(table, &RowView::opened, this, &CostsPage::showGraph);
    connect(table, &RowView::menuRequested, this, [this](const Row &row, const QPoint &at) {
        pick(row);
        showCutMenu(m_document, this, at);
    });
}

RowView *CostsPage::table() const
{
    return static_cast<RowView *>(m_tables->currentWidget());
}

void CostsPage::count()
{
    m_opened.reset();
    m_sheet.reset();
    m_summary->clear();
    m_costing->cancel();
    rebuild();
    const OpenedReleasePtr &opened = m_document->here().opened;
    if (!isVisible() || !opened->hasSummary())
        return;
    m_opened = opened;
    const Measure *measure = m_measure ? m_measure : defaultMeasure(opened->release(After).graph);
    const QSignalBlocker unchosen(m_weight);
    m_weight->setCurrentText(measure->choiceText());
    const std::optional<Row> toggle = rowThatTogglesRoles(m_document->here());
    m_roles->setVisible(toggle.has_value());
    m_roles->setText(toggle ? inShort(toggle->cells[0]) : QString());
    m_patch->setVisible(opened->canAskCompiler() && !opened->isTrial());
    m_compiler->setVisible(opened->canAskCompiler());
    m_compiler->setText(opened->release(After).graph.measured
                            ? Tr::tr("Back to the estimate")
                            : Tr::tr("Measure with the compiler…"));
    const CostOptions options{measure, Patterns(QProcess::splitCommand(m_roots->text()))};
    m_costing->start(
        [opened, options](Progress &progress) {
            return costsOf(opened->release(After), options, progress).map([&](Costs &&costs) {
                const QString summary = costSummaryText(*opened, costs, options, progress);
                return std::make_shared<const Sheet>(Sheet{std::move(costs), summary});
            });
        },
        [this](const Result<SheetPtr> &sheet) { present(sheet); });
}

void CostsPage::present(const Result<SheetPtr> &sheet)
{
    m_sheet = sheet.value_or(nullptr);
    m_summary->setText(
        sheet ? m_sheet->summary
              : Tr::tr("There are no costs to show: %1.").arg(printable(sheet.error().message)));
    rebuild();
}

void CostsPage::rebuild()
{
    m_building->cancel();
    if (!m_sheet) {
        for (RowView *each : m_tables->findChildren<RowView *>()) {
            each->setGuidance(m_summary->text().isEmpty() ? Tr::tr("Counting…") : QString());
            each->setRows({});
        }
        updateButtons();
        return;
    }
    m_building->start(
        [here = m_document->here(), sheet = m_sheet, list = m_lists->currentIndex(),
         filter = m_filter->text().trimmed(), order = table()->order()](Progress &) {
            std::vector<Row> rows = forWindow(
                (list == 0 ? rowsOfIncludeCosts : rowsOfHeaderCosts)(here, sheet->costs, filter));
            sortRows(rows, order);
            return rows;
        },
        [this](std::vector<Row> rows) {
            table()->setGuidance(m_filter->text().trimmed().isEmpty()
                                     ? Tr::tr("No cut would save anything.")
                                     : Tr::tr("No file matches the filter."));
            table()->setRows(std::move(rows));
            updateButtons();
        });
    updateButtons();
}

void CostsPage::pick(const Row &row)
{
    const OpenedRelease &opened = m_document->opened();
    m_document->go(m_document->here().withFileInHand(row.file));
    m_document->setSpotlight({.cuts = cutsOfCostRow(opened, row)});
    updateButtons();
}

void CostsPage::updateButtons()
{
    const Row *row = table()->currentRow();
    m_cut->setEnabled(row != nullptr);
    m_graph->setEnabled(row && row->link);
    m_line->setEnabled(row != nullptr);
    m_line->setVisible(m_lists->currentIndex() == 0);
    m_again->setVisible(!m_sheet && !m_summary->text().isEmpty());
}

void CostsPage::showGraph(const Row &row)
{
    if (row.link)
        m_document->go(*row.link);
}

} // namespace incmap
