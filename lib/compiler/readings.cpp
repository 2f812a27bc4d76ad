#include "compiler/readings.h"

#include <algorithm>

namespace incmap {

Readings::Readings(const std::vector<std::string> &projectPaths)
    : m_projectFiles(int(projectPaths.size()))
{
    for (const std::string &path : projectPaths)
        intern(path);
}

Readings::Unit Readings::add(const Trace &trace)
{
    const std::scoped_lock lock(m_mutex);
    Unit unit{.files = {}, .digest = trace.digest};
    for (const Trace::File &file : trace.files) {
        const int index = unit.files.emplace_back(intern(file.path));
        unit.lines.push_back(file.lines);
        unit.digests.push_back(file.digest);
        ++m_readers[index];
        m_lines[index] += file.lines;
    }
    for (TracedInclude include : trace.includes) {
        include.from = unit.files[include.from];
        include.to = unit.files[include.to];
        const auto [known, isNew] = m_byInclude.try_emplace(include, m_includes.size());
        if (isNew)
            m_includes.push_back(std::move(include));
        unit.includes.push_back(known->second);
    }
    std::ranges::sort(unit.includes);
    unit.includes.erase(std::ranges::unique(unit.includes).begin(), unit.includes.end());
    return unit;
}

int Readings::find(const std::string &path) const
{
    const auto known = m_byPath.find(path);
    return known == m_byPath.end() ? -1 : known->second;
}

int Readings::linesOf(int file) const
{
    return isRead(file) ? int((m_lines[file] + m_readers[file] / 2) / m_readers[file]) : 0;
}

int Readings::intern(const std::string &path)
{
    const auto [known, isNew] = m_byPath.try_emplace(path, m_paths.size());
    if (isNew) {
        m_paths.push_back(path);
        m_readers.push_back(0);
        m_lines.push_back(0);
    }
    return known->second;
}

} // namespace incmap
