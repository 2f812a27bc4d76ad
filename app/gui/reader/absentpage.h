#pragma once

#include "gui/documents/document.h"
#include "gui/reader/page.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace incmap {

/// Stands in for a page: says why there is none, and offers to look for it elsewhere.
class AbsentPage final : public QScrollArea
{
    Q_OBJECT

public:
    explicit AbsentPage(Document *document);

    /// About the file in hand. With `offersLocation` the user can name a folder or an address.
    void explain(const QString &text, const Page &page = {}, bool offersLocation = false);
    /// For a page that could not be loaded.
    void explain(const Page &page);
    /// Ask where the pages of a lone map or a patch lie, on disk or on the web.
    void chooseFolder();
    void chooseUrl();

signals:
    void refused(const QString &message);

private:
    Document *m_document;
    QLabel *m_name;
    QLabel *m_path;
    QLabel *m_explanation;
    QPushButton *m_openInBrowser;
    QPushButton *m_confirmSite;
    QWidget *m_offers = new QWidget;
    QUrl m_url;
};

} // namespace incmap
