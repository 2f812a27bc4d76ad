#include "gui/editing/problemspanel.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "report/words.h"

namespace incmap {

ProblemsPanel::ProblemsPanel(QWidget *parent)
    : QWidget(parent)
    , m_heading(headingBar({Tr::tr("Problems")}))
    , m_none(hintLabel(Tr::tr("Checking…")))
{
    QVBoxLayout *layout = makeSurface(this, "panel");
    layout->addWidget(m_heading);
    layout->addWidget(m_none, 1);
    layout->addWidget(m_list, 1);
    m_list->setObjectName("findings");
    m_list->setAccessibleName(Tr::tr("Problems"));
    m_list->setStyleSheet(QStringLiteral("QListWidget { border: none; background: transparent; }"));
    m_list->setSpacing(4);
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->hide();
    const auto choose = [this](const QListWidgetItem *item) {
        emit areaChosen(item->data(Qt::UserRole).toInt());
    };
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemActivated, this, choose);
}

void ProblemsPanel::setFindings(const std::vector<Finding> &findings, const FileGraph &graph)
{
    constexpr std::size_t mostListed = 500;
    QHash<int, QString> nameOfArea;
    const std::vector<QString> names =
        findings.empty() ? std::vector<QString>() : graph.shortNames();
    for (std::size_t node = 0; node < names.size(); ++node) {
        if (graph.nodes[node].area >= 0)
            nameOfArea.insert(graph.nodes[node].area, names[node].isEmpty()
                                                          ? Tr::tr("An unnamed header")
                                                          : printable(names[node]));
    }
    m_list->clear();
    for (std::size_t i = 0; i < std::min(findings.size(), mostListed); ++i) {
        const Problem &problem = findings[i].problem;
        const QString name = nameOfArea.value(findings[i].area);
        const QString line = QString::number(problem.line);
        const QString text = !name.isEmpty()
                                 ? Tr::tr("%1, line %2: %3").arg(name, line, problem.message)
                             : problem.line > 0 ? Tr::tr("Line %1: %2").arg(line, problem.message)
                                                : problem.message;
        auto *item = new QListWidgetItem(text.left(300), m_list);
        item->setData(Qt::UserRole, findings[i].area);
        item->setToolTip(plainTooltip({text}));
    }
    m_heading->setTabText(0, findings.empty() ? Tr::tr("Problems")
                                              : Tr::tr("Problems (%1)").arg(findings.size()));
    m_none->setText(Tr::tr("No problems found."));
    m_none->setVisible(findings.empty());
    m_list->setVisible(!findings.empty());
}

} // namespace incmap
