#pragma once

#include "gui/canvas/export.h"
#include "gui/project/matrixview.h"
#include "gui/project/overviewview.h"

#include <QLabel>
#include <QStackedWidget>
#include <QTimer>

#include <map>

namespace incmap {

/// Keeps the views of a whole release in step with a document.
class ProjectPane final : public QWidget
{
    Q_OBJECT

public:
    explicit ProjectPane(Document *document);

    OverviewView *overview() const { return m_overview; }
    MatrixView *matrix() const { return m_matrix; }
    /// That of the overview or the matrix; null unless one of them shows the open release.
    const ProjectLayout *projectLayout() const;
    /// Nothing is being arranged or animated.
    bool isSettled() const;
    Job *arranging() const { return m_arranging; }
    Job *costing() const { return m_costing; }
    /// Needs a layout.
    Poster poster() const;

signals:
    void arranged();

private:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    ProjectView view() const { return m_document->place().view; }
    bool showsPicture() const
    {
        return view() == ProjectView::Overview || view() == ProjectView::Matrix;
    }
    void refresh();
    void startArranging();
    void present(const ProjectLayoutPtr &layout);
    void showLegend();
    void emphasise();
    QWidget *pageOf(ProjectView view);

    Document *m_document;
    QStackedWidget *m_pages = new QStackedWidget;
    OverviewView *m_overview;
    MatrixView *m_matrix;
    /// By view, and by whether they compare. Each is made when first shown.
    std::map<std::pair<ProjectView, bool>, QWidget *> m_tables;
    QWidget *m_limitBar = new QWidget;
    QLabel *m_limits;
    Legend *m_legend = new Legend;
    Job *m_arranging = new Job(this);
    Job *m_costing = new Job(this);
    QTimer m_soon;
    ProjectLayoutPtr m_layout;
    ProjectView m_arrangedView = ProjectView::Overview;
    QSize m_arrangedSize;
};

} // namespace incmap
