#pragma once

#include "gui/window/tabs.h"

#include <QLineEdit>

namespace incmap {

/// Searches the current workspace as the user types.
class SearchBox final : public QLineEdit
{
    Q_OBJECT

public:
    explicit SearchBox(Tabs *tabs);

    /// Takes the focus, ready for a new search.
    void start();

private:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void refresh();

    Tabs *m_tabs;
    QLabel *m_count;
};

} // namespace incmap
