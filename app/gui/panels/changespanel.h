#pragma once

#include "gui/panels/factview.h"

#include <QLabel>

namespace incmap {

/// Says what changed in the graph that is shown, and how the selected box is included before and
/// after.
class ChangesPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit ChangesPanel(Document *document);

    FactView *list() const { return m_list; }

private:
    void followSelection();

    Document *m_document;
    FactView *m_list;
    QWidget *m_footer = new QWidget;
    QLabel *m_name;
    BothSides<QLabel *> m_sides{};
};

} // namespace incmap
