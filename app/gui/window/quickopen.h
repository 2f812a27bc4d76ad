#pragma once

#include "gui/documents/document.h"
#include "gui/panels/rowview.h"

#include <QDialog>
#include <QLineEdit>

namespace incmap {

/// Opens the graph of any file of the release, by typing a part of its path.
class QuickOpen final : public QDialog
{
    Q_OBJECT

public:
    QuickOpen(Document *document, QWidget *parent);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void search();
    void openRow(const Row &row);

    Document *m_document;
    OpenedReleasePtr m_opened;
    QLineEdit *m_query = new QLineEdit;
    RowView *m_results;
    Job *m_searching = new Job(this);
    /// Enter came before the results did.
    bool m_openFirst = false;
};

} // namespace incmap
