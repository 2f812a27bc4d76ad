#pragma once

#include "analysis/folds.h"
#include "diagram/layered.h"

namespace incmap {

/// Measures text for the overview, in whole pixels.
struct OverviewRuler
{
    /// A file or a closed folder.
    std::function<QSizeF(int item)> box;
    /// The heading of an open folder.
    std::function<QSizeF(int item)> heading;
    /// The counts on an arrow; empty for one that has none.
    std::function<QSizeF(const IncludeBundle &)> label;
    /// For a frame: its arrows get their labels later, which need room between the rows.
    bool leavesRoomForLabels = false;
};

/// A project as nested boxes, each laid out inside by layeredLayout().
struct OverviewLayout
{
    struct Box
    {
        int item = 0;
        QRectF rect;
        bool isOpen = false;
        /// Of an open folder: its heading, and then the rows of what it holds.
        std::vector<BoxRow> rows = {};
    };

    /// Between two siblings.
    struct Arrow
    {
        IncludeBundle bundle;
        LayeredLayout::Curve curve;
        /// Null if it has none.
        QRectF label = {};
    };

    /// By item, so a folder comes before what it holds. The first is the root, which is not drawn.
    std::vector<Box> boxes;
    /// Those that chooseArrows() picks, and how many it does not.
    std::vector<Arrow> arrows;
    int leftOut = 0;

    /// Null for an item that has none.
    const Box *boxOf(int item) const;
    /// A curve between any two boxes, of which neither holds the other, and no arrow would
    /// leave what stands aside. It crosses no closed box.
    Points routeBetween(const FolderTree &tree, int from, int to) const;
};

/// It lies among so many folders that each gets a box of one line.
bool isOneOfMany(const FolderTree &tree, int item);

OverviewLayout layOutOverview(const Folds &folds, const OverviewRuler &ruler, QSizeF room,
                              const Progress &progress = {});

/// The one that holds nearly everything, and as many more as fit, those with changes first. Only a
/// small project starts with its files on show.
QSet<QString> foldersToOpen(Folds folds, const OverviewRuler &ruler, QSizeF room,
                            const Progress &progress = {});

} // namespace incmap
