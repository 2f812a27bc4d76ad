#pragma once

#include "declarations/declarationchanges.h"
#include "place/place.h"

namespace incmap {

/// Nodes and edges to light up in place of the selection's chain. In the whole release they are the
/// files and includes of the project.
struct Spotlight
{
    std::vector<int> nodes = {};
    std::vector<int> edges = {};
    /// What they show, for an exported picture.
    QString caption = {};
    /// What Try Cutting then takes.
    CutList cuts = {};

    bool isEmpty() const { return nodes.empty() && edges.empty(); }
};

/// What a place shows. Every picture and every report is made from this.
struct Shown
{
    /// Its ids hold in `opened` and `analyzed`.
    Place place;
    OpenedReleasePtr opened;
    /// Null while the whole release shows.
    AnalyzedGraphPtr analyzed = {};
    Spotlight spotlight = {};
    /// The file whose graph should be on show, but that is no longer there.
    QString lostFile = {};
    /// The root's own map was not found, so the graph has only what another map knows of it.
    bool lacksOwnMap = false;
    /// Of a comparison of docs. They load after the first picture, and are null until then.
    DeclarationChangesPtr declarations = {};
    bool isComparingDeclarations = false;
    /// All that the latest release declares; null until a search has wanted it.
    DeclarationsPtr searchable = {};

    bool showsWholeRelease() const { return !analyzed; }
    /// -1 if none is.
    int selectedBox() const { return place.selection.box; }
    /// The file that is selected in the whole release, if that is what the selection is.
    FileRef selectedFile() const;
    /// A file, a folder or an arrow of the whole release; empty in one file's graph.
    Selection selectedInProject() const { return analyzed ? Selection() : place.selection; }
    /// The selected box's file, else the root's, else selectedFile().
    FileRef fileInHand(Side side = After) const;
    /// The file of a box; unlike AnalyzedGraph::fileOf, an outside header too.
    FileRef fileOrHeaderOf(int node) const;
    /// The ends of an edge of the graph on show, or else of an include of the project.
    std::pair<FileRef, FileRef> endsOf(int edge) const;
    /// The ends of the one include that is lit.
    std::optional<std::pair<FileRef, FileRef>> litInclude() const;

    // The places that lie one step from here.
    Place atBox(int node) const;
    /// In the whole release, that file is selected. A graph stays as it is.
    Place withFileInHand(const FileRef &file) const
    {
        return analyzed ? place : place.selecting({opened->pathOf(file)});
    }
    /// An item of the tree in the whole release, with the folders around it open.
    Place atItem(const QString &path) const;
    /// Its header, and its place in its page.
    Place atDeclaration(const Declaration &declaration, Side side) const;
    /// Its header, and its place among what changed there.
    Place atChange(const DeclarationChange &change) const;
    /// Declarations could be compared, but that takes long or many requests.
    bool comparesDeclarationsOnlyIfAsked() const;
    /// For a step between two tags: the same spot in the timeline of the commits from one to the
    /// other.
    std::optional<Place> atCommitsBetween(const ReleaseSpan &span) const;
    /// With `select`, that file's box is selected, and the page is the line that links the two.
    Place atGraph(const FileRef &file, std::optional<GraphKind> kind = {},
                  const FileRef &select = {}) const;
    /// A link to a header that is in the picture also selects its box.
    Place atPage(const PageLink &link) const;
};

/// The whole release, with nothing selected. Without a summary it serves only reports.
Shown wholeOf(const OpenedReleasePtr &opened, const Place &like = {});
/// One graph of what is open, with nothing selected.
Shown graphOf(const OpenedReleasePtr &opened, AnalyzedGraphPtr analyzed, const Place &like = {});

/// Needs no work if the place is in the release and the graph of `current`; empty otherwise.
std::optional<Shown> showAtOnce(const Place &place, const Shown &current);
/// Loads the place's request, unless `opened` is from that. Keep it off the UI thread.
Result<Shown> show(const Place &place, OpenedReleasePtr opened, Progress &progress);

/// What a file includes; or, if that is nothing, what includes it.
GraphKind likelierKindOf(const OpenedRelease &opened, const FileRef &file);

} // namespace incmap
