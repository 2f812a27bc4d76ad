#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"
#include "gui/project/tablerows.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace incmap {

/// The table of a release's files, or of the graphs that changed, with its filter.
class TablePage final : public QWidget
{
    Q_OBJECT

public:
    /// `view` is Files or Graphs.
    TablePage(Document *document, ProjectView view);

private:
    void showEvent(QShowEvent *event) override;
    void rebuild();
    void followSelection();
    void open(const Row &row);

    Document *m_document;
    bool m_listsGraphs;
    QLineEdit *m_filter = new QLineEdit;
    QCheckBox *m_tick;
    QLabel *m_count;
    RowView *m_table;
    Job *m_building = new Job(this);
    /// What the rows were made for.
    std::weak_ptr<const OpenedRelease> m_opened;
    FoldChoices m_folds;
    FileRef m_file;
};

} // namespace incmap
