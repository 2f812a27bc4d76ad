#pragma once

#include "analysis/cycles.h"
#include "analysis/filestats.h"
#include "analysis/foldercolours.h"
#include "base/lazy.h"
#include "base/tr.h"
#include "compare/effects.h"
#include "open/names.h"
#include "place/timeline.h"
#include "release/analyzedgraph.h"
#include "release/analyzedproject.h"
#include "release/comparison.h"
#include "release/trialcuts.h"

namespace incmap {

/// What the user asked to open.
struct Request
{
    /// One path, two to compare, or those of a history.
    QStringList paths;
    OpenOptions options = {};
    /// Opens these in place of `paths`, which then say only where they came from.
    std::optional<Target> target = {};
    /// A map or patch from the clipboard, in place of `paths`.
    QByteArray pasted = {};
    /// Compare the two sides of a map with conflict markers.
    bool splitConflict = false;
    /// Of sources: leave out the includes under an #if.
    bool withoutConditional = false;
    /// In a comparison: the user's own sources, for which alone it is made.
    QString usersCode = {};
    /// Those of the graph that led here, so that each folder keeps its colour.
    FolderColours folders = {};
    /// Of a lone map or a patch: the site whose pages are to name its boxes.
    FileTreePtr site = {};
    /// The paths are a history, even if they could be read in another way.
    bool wantsTimeline = false;
    /// How long a history is read before its first picture. The rest follows behind that.
    std::chrono::milliseconds patience{400};

    bool isTimeline() const { return wantsTimeline || namesHistory(paths); }

    /// The folder or revision under which choices for these docs are remembered.
    QString origin() const;
};

/// The includes that the user has tried cutting, in the steps that Undo takes back.
using CutSteps = std::vector<CutList>;

/// What a request loaded. Immutable, and shared with background work.
struct OpenedRelease
{
    /// Shared by every reload of it, and by the history, which holds nothing that was loaded.
    std::shared_ptr<const Request> request;
    /// When loading began, in milliseconds since the epoch.
    qint64 loadedAt = 0;
    /// Before is null unless this is a comparison.
    BothSides<ReleasePtr> releases;
    ComparisonPtr diff;
    ComparisonNames names;
    FolderColours folders;
    /// Null if this is about one graph.
    AnalyzedProjectPtr project;

    /// In a trial of cuts, which compares the latest release of `uncut` with its cut self.
    CutSteps cutSteps;
    std::shared_ptr<const OpenedRelease> uncut;

    /// Only one graph of a site, while the rest of it loads.
    bool isFirstLook = false;

    /// In a trial of cuts, both its sides are the release that is cut.
    std::optional<Timeline> timeline;

    bool isTrial() const { return uncut != nullptr; }
    CutList cuts() const;
    /// As the user chose it, whatever is cut; null if this is no history.
    const Timeline *shownTimeline() const;
    const Release &release(Side side) const { return *releases[side]; }
    /// Some side knows the line and the condition of each include.
    bool hasEveryLine() const;
    /// It is a source tree, and no step of a timeline.
    bool canAskCompiler() const;
    bool isComparison() const { return diff != nullptr; }
    /// It can be shown as a whole.
    bool hasSummary() const { return project != nullptr; }
    /// After is more than one graph.
    bool hasManyFiles() const
    {
        return release(After).isProject() || release(After).docs.maps().size() > 1;
    }

    const File &file(const FileRef &ref) const { return release(ref.side).graph.files[ref.file]; }
    /// The file on each side that has it.
    BothSides<FileId> versionsOf(const FileRef &file) const;
    /// The file at a path of the project's tree, if that is a file.
    FileRef fileAt(const QString &path) const;
    /// With all of its folder that is known.
    QString placedPathOf(const FileRef &file) const;
    /// That of its item in the project's tree; empty if it has none.
    QString pathOf(const FileRef &file) const;
    AnalyzedGraphPtr analyze(const FileRef &file, GraphKind kind) const;
    /// Short, for a tab.
    QString title() const;
    /// "Tern 1.0", or "Before" if nothing tells the sides apart.
    QString nameOf(Side side) const;
    std::vector<Problem> problems() const;

    // These are worked out at the first call, so keep them off the UI thread.
    /// Of After.
    const std::vector<FileStats> &fileStats() const;
    const std::vector<Cycle> &cycles() const;
    /// Of a comparison: how all that each file pulls in, or all that includes it, has changed.
    const std::vector<ReachChange> &reachChanges() const;

private:
    Lazy<std::vector<FileStats>> m_fileStats;
    Lazy<std::vector<Cycle>> m_cycles;
    Lazy<std::vector<ReachChange>> m_reachChanges;
};

using OpenedReleasePtr = std::shared_ptr<const OpenedRelease>;

/// Without `wantsAll`, a history opens at the newest release that has been read, and the address of
/// a file's page opens as a first look at that file.
Result<OpenedReleasePtr> openRelease(const std::shared_ptr<const Request> &request,
                                     Progress &progress, bool wantsAll = true);

/// What was loaded without a request, as the command line does.
Result<OpenedReleasePtr> openedOf(const ComparisonPtr &diff, Progress &progress);
/// Only `withSummary` is it put into its folders, which not every report needs.
OpenedReleasePtr openedOf(const ReleasePtr &release, bool withSummary = false);

/// Another file of the site that `opened` is a first look at.
Result<OpenedReleasePtr> withFirstLookAt(const OpenedRelease &opened, const Input &input,
                                         Progress &progress);

/// Other releases of the timeline that `opened` is from. They must have been read.
Result<OpenedReleasePtr> withSpan(const OpenedRelease &opened, const ReleaseSpan &span,
                                  Progress &progress);

/// What `opened` was loaded as, with these cuts in place of its own. It reads nothing again.
Result<OpenedReleasePtr> withCuts(const OpenedReleasePtr &opened, const CutSteps &steps,
                                  Progress &progress);

} // namespace incmap
