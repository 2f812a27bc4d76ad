#pragma once

#include "analysis/digraph.h"
#include "compiler/build.h"
#include "compiler/readings.h"
#include "open/release.h"
#include "trim/edit.h"

namespace incmap {

/// What is known of a project before anything is edited: what each unit reads, and beside that the
/// includes of the files and the branches that no unit took. Files go by their indexes in Readings.
class Survey
{
public:
    struct Link
    {
        int to = 0;
        int line = 0;
        /// With its quotes or brackets.
        std::string name;
        /// A compiler followed it, or it stands outside any #if.
        bool isSure = true;
        bool isConditional = false;
    };

    /// Traces every unit. The release and the build must outlive the result.
    static Result<std::unique_ptr<Survey>> of(const Release &release, Build &build,
                                              const Progress &progress);
    Survey(const Release &release, const Build &build);

    /// By the build's numbers.
    const std::vector<Result<Readings::Unit>> &units() const { return m_units; }
    const Readings &readings() const { return m_readings; }
    int size() const { return int(m_links.size()); }
    bool isProject(int file) const { return m_readings.isProject(file); }
    const File &projectFile(int file) const { return m_release.graph.files[file]; }
    /// A path for a file of the project, and the usual spelling for any other.
    QString nameOf(int file) const;
    int linesOf(int file) const { return m_readings.linesOf(file); }

    const std::vector<Link> &linksFrom(int file) const { return m_links[file]; }
    /// Those that stand in the project, each with its includer.
    const std::vector<std::pair<int, const Link *>> &linksTo(int file) const
    {
        return m_includers[file];
    }
    /// The file behind a standard header such as "utility"; -1 if the compiler has none.
    int standardHeader(const QByteArray &spelling) const { return m_angled.value(spelling, -1); }
    /// The units that read the file.
    const std::vector<int> &readersOf(int file) const { return m_readers[file]; }

    const Names &namesOf(int file) const { return m_names[file]; }
    /// The files that declare a name.
    std::vector<int> declarersOf(const QByteArray &name) const { return m_declarers.value(name); }
    const IncludeList &listOf(int file) const { return *m_lists[file]; }
    /// A patch can change it, and it is no third party's.
    bool isEditable(int file) const { return isProject(file) && m_isEditable[file] != 0; }

    /// All links, or only the sure ones, as they are after the edits.
    Digraph graphWith(Edits edits, bool onlySure) const;

private:
    void readProjectFiles(const Progress &progress);
    void traceStandardHeaders(const Build &build, const Progress &progress);
    void linkFiles();
    void addUntakenLinks(FileId id);
    void readOutsideFiles(const Progress &progress);

    const Release &m_release;
    Readings m_readings;
    std::vector<Result<Readings::Unit>> m_units;
    std::vector<std::vector<Link>> m_links;
    std::vector<std::vector<std::pair<int, const Link *>>> m_includers;
    std::vector<std::vector<int>> m_readers;
    QHash<QByteArray, int> m_angled;
    std::vector<Names> m_names;
    QHash<QByteArray, std::vector<int>> m_declarers;
    std::vector<std::unique_ptr<const IncludeList>> m_lists;
    std::vector<char> m_isEditable;
};

} // namespace incmap
