#pragma once

#include "gui/documents/navigationstate.h"
#include "gui/look/theme.h"

namespace incmap {

/// Source files in the Page panel.

/// At a line, from 1; with 0, at its top.
PageLink linkToSource(const Release &release, FileId file, int line = 0);
/// noFile if the link is to no source file of this release.
FileId sourceFileAt(const Release &release, const PageLink &link);
/// 0 if the link is to no line.
int lineOf(const PageLink &link);
/// The line on which one file includes another, in the latest sources or listing that has it.
/// `mayRead` looks for it in a listing that has not been read yet; keep that off the UI thread.
std::optional<PageLink> lineOfInclude(const OpenedRelease &opened, const FileRef &from,
                                      const FileRef &to, bool mayRead = false);
/// The same for the one include that is lit, or is the selected arrow.
std::optional<PageLink> lineOfIncludeInHand(const NavigationState &state,
                                            const std::vector<int> &litEdges);

/// The file as markup, in parts, with its #include lines as links. `marked` is a line to highlight.
Result<QStringList> sourceAsMarkup(const Release &release, FileId file, int marked,
                                   const Theme &theme);

/// Starts the user's own command, or else the desktop's program for such files. The problem says
/// why it did not.
Result<void> openInEditor(const QString &path, int line, const QString &command);

} // namespace incmap
