#include "gui/window/statusline.h"

#include "analysis/answers.h"
#include "analysis/measure.h"
#include "base/tr.h"
#include "gui/editing/editor.h"
#include "gui/look/icons.h"
#include "gui/look/widgets.h"
#include "gui/panels/reportdelegate.h"
#include "gui/window/dialogs.h"
#include "report/graphwords.h"
#include "report/projectwords.h"
#include "report/words.h"

namespace incmap {
namespace {

QString sizeText(const AnalyzedGraph &analyzed)
{
    const FileGraph &graph = analyzed.graphs[analyzed.latest()];
    if (!hasDirection(graph.kind) || graph.root < 0)
        return QStringLiteral("%1 (%2)").arg(Tr::tr("%n box(es)", nullptr, graph.size()),
                                             kindText(graph.kind));
    const auto countOn = [&analyzed](Side side) {
        const FileGraph &each = analyzed.graphs[side];
        const auto boxes = int(std::ranges::count(each.nodes, false, &Node::superseded));
        return (boxes > 0 && mayLackBoxes(each) ? QStringLiteral("≥%1") : QStringLiteral("%1"))
            .arg(std::max(0, boxes - 1));
    };
    const QString count = analyzed.change && countOn(Before) != countOn(After)
                              ? QStringLiteral("%1 → %2").arg(countOn(Before), countOn(After))
                              : countOn(After);
    const auto latest = int(std::ranges::count(graph.nodes, false, &Node::superseded)) - 1;
    if (graph.kind == GraphKind::IncludedBy)
        return Tr::tr("Included by %1 file(s)", nullptr, latest).arg(count);
    const QString all = Tr::tr("Pulls in %1 header(s)", nullptr, latest).arg(count);
    const auto outside = int(std::ranges::count_if(graph.nodes, [&graph](const Node &node) {
        return !node.isLinked() && !node.superseded && &node != &graph.nodes[graph.root];
    }));
    return outside == 0 || analyzed.change
               ? all
               : Tr::tr("%1, %2 of them outside the project").arg(all, QString::number(outside));
}

/// Empty if each include between boxes has its arrow.
QStringList arrowsText(const GraphLayout &shown)
{
    const Structure &structure = shown.structure;
    const auto arrows =
        std::ranges::count_if(structure.arrows, [&shown](const Structure::Arrow &arrow) {
            return !shown.side || arrow.info.on[*shown.side];
        });
    int includes = 0;
    for (int edge = 0; edge < int(shown.graph().edges.size()); ++edge)
        includes +=
            int(shown.showsEdge(edge) && structure.groupOf[shown.graph().edges[edge].child] >= 0);
    if (arrows >= includes)
        return {};
    return {Tr::tr("some arrows are left out; select a box to see all of its own")};
}

/// Empty if lines are not known.
QStringList originOfLines(const OpenedRelease &opened)
{
    const IncludeGraph &graph = opened.release(After).graph;
    if (!graph.measured)
        return linesMeasure()->isKnownIn(graph) ? QStringList(Tr::tr("lines are estimated"))
                                                : QStringList();
    const auto failed = int(graph.measured->failedUnits.size());
    return {failed == 0
                ? Tr::tr("lines are measured")
                : Tr::tr("lines are measured, but %Ln unit(s) are missing", nullptr, failed)};
}

QStringList factsAboutProject(const Shown &here)
{
    const OpenedRelease &opened = *here.opened;
    const MarkedProject &marked = opened.project->marked;
    QStringList facts{sizeOfProjectText(*opened.project)};
    if (opened.diff)
        facts << verdictOf(*opened.diff).headline.section(Tr::tr(", ", "joins a list"), 0, 0);
    facts << originOfLines(opened);
    if (opened.request->withoutConditional)
        facts << Tr::tr("conditional includes are hidden");
    if (const auto likely =
            int(std::ranges::count(marked.includes, false, &MarkedProject::Include::certain)))
        facts << Tr::tr("of all %1 includes, %n are only likely", nullptr, likely)
                     .arg(QLocale().toString(qsizetype(marked.includes.size())));
    const std::array hints{
        Tr::tr("double-click a folder to open it; select a box to see all its arrows; click an "
               "arrow to list its includes"),
        Tr::tr("double-click a folder to open it; click a cell to list its includes"),
        Tr::tr("double-click a file to draw its graph"),
        Tr::tr("select a row to try its cut; double-click it to draw its graph")};
    if (opened.timeline)
        return facts << Tr::tr(
                   "click a release in the timeline, or drag across several to compare the ends");
    return facts << hints[int(here.place.view)];
}

QStringList factsAbout(const Workspace &workspace)
{
    const Document &document = *workspace.document();
    const AnalyzedGraphPtr &analyzed = document.analyzed();
    if (!analyzed)
        return factsAboutProject(document.here());
    const FileGraph &graph = analyzed->graphs[analyzed->latest()];
    QStringList facts{sizeText(*analyzed)};
    if (const GraphLayoutPtr shown = workspace.canvas()->graphLayout()) {
        if (shown->hidden > 0)
            facts.append(Tr::tr("%1 hidden").arg(shown->hidden));
        if (shown->layout == Layout::Compact)
            facts.append(Tr::tr("point at a box to see its arrows"));
        else if (shown->isStructured())
            facts << arrowsText(*shown);
    }
    facts.append(certaintyText(graph));
    if (analyzed->lines)
        facts << originOfLines(document.opened());
    if (document.opened().request->withoutConditional)
        facts << Tr::tr("conditional includes are hidden");
    if (document.opened().isFirstLook)
        facts.prepend(document.reloading()->isRunning()
                          ? Tr::tr("The rest of the site is loading")
                          : Tr::tr("Only this page has been loaded; F5 loads the whole site"));
    if (graph.truncated)
        facts.append(Tr::tr("cut short by Doxygen"));
    if (const int dead = analyzed->marked.deadLinkCount())
        facts.append(Tr::tr("%Ln dead link(s)", nullptr, dead));
    return facts;
}

} // namespace

StatusLine::StatusLine(Actions &actions)
    : m_tabs(actions.tabs())
    , m_text(new ElidedLabel)
{
    setSizeGripEnabled(false);
    m_text->setObjectName("hint");
    m_text->setAccessibleName(Tr::tr("Status"));
    m_text->setContentsMargins(10, 2, 0, 2);
    m_zoom->setToolTip(actions["actualSize"]->toolTip());
    m_zoom->setFocusPolicy(Qt::TabFocus);
    m_zoom->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("888%")) + 22);
    connect(m_zoom, &QToolButton::clicked, actions["actualSize"], &QAction::trigger);
    m_pages->setObjectName("hint");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(160);
    m_progress->setAccessibleName(Tr::tr("Loading"));
    m_cancel->setText(Tr::tr("Cancel"));
    m_cancel->setObjectName("cancelLoading");
    m_problems->setObjectName("showProblems");
    addWidget(m_text, 1);
    for (QWidget *widget : QWidgetList{m_pages, m_progress, m_cancel, m_problems}) {
        widget->setMaximumHeight(m_text->sizeHint().height());

        addPermanentWidget(widget);
        widget->hide();
    }
    actions["zoomOut"]->setIcon(themedIcon(QStringLiteral("minus")));
    actions["zoomIn"]->setIcon(themedIcon(QStringLiteral("plus")));
    actions["fit"]->setIconText(Tr::tr("Fit"));
    for (QToolButton *button : {buttonFor(actions["zoomOut"]), m_zoom, buttonFor(actions["zoomIn"]),
                                buttonFor(actions["fit"])}) {
        button->setIconSize({13, 13});
        button->setMaximumHeight(m_text->sizeHint().height());
        addPermanentWidget(button);
        if (button != m_zoom) {
            button->defaultAction()->setIconVisibleInMenu(false);
            shownWhileEnabled(button);
        }
    }

    constexpr int tickMilliseconds = 100;
    m_ticker.setInterval(tickMilliseconds);
    connect(&m_ticker, &QTimer::timeout, this, &StatusLine::showProgress);
    constexpr int noticeMilliseconds = 6000;
    m_noticeEnd.setSingleShot(true);
    m_noticeEnd.setInterval(noticeMilliseconds);
    connect(this, &QStatusBar::messageChanged, &m_noticeEnd, qOverload<>(&QTimer::start));
    connect(&m_noticeEnd, &QTimer::timeout, this, &QStatusBar::clearMessage);
    connect(m_problems, &QToolButton::clicked, this, &StatusLine::showProblems);
    connect(m_cancel, &QToolButton::clicked, this, [this] {
        if (Job *job = shownJob())
            job->cancel();
    });
}

void StatusLine::refresh()
{
    const Workspace *workspace = m_tabs->current();
    const Editor *editor = m_tabs->currentEditor();
    const QStringList opening = m_tabs->pathsBeingOpened();
    const QStringList facts =
        !opening.isEmpty()
            ? QStringList(Tr::tr("Opening %1…").arg(opening.join(QLatin1String(", "))))
        : workspace ? factsAbout(*workspace)
        : editor    ? editor->facts()
                    : QStringList();
    m_text->setText(printable(facts.join(QStringLiteral("   ·   "))));
    const AnalyzedGraph *analyzed = workspace ? workspace->document()->analyzed().get() : nullptr;
    m_text->setToolTip(plainTooltip(
        analyzed ? facts + QStringList(evidenceText(analyzed->graphs[analyzed->latest()]))
                 : facts));
    m_listed = workspace ? workspace->document()->opened().problems() : std::vector<Problem>();
    m_problems->setText(Tr::tr("%Ln problem(s)", nullptr, int(m_listed.size())));
    m_problems->setVisible(!m_listed.empty());
    showZoom();
}

void StatusLine::showZoom()
{
    const ZoomView *view = m_tabs->currentView();
    if (view)
        m_zoom->setText(QStringLiteral("%1%").arg(qRound(view->zoom() * 100)));
    m_zoom->setVisible(view != nullptr);
}

void StatusLine::watch(Job *job)
{
    const auto follow = [this, job] {
        m_jobs.removeIf([job](const QPointer<Job> &other) { return !other || other == job; });
        if (job->isRunning()) {
            m_jobs.append(job);
            m_ticker.start();
        } else if (m_jobs.isEmpty()) {
            showProgress();
        }
    };
    connect(job, &Job::runningChanged, this, follow);
    follow();
}

Job *StatusLine::shownJob() const
{
    const auto job = std::ranges::find_if(
        m_jobs, [](const QPointer<Job> &each) { return each && each->isRunning(); });
    return job == m_jobs.end() ? nullptr : job->data();
}

void StatusLine::showProgress()
{
    const Progress *progress = shownJob() ? shownJob()->progress() : nullptr;
    if (m_progress->isHidden() == (progress != nullptr))
        refresh();
    m_progress->setVisible(progress != nullptr);
    m_cancel->setVisible(progress != nullptr);
    const QString activity = progress ? progress->activity() : QString();
    m_pages->setVisible(progress && (progress->pages() > 0 || !activity.isEmpty()));
    if (!progress) {
        m_ticker.stop();
        return;
    }
    m_pages->setText(!activity.isEmpty() ? activity
                                         : Tr::tr("%Ln page(s) read", nullptr, progress->pages()));
    m_progress->setMaximum(int(progress->total()));
    m_progress->setValue(int(std::min(progress->done(), progress->total())));
}

void StatusLine::showProblems()
{
    std::vector<Row> rows;
    for (const QString &text : eachOnce(m_listed))
        rows.push_back({.cells = {printable(text)}, .style = Row::Style::Paragraph});
    RowView *list = showListDialog(window(), Tr::tr("Problems"), std::move(rows));
    list->setUniformRowHeights(false);
    list->setItemDelegate(new ReportDelegate(list));
}

} // namespace incmap
