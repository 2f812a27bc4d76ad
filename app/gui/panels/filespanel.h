#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

#include <QLineEdit>
#include <QToolButton>

namespace incmap {

/// The files of a release by folder, with their counts. Sorted by a count, they are one flat list.
class FilesPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit FilesPanel(Document *document);

private:
    void rebuild();
    void followGraph();
    void show(const FileRef &file);

    Document *m_document;
    QLineEdit *m_filter = new QLineEdit;
    QToolButton *m_includes = new QToolButton;
    QToolButton *m_includers = new QToolButton;
    RowView *m_tree;
    Job *m_building = new Job(this);
};

} // namespace incmap
