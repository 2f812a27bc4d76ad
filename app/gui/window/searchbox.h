#pragma once

#include "gui/panels/rowview.h"
#include "gui/window/tabs.h"

#include <QLineEdit>

namespace incmap {

/// Finds boxes of the graph or the edited map, and files of the whole release, as the user types.
/// The results drop down below it.
class SearchBox final : public QLineEdit
{
    Q_OBJECT

public:
    explicit SearchBox(Tabs *tabs);

    /// Takes the focus, ready for a new search. With `filesOnly` every result opens its graph.
    void start(bool filesOnly = false);

private:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

    void refresh();
    void search();
    void present(std::vector<Row> rows);
    void step(int direction);
    void preview(const Row &row);
    void openResult(const Row &row);
    void finish();

    Tabs *m_tabs;
    /// Made when first needed, as a child of the window.
    RowView *m_results = nullptr;
    Job *m_searching = new Job(m_tabs);
    bool m_filesOnly = false;
    /// Enter came before the results did.
    bool m_opensBest = false;
};

} // namespace incmap
