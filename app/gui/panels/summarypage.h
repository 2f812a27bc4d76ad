#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

#include <QCheckBox>
#include <QLabel>

namespace incmap {

/// Where a comparison of releases opens: the causes, and beside them the graphs that one affects.
class SummaryPage final : public QWidget
{
    Q_OBJECT

public:
    explicit SummaryPage(Document *document);

private:
    void rebuild();
    void listGraphs();
    void openGraph(const Row &row);

    Document *m_document;
    RowView *m_causes;
    RowView *m_graphs;
    QLabel *m_graphsTitle;
    QCheckBox *m_layoutOnly;
    Job *m_building = new Job(this);
    Job *m_listing = new Job(this);
};

} // namespace incmap
