#include "gui/window/statusline.h"

#include "analysis/answers.h"
#include "base/tr.h"
#include "gui/editing/editor.h"
#include "gui/look/widgets.h"
#include "gui/window/dialogs.h"
#include "report/words.h"

namespace incmap {
namespace {

QStringList factsAbout(const Workspace &workspace)
{
    const Document &document = *workspace.document();
    const AnalyzedGraphPtr &analyzed = document.analyzed();
    if (!analyzed)
        return {document.opened().title()};
    const FileGraph &graph = analyzed->graphs[analyzed->latest()];
    QStringList facts{graph.title()};
    if (graph.kind != GraphKind::Includes)
        facts.append(kindText(graph.kind));
    const auto countOn = [&analyzed](Side side) {
        const FileGraph &each = analyzed->graphs[side];
        const auto boxes = int(std::ranges::count(each.nodes, false, &Node::superseded));
        const bool isLowerBound = boxes > 0 && mayLackBoxes(each);
        return (isLowerBound ? QStringLiteral("≥%1") : QStringLiteral("%1"))
            .arg(std::max(0, boxes - 1));
    };
    const QString count = analyzed->change
                              ? QStringLiteral("%1 → %2").arg(countOn(Before), countOn(After))
                              : countOn(After);
    if (hasDirection(graph.kind) && graph.root >= 0)
        facts.append(
            (graph.kind == GraphKind::Includes ? Tr::tr("pulls in %1") : Tr::tr("included by %1"))
                .arg(count));
    else
        facts.append(Tr::tr("%n box(es)", nullptr, graph.size()));
    if (const GraphLayoutPtr graphLayout = workspace.canvas()->graphLayout();
        graphLayout && graphLayout->hidden > 0)
        facts.append(Tr::tr("%1 hidden").arg(graphLayout->hidden));
    facts.append(evidenceText(graph));
    if (graph.truncated)
        facts.append(Tr::tr("truncated"));
    if (const int dead = analyzed->marked.deadLinkCount())
        facts.append(Tr::tr("%n dead link(s)", nullptr, dead));
    return facts;
}

} // namespace

StatusLine::StatusLine()
    : m_text(new ElidedLabel)
    , m_zoom(plainLabel())
{
    setSizeGripEnabled(false);
    m_text->setObjectName("hint");
    m_text->setAccessibleName(Tr::tr("Status"));
    m_text->setContentsMargins(10, 2, 0, 2);
    m_zoom->setObjectName("hint");
    m_zoom->setContentsMargins(0, 0, 12, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(160);
    m_progress->setAccessibleName(Tr::tr("Loading"));
    m_cancel->setText(Tr::tr("Cancel"));
    m_cancel->setObjectName("cancelLoading");
    m_problems->setObjectName("showProblems");
    addWidget(m_text, 1);
    for (QWidget *widget : QWidgetList{m_progress, m_cancel, m_problems}) {
        widget->setMaximumHeight(m_text->sizeHint().height());
        widget->setStyleSheet(QStringLiteral("QToolButton { padding: 0 6px; }"));
        addPermanentWidget(widget);
        widget->hide();
    }
    addPermanentWidget(m_zoom);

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
        if (m_job)
            m_job->cancel();
    });
}

void StatusLine::describe(const Workspace *workspace)
{
    m_listed = workspace ? workspace->document()->opened().problems() : std::vector<Problem>();
    m_text->setText(workspace ? printable(factsAbout(*workspace).join(QStringLiteral("   ·   ")))
                              : QString());
    const bool drawn = workspace && workspace->canvas()->graphLayout();
    m_zoom->setText(
        drawn ? QStringLiteral("%1%").arg(qRound(workspace->canvas()->view()->zoom() * 100))
              : QString());
    const int problems = int(m_listed.size());
    m_problems->setText(Tr::tr("%n problem(s)", nullptr, problems));
    m_problems->setVisible(problems > 0);
}

void StatusLine::describe(const Editor &editor)
{
    m_text->setText(printable(editor.facts().join(QStringLiteral("   ·   "))));
    m_zoom->setText(QStringLiteral("%1%").arg(qRound(editor.canvas()->view()->zoom() * 100)));
    m_problems->hide();
}

void StatusLine::watch(Job *job)
{
    const auto follow = [this, job] {
        if (job->isRunning()) {
            m_job = job;
            m_ticker.start();
        } else if (job == m_job) {
            showProgress();
        }
    };
    connect(job, &Job::runningChanged, this, follow);
    follow();
}

void StatusLine::showProgress()
{
    const Progress *progress = m_job ? m_job->progress() : nullptr;
    m_progress->setVisible(progress != nullptr);
    m_cancel->setVisible(progress != nullptr);
    if (!progress) {
        m_ticker.stop();
        return;
    }
    m_progress->setMaximum(int(progress->total()));
    m_progress->setValue(int(std::min(progress->done(), progress->total())));
}

void StatusLine::showProblems()
{
    std::vector<Row> rows;
    rows.reserve(m_listed.size());
    for (const Problem &problem : m_listed)
        rows.push_back({.cells = {problem.text()}});
    showListDialog(window(), Tr::tr("Problems"), std::move(rows));
}

} // namespace incmap
