#include "history/lineagegraph.h"

namespace incmap {

LineageGraph::LineageGraph(const History &history, int release)
    : m_files(history.lineageCount)
{
    for (const std::shared_ptr<const FileVersion> &version : history[release].graph.files())
        m_files[version->lineage] = version.get();
}

std::vector<Lineage> LineageGraph::reachedFrom(std::vector<Lineage> starts,
                                               const std::function<bool(Lineage)> &passes) const
{
    std::vector<bool> seen(m_files.size());
    for (const Lineage start : starts)
        seen[start] = true;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        for (const Include &include : m_files[starts[i]]->file.includes) {
            if (!seen[include.to] && (!passes || passes(include.to)))
                starts.push_back(include.to);
            seen[include.to] = true;
        }
    }
    return starts;
}

} // namespace incmap
