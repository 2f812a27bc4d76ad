#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

#include <QLabel>
#include <QTabBar>

namespace incmap {

/// Answers why a header is included, what cutting an include would save, and where the cycles are.
class InsightPanel final : public QWidget
{
    Q_OBJECT

public:
    enum Question { Why, Savings, Cycles };

    /// The rows of one answer. Row::item indexes `spotlights`.
    struct AnswerRows
    {
        std::vector<Row> rows;
        std::vector<Spotlight> spotlights;
        QString guidance;
        QString note;
    };

    explicit InsightPanel(Document *document);

    void ask(Question question);
    RowView *list() const { return m_list; }

private:
    void refresh();
    void pick(const Row &row);

    Document *m_document;
    QTabBar *m_tabs;
    RowView *m_list;
    QLabel *m_note;
    Job *m_answering = new Job(this);
    std::vector<Spotlight> m_spotlights;
};

} // namespace incmap
