#pragma once

#include "analysis/subgraph.h"
#include "diagram/structurelayout.h"
#include "gui/documents/declarationloader.h"
#include "gui/documents/pagefinder.h"
#include "place/firstplace.h"

namespace incmap {

enum class Layout { Structure, Original, Focus, Compact };

/// How the graph is shown.
struct ViewOptions
{
    /// Unset: Structure, or Original for an image map that is no graph.
    std::optional<Layout> layout;
    /// The node that Focus is about; -1 for the changes, or with none for the root.
    int focus = -1;
    Filter filter = {};
    StackChoices stacks = {};
    /// The one side of a comparison that shows; unset for both.
    std::optional<Side> side = {};
    bool sideBySide = false;
    bool colourByFolder = true;
    bool showPicture = false;
    /// For a page, where nobody can open a stack.
    bool showsAll = false;

    bool operator==(const ViewOptions &) const = default;
};

/// One tab's state: what is open, where in it the user is, and how it is shown. Views change it
/// through these functions, and follow its signals. Everything that reads does so in the
/// background, and leaves the document as it was if it fails.
class Document final : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    bool isOpen() const { return !m_history.empty(); }
    /// Empty until something is open.
    const Shown &here() const { return m_here; }
    const Place &place() const { return m_here.place; }
    /// Needs isOpen().
    const OpenedRelease &opened() const { return *m_here.opened; }
    const AnalyzedGraphPtr &analyzed() const { return m_here.analyzed; }
    int selection() const { return m_here.selectedBox(); }
    /// The place that is being loaded, or else the one on show.
    const Place &destination() const;

    void open(const Request &request, const FirstView &wanted = {});
    /// Another request, graph, page or set of cuts makes a step for Back. Other releases of the
    /// timeline are only asked for, with travelRequested().
    void go(const Place &place);
    /// Reads the same request again. The user may go on meanwhile, and stays where they then are.
    void reload();
    /// Goes to a place in other releases, and keeps the view. It makes no step for Back. `done` is
    /// told whether they lack the file of the graph.
    void travel(const Place &place, const std::function<void(bool)> &done);

    // The moves that many views make.
    void select(int node) { go(m_here.atBox(node)); }
    void select(const Selection &selection) { go(place().selecting(selection)); }
    void showFile(const FileRef &file, std::optional<GraphKind> kind = {})
    {
        go(m_here.atGraph(file, kind));
    }
    /// Opens a box's own graph, of the kind that is shown unless another is given.
    void follow(int node, std::optional<GraphKind> kind = {});
    /// As it was left, or in another view.
    void showWholeRelease(std::optional<ProjectView> view = {});
    void showPage(const PageLink &page);
    /// The line on which one file includes another; or fails, and says that it is not known.
    void showLine(const FileRef &from, const FileRef &to);
    /// Compares the latest release with itself without these includes, and those cut before.
    void tryCuts(const CutList &cuts) { go(destination().cutting(cuts)); }
    /// Opens the same paths in another way.
    void changeRequest(const std::function<void(Request &)> &change);
    /// Takes the folders that the first picture has opened, without a signal.
    void adoptFolds(const QSet<QString> &open);

    bool canGoBack() const { return m_current > 0; }
    bool canGoForward() const { return m_current + 1 < int(m_history.size()); }
    void goBack() { goBy(-1); }
    void goForward() { goBy(1); }

    Job *loading() const { return m_loading; }
    Job *reloading() const { return m_reloading; }
    PageFinder *pages() const { return m_pages; }
    DeclarationLoader *declarations() const { return m_declarations; }

    /// `step` is 1 or -1; both go round.
    void stepThroughChanges(int step);
    void stepThroughMatches(int step);

    const QString &search() const { return m_search; }
    /// Best first.
    const std::vector<int> &matches() const { return m_matches; }
    void setSearch(const QString &text);

    const ViewOptions &options() const { return m_options; }
    void setOptions(const ViewOptions &options);
    void changeOptions(const std::function<void(ViewOptions &)> &change);
    const Spotlight &spotlight() const { return m_here.spotlight; }
    void setSpotlight(Spotlight spotlight);

signals:
    void releaseChanged();
    /// With `keepView` it is a new version of the same graph.
    void graphChanged(bool keepView);
    /// Also follows every graphChanged, and a change of page.
    void selectionChanged();
    void optionsChanged();
    /// The view of the whole release, or its folds.
    void projectViewChanged();
    void searchChanged();
    void spotlightChanged();
    /// Those of here() have come, or have started or ceased to load.
    void declarationsChanged();
    void travelRequested(const incmap::ReleaseSpan &span);
    /// The user has asked to see a page.
    void pageRequested();
    /// The user has asked to start or to stop measuring with the compiler.
    void measuringToggled();
    void patchRequested();
    void failed(const incmap::Problem &problem);
    /// Something has been done that nothing else would show.
    void noticed(const QString &text);

private:
    void followDeclarations();
    void loadPlace(const Place &place);
    /// With `step` the result is that entry of the history, and otherwise a new one.
    void load(std::function<Result<Shown>(Progress &)> work, std::optional<int> step = {});
    void arrive(Shown next, std::optional<int> step = {});
    /// To a place in the same graph, or in the whole release, with no step.
    void stay(Shown next);
    void goBy(int steps);
    /// Carries the current place over to `fresh`; with none, loads the request again first.
    void moveTo(const OpenedReleasePtr &fresh);
    /// What was loaded keeps the view and the folds that the user has chosen meanwhile.
    Shown withCurrentFolds(Shown next) const;
    void announce(Shown next, bool keepView);
    void stepThrough(const std::vector<int> &nodes, int step);

    Job *m_loading = new Job(this);
    Job *m_reloading = new Job(this);
    PageFinder *m_pages = new PageFinder(this);
    DeclarationLoader *m_declarations = new DeclarationLoader(this);

    Shown m_here;
    /// Counts the moves, so that a reload can tell whether the user has moved on.
    int m_changes = 0;
    /// The entry at `m_current` is brought up to date when it is left.
    std::vector<Place> m_history;
    int m_current = -1;
    /// What is loading: a step that Back or Forward is on its way to, or a new place.
    std::optional<int> m_wantedStep;
    std::optional<Place> m_wantedPlace;
    /// What was selected in the whole release when a graph took its place.
    Selection m_leftSelection;

    ViewOptions m_options;
    QString m_search;
    std::vector<int> m_matches;
    int m_selectionBeforeSearch = -1;
};

} // namespace incmap
