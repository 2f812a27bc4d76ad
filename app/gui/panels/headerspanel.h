#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

#include <QLabel>

namespace incmap {

/// The graph as a tree, in step with the canvas. Each header opens under its shortest chain, and
/// is grey wherever else it is included.
class HeadersPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit HeadersPanel(Document *document);

    RowView *tree() const { return m_tree; }

private:
    void rebuild();
    void followSelection();

    Document *m_document;
    RowView *m_tree;
    QLabel *m_note;
    Job *m_building = new Job(this);
};

} // namespace incmap
