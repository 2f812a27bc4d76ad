#include "gui/documents/declarationloader.h"

#include "declarations/readdeclarations.h"

namespace incmap {

void DeclarationLoader::follow(Shown &here)
{
    const OpenedRelease &opened = here.opened->uncut ? *here.opened->uncut : *here.opened;
    if (m_release.lock() != opened.releases[After]) {
        m_indexing->cancel();
        m_release = opened.releases[After];
        m_searchable.reset();
    }
    if (m_diff.lock() != opened.diff || !opened.diff) {
        m_comparing->cancel();
        m_diff = opened.diff;
        m_changes.reset();
        m_hasStarted = false;
    }
    if (here.place.asksForDeclarations && !opened.timeline)
        m_asked = opened.request;
    const bool isWanted =
        opened.diff && !m_changes && !m_comparing->isRunning() && hasDeclarations(*opened.diff)
        && (here.place.asksForDeclarations
            || (!m_hasStarted
                && (m_asked.lock() == opened.request || !here.comparesDeclarationsOnlyIfAsked())));
    if (isWanted) {
        m_hasStarted = true;
        m_comparing->start([diff = opened.diff](
                               Progress &progress) { return compareDeclarations(*diff, progress); },
                           [this](const DeclarationChangesPtr &changes) {
                               m_changes = changes;
                               m_searchable = changes->declared[After];
                               emit loaded();
                           });
    }
    here.declarations = here.opened->isTrial() ? nullptr : m_changes;
    here.searchable = m_searchable;
    here.isComparingDeclarations = m_comparing->isRunning();
}

void DeclarationLoader::wantSearchable(const Shown &here)
{
    const ReleasePtr release = m_release.lock();
    if (!release || m_searchable || m_indexing->isRunning() || here.isComparingDeclarations
        || !hasPages(*release))
        return;
    m_indexing->start(
        [release](Progress &progress) {
            return std::make_shared<const Declarations>(
                readSearchableDeclarations(*release, progress));
        },
        [this](const DeclarationsPtr &all) {
            m_searchable = all;
            emit loaded();
        });
}

} // namespace incmap
