#pragma once

#include "edit/check.h"
#include "graph/filegraph.h"

#include <QLabel>
#include <QListWidget>
#include <QTabBar>

namespace incmap {

/// Lists what the checks found in the edited map.
class ProblemsPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget *parent = nullptr);

    /// `graph` names the boxes.
    void setFindings(const std::vector<Finding> &findings, const FileGraph &graph);

signals:
    void areaChosen(int area);

private:
    QTabBar *m_heading;
    QLabel *m_none;
    QListWidget *m_list = new QListWidget;
};

} // namespace incmap
