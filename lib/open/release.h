#pragma once

#include "analysis/violations.h"
#include "code/sourcetree.h"
#include "doxygen/import.h"
#include "open/openpath.h"

namespace incmap {

/// What a path held: its include graph, and the docs or sources that it was read from. Immutable
/// once loaded, so it can be shared between threads.
struct Release
{
    Input input;
    IncludeGraph graph = {};
    /// Each is empty unless the graph was read from it.
    DoxygenDocs docs = {};
    SourceFiles sources = {};
    /// The file whose map or page was named; noFile for a folder or a patch.
    FileId subject = noFile;
    QString project = {};
    QString version = {};
    /// Files that could not be read, and warnings about others.
    std::vector<Problem> problems = {};
    std::vector<Unread> unread = {};
    /// Empty unless it was loaded with its rules.
    RuleReport ruleReport = {};

    const Catalog &catalog() const { return docs.catalog(); }
    /// It stands for a project, and not for one file that the user named or for a patch.
    bool isProject() const { return subject == noFile && graph.coversProject(); }
    /// The files of a project that could not be read.
    int countUnread() const;
    /// Reads the listings of these files; see DoxygenDocs.
    void addSourceLines(const std::vector<FileId> &files, Progress &progress);
    /// The path of a file's source, or of its listing in docs; empty if there is none.
    std::string textOf(FileId file) const;
    /// Where the paths of the graph start on disk, or would in the working tree. Empty if that is
    /// not known.
    QString placeOfFiles() const;
    /// "Tern 2.0" where the pages say so, else the path.
    QString title() const;
};

using ReleasePtr = std::shared_ptr<const Release>;

struct LoadOptions : ImportOptions
{
    /// Also read every listing, for the lines and conditions of the includes.
    bool withSourceLines = false;
    /// Count the lines of code, unless that takes a request for each listing of a site.
    bool countsLines = false;
    /// Of sources: take the includes under an #if for switched off.
    bool withoutConditional = false;
    /// Check the rules of its project file, and mark the includes that break them.
    bool withRules = false;
    /// For one revision after another; see importSources().
    std::shared_ptr<TreeIndex> treeIndex = {};
};

Result<Release> loadRelease(const Input &input, LoadOptions options, Progress &progress);

/// Fails, and says why, if it cannot hold maps to check or to edit.
Result<void> requireMaps(const Input &input);

/// What LoadOptions::withRules does.
void applyRules(Release &release, Progress &progress);

/// One graph of a release.
struct GraphRef
{
    FileId file = noFile;
    GraphKind kind = GraphKind::Includes;
    int map = -1; ///< -1 if Doxygen drew none.
};

/// The maps that were asked for. In docs that have none, the graphs that Doxygen would have drawn.
std::vector<GraphRef> graphsOf(const Release &release);

/// The graph as Doxygen drew it; or, if it drew none, as the include graph gives it.
FileGraph drawnGraphOf(const Release &release, const GraphRef &graph, Detail detail = Detail::Full);

/// A file's graph with all that is known, past Doxygen's limits. May read the picture of its map,
/// so keep it off the UI thread.
FileGraph completeGraphOf(const Release &release, FileId file, GraphKind kind,
                          Detail detail = Detail::Full);

/// One of the release's maps from its own file only, as if nothing lay beside it.
Result<FileGraph> graphAlone(const Release &release, int map);

/// The nodes of one of the release's graphs whose links lead to no page. May read from disk.
std::vector<int> deadLinksOf(const Release &release, const FileGraph &graph);

} // namespace incmap
