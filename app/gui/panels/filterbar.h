#pragma once

#include "gui/documents/document.h"

#include <QWidget>

namespace incmap {

/// Hides boxes by depth, by having no link, or by pattern. Closing the bar shows them all again.
class FilterBar final : public QWidget
{
    Q_OBJECT

public:
    explicit FilterBar(Document *document);

    void setOpen(bool open);

signals:
    void toggled();

private:
    void apply(const Filter &filter);

    Document *m_document;
    Filter m_filter;
};

} // namespace incmap
