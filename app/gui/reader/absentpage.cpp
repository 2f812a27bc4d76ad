#include "gui/reader/absentpage.h"

#include "base/tr.h"
#include "gui/look/widgets.h"
#include "report/graphwords.h"

#include <QFileDialog>
#include <QInputDialog>

namespace incmap {

AbsentPage::AbsentPage(Document *document)
    : m_document(document)
    , m_name(new ElidedLabel)
    , m_path(new ElidedLabel)
    , m_explanation(plainLabel())
    , m_openInBrowser(pushButton(Tr::tr("Open in browser"), QStringLiteral("openPageInBrowser")))
    , m_confirmSite(pushButton({}, QStringLiteral("confirmDocsUrl")))
{
    QFont heading = m_name->font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.15);
    m_name->setFont(heading);
    m_path->setObjectName("hint");
    m_explanation->setObjectName("pageAbsent");
    m_explanation->setWordWrap(true);
    m_explanation->setMinimumWidth(1);
    QPushButton *folder =
        pushButton(Tr::tr("Choose docs folder…"), QStringLiteral("chooseDocsFolder"));
    QPushButton *url = pushButton(Tr::tr("Give the docs address…"), QStringLiteral("setDocsUrl"));
    connect(folder, &QPushButton::clicked, this, &AbsentPage::chooseFolder);
    connect(url, &QPushButton::clicked, this, &AbsentPage::chooseUrl);
    connect(m_openInBrowser, &QPushButton::clicked, this, [this] { openInBrowser(m_url); });
    connect(m_confirmSite, &QPushButton::clicked, this,
            [this] { m_document->pages()->setAddress(m_document->pages()->address()); });

    auto *offers = new QVBoxLayout(m_offers);
    offers->setContentsMargins({});
    offers->addWidget(m_confirmSite, 0, Qt::AlignLeft);
    offers->addWidget(folder, 0, Qt::AlignLeft);
    offers->addWidget(url, 0, Qt::AlignLeft);
    auto *page = new QWidget;
    QVBoxLayout *layout = makeSurface(page, "panel");
    layout->setContentsMargins(14, 12, 12, 6);
    layout->setSpacing(6);
    for (QWidget *widget : QWidgetList{m_name, m_path, m_explanation})
        layout->addWidget(widget);
    layout->addWidget(m_openInBrowser, 0, Qt::AlignLeft);
    layout->addWidget(m_offers);
    layout->addStretch();
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(page);
}

void AbsentPage::explain(const QString &text, const Page &page, bool offersLocation)
{
    const Shown &here = m_document->here();
    const FileRef file = here.fileInHand();
    m_name->setText(here.selectedBox() >= 0 ? labelOf(here.analyzed->marked, here.selectedBox())
                    : file.exists()         ? baseName(here.opened->placedPathOf(file))
                                            : QString());
    m_path->setText(fromUtf8(page.link.path));
    m_name->setVisible(!m_name->text().isEmpty());
    m_path->setVisible(!m_path->text().isEmpty());
    const QString address = m_document->pages()->address();
    m_explanation->setText(
        offersLocation && !address.isEmpty()
            ? text + QLatin1String("\n\n")
                  + Tr::tr("The docs address that you gave is %1").arg(printable(address))
            : text);
    m_offers->setVisible(offersLocation);
    m_confirmSite->setVisible(!address.isEmpty() && !m_document->pages()->locations().site);
    m_confirmSite->setText(withoutMnemonic(
        Tr::tr("Fetch from %1")
            .arg(fontMetrics().elidedText(QUrl(address).authority(), Qt::ElideLeft, 180))));
    m_confirmSite->setToolTip(plainTooltip({address}));
    m_url = page.isSource ? QUrl() : browserUrlOf(page.link, address);
    m_openInBrowser->setVisible(!m_url.isEmpty());
}

void AbsentPage::explain(const Page &page)
{
    const Shown &here = m_document->here();
    const FileRef file = here.fileInHand();
    if (page.state == Page::State::Failed)
        explain(page.message, page, m_document->pages()->locations().site != nullptr);
    else if (!here.place.page && here.analyzed && here.selectedBox() >= 0
             && here.analyzed->marked.nodes[here.selectedBox()].deadLink)
        explain(Tr::tr("This link is dead: the docs have no such page. Choose Edit to mend it."),
                page);
    else if (!here.place.page && here.opened->file(file).kind == File::Kind::External)
        explain(Tr::tr("This header is external: its page is in other docs."), page);
    else if (here.place.page && here.opened->release(After).isProject())
        explain(Tr::tr("%1 has no such page.").arg(printable(here.opened->nameOf(page.link.side))),
                page);
    else if (!here.opened->release(After).input.pageFolders.isEmpty())
        explain(Tr::tr("This page is not beside the patch."), page, true);
    else
        explain(Tr::tr("This page is not beside the map."), page, true);
}

void AbsentPage::chooseFolder()
{
    auto *dialog = new QFileDialog(this, Tr::tr("Choose the docs folder"),
                                   m_document->pages()->locations().folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, m_document->pages(), &PageFinder::setFolder);
    dialog->open();
}

void AbsentPage::chooseUrl()
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Docs Address"));
    dialog->setLabelText(Tr::tr("Incmap will fetch the pages from this http or https address:"));
    dialog->setTextValue(m_document->pages()->address());
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString &text) {
        if (text.trimmed().isEmpty() || isWebAddress(text.trimmed()))
            m_document->pages()->setAddress(text.trimmed());
        else
            emit refused(Tr::tr("An address must start with http:// or https://."));
    });
    dialog->open();
}

} // namespace incmap
