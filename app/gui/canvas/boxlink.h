#pragma once

#include "gui/canvas/graphlayout.h"

namespace incmap {

/// What a box of a written picture leads to, and says when it is pointed at. Either may be empty.
struct BoxLink
{
    QString href;
    QString tooltip;
};

/// Gives the address of a page or a listing under the root of one side's docs.
using PageAddresses = std::function<QString(const Release &release, const std::string &path)>;

/// Empty if the file has neither.
QString addressOfFile(const OpenedRelease &opened, const FileRef &file,
                      const PageAddresses &addresses);

/// By node. A box of a map whose page is not there keeps the map's own link, if that is relative,
/// http or https.
std::vector<BoxLink> linksOfGraph(const Shown &here, const PageAddresses &addresses);

/// On its site, or as a file: URL; empty for a page in an archive or a revision.
QString addressWhereItLies(const Release &release, const std::string &path);

} // namespace incmap
