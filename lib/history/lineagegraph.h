#pragma once

#include "history/history.h"

#include <span>

namespace incmap {

/// One release's files by their lineages, for questions that run through many releases.
class LineageGraph
{
public:
    LineageGraph() = default;
    /// The history must outlive this.
    LineageGraph(const History &history, int release);

    int size() const { return int(m_files.size()); }
    /// Null if the release does not have the file.
    const FileVersion *operator[](Lineage file) const { return m_files[file]; }
    /// `starts`, and then all that they pull in through files that `passes` allows.
    std::vector<Lineage> reachedFrom(std::vector<Lineage> starts,
                                     const std::function<bool(Lineage)> &passes = {}) const;

private:
    std::vector<const FileVersion *> m_files;
};

} // namespace incmap
