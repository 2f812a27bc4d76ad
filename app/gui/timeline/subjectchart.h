#pragma once

#include "gui/documents/navigationstate.h"
#include "history/subjecthistory.h"

class QPainter;

namespace incmap {

/// A small chart of what a file, a folder or an include pulls in, from release to release.
struct SubjectChart
{
    static constexpr int height = 96;

    HistoryPtr history;
    SubjectHistory subject;
    /// The release on show.
    int current = 0;

    /// The scale at the right takes at least `scaleWidth`.
    void paint(QPainter &painter, const QRectF &area, double scaleWidth = 0) const;
};

/// For the one include that is lit, else for what is selected, else for the file of the graph. Null
/// if there is none, and outside a timeline. Keep it off the UI thread.
std::shared_ptr<const SubjectChart> chartOfSelection(const NavigationState &state);

} // namespace incmap
