#pragma once

#include "gui/documents/document.h"

#include <QLabel>
#include <QToolButton>

namespace incmap {

/// The verdict of a comparison, above the canvas or the summary.
class Banner final : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(Document *document);

private:
    void changeEvent(QEvent *event) override;
    void refresh();

    Document *m_document;
    QToolButton *m_toSummary = new QToolButton;
    QLabel *m_text = new QLabel;
};

} // namespace incmap
