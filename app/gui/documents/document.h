#pragma once

#include "analysis/subgraph.h"
#include "gui/documents/bookmark.h"
#include "gui/documents/job.h"
#include "layout/structurelayout.h"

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

    bool operator==(const ViewOptions &) const = default;
};

/// Nodes and edges to light up in place of the selection's chain. In the whole release they are the
/// files and includes of the project.
struct Spotlight
{
    std::vector<int> nodes;
    std::vector<int> edges;
    /// What they show, for an exported picture.
    QString caption = {};
    /// What Try Cutting then takes.
    CutList cuts = {};

    bool isEmpty() const { return nodes.empty() && edges.empty(); }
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
    const NavigationState &state() const { return m_state; }
    /// Needs isOpen().
    const OpenedRelease &opened() const { return *state().opened; }
    const AnalyzedGraphPtr &analyzed() const { return state().analyzed; }
    int selection() const { return state().selection; }

    void open(const Request &request, const FirstView &wanted = {});
    /// Reads the same request again. The user may go on meanwhile, and stays where they then are.
    void reload();
    /// Opens the same paths in another way, and stays in place. Back undoes it.
    void changeRequest(const std::function<void(Request &)> &change);
    /// Compares the latest release with itself without these includes, and those cut before, and
    /// stays in place. Nothing on disk changes.
    void tryCuts(CutList cuts);
    void undoCut();
    void takeBack(const Cut &cut);
    void stopCutting() { setCuts({}); }
    /// Goes to the same place in other releases, and keeps the view. It makes no step for Back.
    /// `done` is told whether they lack the file of the graph.
    void replaceState(const Bookmark &place, const std::function<void(bool)> &done);
    Job *loading() const { return m_loading; }
    Job *reloading() const { return m_reloading; }

    /// `select` is the file of a box to select in the graph.
    void showFile(const FileRef &file, GraphKind kind, const FileRef &select = {});
    /// Opens a box's own graph, of the kind that is shown unless another is given.
    void follow(int node, std::optional<GraphKind> kind = {});
    /// The whole release, as it was left.
    void showSummary();
    void showProjectView(ProjectView view);
    /// Selects an item of the tree in the whole release, and opens the folders around it.
    void showItem(const QString &path);
    void showPage(const PageLink &page);
    /// The line on which one file includes another; or fails, and says that it is not known.
    void showLine(const FileRef &from, const FileRef &to);

    bool canGoBack() const { return m_current > 0; }
    bool canGoForward() const { return m_current + 1 < int(m_history.size()); }
    void goBack();
    void goForward();

    void select(int node);
    /// While the whole release shows.
    void selectInProject(const ProjectSelection &selection);
    void changeFolds(const std::function<void(FoldChoices &)> &change);
    void setFolderOpen(const QString &path, bool open);
    /// Takes the folders that the first picture has opened, without a signal.
    void adoptFolds(const QSet<QString> &open);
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
    const Spotlight &spotlight() const { return m_spotlight; }
    void setSpotlight(Spotlight spotlight);

    DocsPlace docsPlace() const;
    /// It may be from an earlier run, and then nothing is fetched from it.
    QString docsUrl() const;
    void setDocsFolder(const QString &folder);
    /// The user has given or confirmed it, so this looks for the site there.
    void setDocsUrl(const QString &url);
    bool canTakeDocsUrl() const;
    /// Whether the site of a lone map or a patch has been found, and its includes are not in use.
    bool canNameBoxesFromSite() const;
    void nameBoxesFromSite();
    Job *findingSite() const { return m_findingSite; }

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
    void docsLocationChanged();
    void siteFound();
    /// The user has asked to see a page.
    void pageRequested();
    void failed(const incmap::Problem &problem);
    /// Something has been done that nothing else would show.
    void noticed(const QString &text);

private:
    void load(std::function<Result<NavigationState>(Progress &)> work,
              std::optional<int> step = {});
    /// Without `step`, `next` becomes a new step of the history.
    void arrive(NavigationState next, std::optional<int> step = {});
    void goBy(int steps);
    void setCuts(CutSteps steps);
    /// Those on show, or on their way.
    CutSteps wantedCuts() const;
    /// Carries the current state over to `fresh`; with none, loads the request again first.
    void moveTo(const OpenedReleasePtr &fresh);
    void announce(const NavigationState &previous, bool keepView);
    /// Without a signal.
    void clearSpotlight();

    void stepThrough(const std::vector<int> &nodes, int step);

    Job *m_loading = new Job(this);
    Job *m_reloading = new Job(this);
    Job *m_findingSite = new Job(this);
    SourcePtr m_site;
    NavigationState m_state;
    /// Counts the changes of the state, so that a reload can tell whether the user has moved on.
    int m_changes = 0;
    /// The entry at `m_current` is brought up to date when it is left.
    std::vector<Bookmark> m_history;
    /// The step that Back or Forward is on its way to.
    std::optional<int> m_wanted;
    int m_current = -1;
    std::optional<CutSteps> m_wantedCuts;
    ViewOptions m_options;
    Spotlight m_spotlight;
    QString m_search;
    std::vector<int> m_matches;
    int m_selectionBeforeSearch = -1;
};

} // namespace incmap
