// The part of Document that knows where the pages of a lone map or a patch are.

#include "gui/documents/document.h"

#include "files/sitefinder.h"
#include "gui/documents/settings.h"

namespace incmap {

DocsPlace Document::docsPlace() const
{
    return {Settings().docsFolder(opened().request->origin()), m_site};
}

QString Document::docsUrl() const
{
    return withoutCredentials(Settings().docsUrl(opened().request->origin()));
}

void Document::setDocsFolder(const QString &folder)
{
    Settings().setDocsFolder(opened().request->origin(), folder);
    emit docsLocationChanged();
}

void Document::setDocsUrl(const QString &url)
{
    OpenOptions options{.offline = opened().request->options.offline};
    const QString address = options.takeCredentials(url);
    Settings().setDocsUrl(opened().request->origin(), address);
    m_site.reset();
    m_findingSite->cancel();
    emit docsLocationChanged();
    if (address.isEmpty())
        return;
    m_findingSite->start(
        [address, options](Progress &progress) {
            return findSite(address, options.visit, progress);
        },
        [this](const Result<Site> &site) {
            if (!site) {
                emit failed(site.error());
                return;
            }
            m_site = site->source;
            emit docsLocationChanged();
            emit siteFound();
        });
}

bool Document::canTakeDocsUrl() const
{
    const Release &latest = opened().release(After);
    return !latest.isProject() && !latest.input.source->isRemote();
}

bool Document::canNameBoxesFromSite() const
{
    return m_site && opened().request->site != m_site && canTakeDocsUrl();
}

void Document::nameBoxesFromSite()
{
    if (canNameBoxesFromSite())
        changeRequest([this](Request &request) { request.site = m_site; });
}

} // namespace incmap
