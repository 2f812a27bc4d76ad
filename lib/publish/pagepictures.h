#pragma once

#include "base/textfile.h"

#include <QSizeF>

#include <map>

namespace incmap {

/// A picture that a page is to show.
struct PagePicture
{
    /// Relative to the page.
    std::string file;
    QSizeF size;
    /// Plain text. It shows only where the page has no caption of its own.
    QString caption;
    /// The stem of Doxygen's picture of the same graph, if there is one.
    std::string replaces = {};
    /// Markup to go under it.
    QString footer = {};
};

/// Each picture stands in the place of Doxygen's, or else after the #include list. Doxygen's stays
/// in the page as a <template>, so that the page tells the same of its includes. No other byte
/// changes.
QByteArray withPictures(const TextFile &page, const std::vector<PagePicture> &pictures);

/// The name under which Doxygen's SVG makes way for Incmap's.
std::string nameOfDisplaced(const std::string &svg);

/// From Doxygen's list of files: by the path of each folder, the address of its page.
std::map<QString, QString> folderPagesIn(const TextFile &fileList);

/// The address of `to` in the page `from`, both under the docs root.
QString hrefBetween(const std::string &from, const std::string &to);

/// Whether a link from a map may be written into a page: it is relative, http or https.
bool isSafeLink(const QString &href);

} // namespace incmap
