#pragma once

#include "gui/look/theme.h"
#include "place/othermaps.h"
#include "reader/codetext.h"

#include <QTextDocument>
#include <QUrl>

namespace incmap {

/// A Doxygen page or a source file, ready for the Page panel; or why there is none.
struct Page
{
    enum class State { Shown, Missing, Failed };

    State state = State::Missing;
    /// `source` is null when the page was not found.
    PageLink link;
    /// Why it failed; or, for one that shows in place of its changes, that it has none.
    QString message;
    /// Belongs to the UI thread, and holds its own images: it loads nothing more.
    std::shared_ptr<QTextDocument> text;
    /// In place of `text`, for a source file, a listing or the changes of a file.
    std::shared_ptr<const CodeText> code = {};
    /// If the page is long, `text` holds only the part around the link's anchor. These are the
    /// words of each, for a search.
    QStringList parts = {};
    int part = 0;
    /// The headings of its sections, each with its anchor.
    QList<std::pair<QString, QString>> contents = {};
    bool isSource = false;
};

/// The path of a file's page under the docs root, whether or not it is there. Empty for a file with
/// no link.
std::string pagePathOf(const Shown &here, const FileRef &file);

/// Looks for the page of `file` in its own docs, then in the folders around them.
PageLink findPage(const Shown &here, const FileRef &file, const PageLocations &place,
                  const Progress &progress);

struct PageOptions
{
    Theme theme;
    /// Wider images are scaled down.
    int width = 0;
    /// The inherited members that show; see cleanPage().
    QStringList unfolded = {};
};

/// Runs off the UI thread.
Page loadPage(const OpenedRelease &opened, const PageLink &link, const PageOptions &options,
              Progress &progress);

QString anchorOfPart(int part);

/// The same page in the other release of a comparison, whether or not it is there.
PageLink counterpartOf(const Shown &here, const PageLink &link);

/// Where the system's browser can show the page: on disk, on its site, else under `docsUrl`. May be
/// empty.
QUrl browserUrlOf(const PageLink &link, const QString &docsUrl);

/// Hands only http, https and local pages to the system's browser, and says whether it did.
bool openInBrowser(const QUrl &url);

} // namespace incmap
