#include "history/keptgraph.h"

namespace incmap {
namespace {

/// Gives other numbers to the files that a file speaks of. Their order stays.
class Renumbering
{
public:
    explicit Renumbering(const std::vector<int> &numbers)
        : m_numbers(numbers)
    {}

    void operator()(File &file)
    {
        for (Include &include : file.includes)
            include.to = m_numbers[include.to];
        apply(file.clues.undecided);
        if (file.clues.excerpt)
            apply(*file.clues.excerpt);
        for (const GraphKind kind : bothDirections)
            file.clues.among[kind] = renumbered(file.clues.among[kind]);
    }

private:
    void apply(std::vector<int> &ids) const
    {
        for (int &id : ids)
            id = id == noFile ? noFile : m_numbers[id];
    }

    /// All the files of one map share one set.
    std::shared_ptr<const FileSet> renumbered(const std::shared_ptr<const FileSet> &set)
    {
        if (!set)
            return nullptr;
        std::shared_ptr<const FileSet> &known = m_sets[set.get()];
        if (!known) {
            FileSet copy = *set;
            apply(copy.files);
            known = std::make_shared<const FileSet>(std::move(copy));
        }
        return known;
    }

    const std::vector<int> &m_numbers;
    std::unordered_map<const FileSet *, std::shared_ptr<const FileSet>> m_sets;
};

std::shared_ptr<const FileVersion> sharedWith(const std::shared_ptr<const FileVersion> &earlier,
                                              FileVersion &version)
{
    for (const GraphKind kind : bothDirections) {
        std::shared_ptr<const FileSet> &set = version.file.clues.among[kind];
        if (earlier && set && earlier->file.clues.among[kind]
            && *set == *earlier->file.clues.among[kind])
            set = earlier->file.clues.among[kind];
    }
    return earlier && *earlier == version ? earlier : std::make_shared<const FileVersion>(version);
}

} // namespace

KeptGraph::KeptGraph(const Release &release, const std::vector<Lineage> &lineages,
                     const std::vector<PathId> &places, const KeptGraph &earlier)
    : m_hasPages(!release.docs.isEmpty())
{
    const IncludeGraph &graph = release.graph;
    const std::vector<FileId> earlierIds = earlier.idsByLineage();
    Renumbering toLineages(lineages);
    m_files.reserve(graph.files.size());
    // One for all, since most are only compared and its vectors keep their room.
    FileVersion version;
    for (FileId id = 0; id < graph.size(); ++id) {
        toLineages(version.file = graph.files[id]);
        version.lineage = lineages[id];
        version.place = places[id];
        static const DocFile noPages;
        version.pages = id < release.catalog().fileCount() ? release.catalog().file(id) : noPages;
        version.pages.graphs = {-1, -1};
        version.sourcePath = id < std::ssize(release.sources.paths)
                                 ? std::string_view(release.sources.paths[id])
                                 : std::string_view();
        const FileId was =
            lineages[id] < std::ssize(earlierIds) ? earlierIds[lineages[id]] : noFile;
        m_files.push_back(sharedWith(was == noFile ? nullptr : earlier.m_files[was], version));
    }
    m_rest.graph = graph.withoutFiles();
    m_rest.graph.measured = graph.measured;
    m_rest.unread = release.unread;
    m_rest.project = release.project;
    m_rest.version = release.version;
    m_rest.input.tree = release.input.tree;
}

KeptGraph KeptGraph::withEdits(const Release &release,
                               const std::map<FileId, const TextEdit *> &edits,
                               const ByLanguage<bool> &languages) const
{
    KeptGraph next = *this;
    for (const auto &[id, edit] : edits) {
        FileVersion version = *m_files[id];
        edit->applyTo(version.file, languages);
        next.m_files[id] = std::make_shared<const FileVersion>(std::move(version));
    }
    next.m_rest.version = release.version;
    next.m_rest.input.tree = release.input.tree;
    return next;
}

std::vector<FileId> KeptGraph::idsByLineage() const
{
    std::vector<FileId> ids;
    for (FileId id = 0; id < std::ssize(m_files); ++id) {
        const Lineage lineage = m_files[id]->lineage;
        if (lineage >= std::ssize(ids))
            ids.resize(lineage + 1, noFile);
        ids[lineage] = id;
    }
    return ids;
}

FilesByLineage KeptGraph::byLineage(int lineageCount) const
{
    FilesByLineage files(lineageCount);
    for (const std::shared_ptr<const FileVersion> &version : m_files)
        files[version->lineage] = version.get();
    return files;
}

Release KeptGraph::rebuild(const FileTreePtr &source) const
{
    Release release = m_rest;
    release.input.source = source;
    const std::vector<FileId> ids = idsByLineage();
    Renumbering toIds(ids);
    std::vector<DocFile> pages;
    for (const std::shared_ptr<const FileVersion> &version : m_files) {
        if (version->file.isOutside())
            release.graph.outsideHeaders.insert(version->file.path, release.graph.size());
        toIds(release.graph.files.emplace_back(version->file));
        if (m_hasPages)
            pages.push_back(version->pages);
        if (!version->sourcePath.empty())
            release.sources.paths.push_back(version->sourcePath);
    }
    if (m_hasPages)
        release.docs = DoxygenDocs(source, std::move(pages));
    return release;
}

} // namespace incmap
