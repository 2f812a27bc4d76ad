#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"
#include "report/reports.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace incmap {

/// The table of a release's files, with its filters.
class FileTable final : public QWidget
{
    Q_OBJECT

public:
    explicit FileTable(Document *document);

private:
    void showEvent(QShowEvent *event) override;
    void setColumns(const FileColumns &columns);
    void rebuild();
    void followSelection();

    Document *m_document;
    QLineEdit *m_filter = new QLineEdit;
    QCheckBox *m_onlyChanged;
    QLabel *m_count;
    RowView *m_table;
    Job *m_building = new Job(this);
    /// What the rows were made for.
    std::weak_ptr<const OpenedRelease> m_opened;
    FoldChoices m_folds;
    std::optional<FileColumns> m_columns;
};

} // namespace incmap
