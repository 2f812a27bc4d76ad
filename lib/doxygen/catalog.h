#pragma once

#include "graph/filegraph.h"
#include "maps/doxygennames.h"

#include <QHash>

#include <array>
#include <map>
#include <set>
#include <unordered_map>

namespace incmap {

/// A file that the docs speak of.
struct DocFile
{
    File::Kind kind = File::Kind::Project;
    std::string stem;
    /// The path where known, else the decoded name or the spelling. Null for a bare short name.
    QString name;
    /// The name was read from a page or a map, not decoded from a link.
    bool nameIsStated = false;
    std::string page;
    std::string listing;
    /// Its own graphs; -1 if it has none.
    ByDirection<int> graphs{-1, -1};

    bool operator==(const DocFile &) const = default;
    int graph(GraphKind kind) const { return graphs[kind]; }
    bool isResolved() const { return kind != File::Kind::Outside; }
    /// A short name that no page or map explains.
    bool isNameless() const { return name.isEmpty() && !stem.empty(); }
    bool isProject() const { return kind == File::Kind::Project; }
};

/// The files in which one graph is stored. Paths are relative to the docs root; any may be empty.
struct GraphFiles
{
    std::string stem;
    GraphKind kind = GraphKind::Unknown;
    FileId owner = noFile;
    std::string map; ///< A .map, or the page that the map is embedded in.
    std::string svg;
    std::string plainSvg;
    std::string dot;
    std::string bitmap;
    bool inPage = false;

    /// The best file to read edges from, apart from the map.
    const std::string &drawing() const
    {
        return !plainSvg.empty() ? plainSvg : !svg.empty() ? svg : dot;
    }
    /// The file by which the graph is known to the user.
    const std::string &mainFile() const
    {
        return !map.empty() ? map : !svg.empty() ? svg : drawing();
    }
};

/// Which files a docs folder documents, and where their pages and graphs are. It starts from file
/// names alone; whoever reads the files adds what they say.
class Catalog
{
public:
    struct Pages
    {
        std::string page;
        std::string listing;
    };

    Catalog() = default;
    /// Of two pages with one name in different folders, one that is `preferred` counts.
    explicit Catalog(std::vector<std::string> paths, const std::set<std::string> &preferred = {});

    /// The files of another catalog again, with their pages. They must name no graph.
    static Catalog ofFiles(std::vector<DocFile> files);

    const std::vector<DocFile> &files() const { return m_files; }
    const DocFile &file(FileId id) const { return m_files[id]; }
    int fileCount() const { return int(m_files.size()); }
    const std::vector<GraphFiles> &graphs() const { return m_graphs; }
    GraphFiles &graph(int index) { return m_graphs[index]; }

    /// From now on a stem means the project's file whose stem is its lower case.
    void ignoreCase() { m_ignoresCase = true; }
    bool ignoresCase() const { return m_ignoresCase; }

    FileId find(std::string_view stem, bool external = false) const;
    FileId findUnresolved(const QString &spelling) const
    {
        return m_unresolved.value(spelling, noFile);
    }
    /// The file of an href as a map spells it, if that was remembered.
    FileId findByHref(std::string_view href) const { return lookUp(m_byHref, href, noFile); }
    void rememberHref(std::string_view href, FileId file) { m_byHref.emplace(href, file); }
    /// Whether a link in the file `from` leads to other docs.
    bool isExternal(const Link &link, std::string_view from) const;
    int findGraph(std::string_view stem) const;
    /// The page and listing of any stem, a class's too. Names that lost their capitals are found.
    Pages pagesOf(std::string_view stem) const;
    /// The stems whose pages may be those of files, sorted.
    std::vector<std::string> likelyFileStems() const;

    /// These find what is there, or add it.
    FileId addFile(std::string_view stem, bool external = false);
    FileId addUnresolved(const QString &spelling);
    int addGraph(std::string_view stem);
    /// A file known only as the root of a map that is not named after it.
    FileId addRoot(const QString &name);
    int addGraphCopy(int index);
    /// For a site, where only a page can say that a picture is there. Returns its graph.
    int addPicture(const std::string &path);

    /// The pages that were found under `stem` are those of `owner`, which differs at most in case.
    void assignPages(const std::string &stem, const std::string &owner);
    /// Takes a name from a page or a map, if it says more than the one the file has.
    void stateName(FileId id, const QString &name);
    /// Takes a label or a spelling, for a file whose link says less.
    void hintName(FileId id, const QString &name);
    void attach(int graph, FileId owner, GraphKind kind);

    /// What earlier runs of Doxygen left behind. These calls take files out of the catalog.
    const std::vector<std::string> &leftovers() const { return m_leftovers; }
    void dropPage(const std::string &stem, bool isListing);
    void dropGraph(int index);
    /// Leaves a graph only the files that go with the picture that its page shows.
    void keepShown(int index, const std::string &picture);
    void dropPlainSvg(int index) { drop(m_graphs[index].plainSvg); }

private:
    struct StemHash
    {
        using is_transparent = void;
        std::size_t operator()(std::string_view stem) const
        {
            return std::hash<std::string_view>()(stem);
        }
    };
    template<typename T>
    using ByStem = std::unordered_map<std::string, T, StemHash, std::equal_to<>>;

    template<typename T>
    static T lookUp(const ByStem<T> &index, std::string_view stem, const T &missing)
    {
        const auto found = index.find(stem);
        return found == index.end() ? missing : found->second;
    }

    void addPath(std::string path, const std::set<std::string> &preferred);
    void drop(std::string &path);
    void updatePagesOf(const std::string &stem);

    std::vector<DocFile> m_files;
    std::vector<GraphFiles> m_graphs;
    ByStem<Pages> m_pages;
    ByStem<FileId> m_byStem;
    ByStem<FileId> m_externalByStem;
    ByStem<int> m_graphByStem;
    ByStem<FileId> m_byHref;
    /// By stem: files whose place another of the same name has taken.
    std::multimap<std::string, std::string> m_namesakes;
    std::vector<std::string> m_leftovers;
    QHash<QString, FileId> m_unresolved;
    bool m_ignoresCase = false;
};

} // namespace incmap
