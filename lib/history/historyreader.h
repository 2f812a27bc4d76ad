#pragma once

#include "history/history.h"
#include "history/identities.h"
#include "tree/parsecache.h"

#include <QDeadlineTimer>

namespace incmap {

/// Reads a history in order, and holds only a few of its releases whole. Safe from any thread.
class HistoryReader
{
public:
    /// Lists the releases, and reads none.
    static Result<std::shared_ptr<HistoryReader>> open(const QStringList &paths,
                                                       const OpenOptions &open,
                                                       const LoadOptions &load, Progress &progress);
    HistoryReader(ReleaseList list, const LoadOptions &options);

    /// What has been read so far.
    HistoryPtr history() const;
    /// Reads on to the end, or to the deadline once one release can be shown. After a cancellation
    /// it can go on where it was. Fails if no release at all can be read.
    Result<HistoryPtr> read(Progress &progress, QDeadlineTimer deadline = QDeadlineTimer::Forever);

private:
    static constexpr std::size_t sideBySide = 2;

    /// With the figures that need no other release.
    struct Loaded
    {
        Release release;
        HistoryStep step;
        /// If set, the release has only its input, and is the one before it with these.
        std::optional<std::vector<TextEdit>> edits = {};
    };
    /// What sums the lines of m_last again, for as long as only text changes.
    struct Readers
    {
        ByLanguage<bool> languages;
        /// By FileId, the roots that read the file.
        ByLanguage<std::vector<qint64>> counts;
    };

    Result<Input> open(int release, Progress &progress) const;
    Result<Loaded> load(int release, const Progress &whole) const;
    static Result<Loaded> loadWhole(const Input &input, const LoadOptions &options,
                                    Progress &progress);
    /// False if the edits say too little.
    bool addEdited(const Loaded &loaded);
    /// False if it was cancelled, and then nothing has changed.
    bool add(Result<Loaded> &loaded, const Progress &whole);
    void publish(HistoryStep step);

    std::shared_ptr<const ReleaseList> m_list;

    /// Held by the one thread that reads. It guards the next six.
    std::mutex m_reading;
    /// One for each of the releases that are loaded at once.
    std::array<LoadOptions, sideBySide> m_options;
    std::shared_ptr<ParseCache> m_cache = std::make_shared<ParseCache>();
    Identities m_identities;
    std::optional<Release> m_last;
    std::optional<Readers> m_readers;
    History m_growing;

    mutable std::mutex m_publishing;
    HistoryPtr m_published;
};

} // namespace incmap
