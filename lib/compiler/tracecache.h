#pragma once

#include "compiler/build.h"

#include <QDateTime>

namespace incmap {

/// Keeps the trace of each unit on disk, for as long as its command, its compiler and the files
/// that it read stay the same. Safe from any thread.
class TraceCache
{
public:
    /// Make it before the compiler runs, so that it notices a file that changes meanwhile. The
    /// build must outlive it.
    TraceCache(const Build &build, const FileTree &tree, const ImportedSources &sources,
               Progress &progress);

    std::optional<Trace> find(int unit) const;
    void keep(int unit, const Trace &trace) const;

private:
    QString fileOf(int unit) const;
    /// Empty if a file has changed since the start.
    QByteArray stateOfFiles(const Trace &trace) const;

    const Build &m_build;
    QString m_folder;
    QDateTime m_start = QDateTime::currentDateTimeUtc();
    mutable std::mutex m_mutex;
    /// By path.
    mutable std::unordered_map<std::string, QByteArray> m_states;
};

} // namespace incmap
