#pragma once

#include "compiler/trace.h"

#include <map>
#include <mutex>
#include <unordered_map>

namespace incmap {

/// The traces of many units, with each path and each include kept once.
class Readings
{
public:
    struct Unit
    {
        /// Indexes into paths(), with the unit first.
        std::vector<int> files;
        /// For each of those.
        std::vector<int> lines = {};
        std::vector<quint64> digests = {};
        /// Indexes into includes(), ascending.
        std::vector<int> includes = {};
        quint64 digest = 0;
    };

    /// The project's files come first, so that their indexes are their FileIds.
    explicit Readings(const std::vector<std::string> &projectPaths);

    /// Safe from any thread, while nothing else is called.
    Unit add(const Trace &trace);

    bool isProject(int file) const { return file < m_projectFiles; }
    int projectFiles() const { return m_projectFiles; }
    const std::vector<std::string> &paths() const { return m_paths; }
    /// -1 if no unit read it.
    int find(const std::string &path) const;
    /// Their ends are indexes into paths().
    const std::vector<TracedInclude> &includes() const { return m_includes; }
    bool isRead(int file) const { return m_readers[file] > 0; }
    /// The mean over the units that read it.
    int linesOf(int file) const;

private:
    int intern(const std::string &path);

    int m_projectFiles;
    std::mutex m_mutex;
    std::vector<std::string> m_paths;
    std::unordered_map<std::string, int> m_byPath;
    std::vector<int> m_readers;
    std::vector<qint64> m_lines;
    std::vector<TracedInclude> m_includes;
    std::map<TracedInclude, int> m_byInclude;
};

} // namespace incmap
