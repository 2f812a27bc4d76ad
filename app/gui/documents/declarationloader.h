#pragma once

#include "gui/documents/job.h"
#include "place/shown.h"

namespace incmap {

/// Reads declarations in the background for a document, and keeps them for as long as their
/// releases are on show.
class DeclarationLoader final : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Gives `here` what has been read for it, and starts to compare what it wants compared.
    void follow(Shown &here);
    /// Starts to read what a search needs, unless that is done or under way.
    void wantSearchable(const Shown &here);
    Job *comparing() const { return m_comparing; }
    Job *indexing() const { return m_indexing; }

signals:
    /// There is more for follow() to give.
    void loaded();

private:
    Job *m_comparing = new Job(this);
    Job *m_indexing = new Job(this);
    std::weak_ptr<const Comparison> m_diff;
    std::weak_ptr<const Release> m_release;
    DeclarationChangesPtr m_changes;
    DeclarationsPtr m_searchable;
    /// The one for which the user has asked; it holds when they come back to it.
    std::weak_ptr<const Request> m_asked;
    /// Once cancelled, a comparison is not started again unasked.
    bool m_hasStarted = false;
};

} // namespace incmap
