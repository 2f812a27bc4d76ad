#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

#include <QLabel>

namespace incmap {

/// Lists what changed in the graph that is shown, and the selected box before and after.
class ChangesPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit ChangesPanel(Document *document);

    RowView *list() const { return m_list; }

private:
    void rebuild();
    void followSelection();

    Document *m_document;
    RowView *m_list;
    QWidget *m_details = new QWidget;
    BothSides<QLabel *> m_sides{};
};

} // namespace incmap
