#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

#include <QLineEdit>

namespace incmap {

/// The files of a release by folder, with their counts. Sorted by a count, they are one flat list.
class FilesPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit FilesPanel(Document *document);

private:
    void showEvent(QShowEvent *event) override;
    void rebuild(bool scrollsToGraph);
    void followGraph();
    void show(const FileRef &file);

    Document *m_document;
    QLineEdit *m_filter = new QLineEdit;

    RowView *m_tree;
    Job *m_building = new Job(this);
    bool m_isStale = false;
};

} // namespace incmap
