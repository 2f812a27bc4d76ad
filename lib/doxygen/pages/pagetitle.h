#pragma once

#include "base/textfile.h"
#include "maps/tagscanner.h"

#include <QStringList>

namespace incmap {

/// What the top of a Doxygen page says about its subject.
struct PageTitle
{
    QString title;
    QString heading;
    QString project;
    QString version;
    /// The folders of the navigation path, where it stands above the contents.
    QStringList folders;

    /// Takes what the scanner's tag adds.
    void read(const TagScanner &tags, const TextFile &file);

    /// The file's name in the heading, with folders only if it has namesakes. Null for a page that
    /// is not about a file.
    QString fileName(std::string_view stem) const;
    /// The file's path in the <title>. Null if a custom header leaves it out.
    QString filePath(std::string_view stem) const;

private:
    bool m_inNavigation = false;
};

/// Whether the scanner has reached the page's footer or end, which shows that it is not cut short.
bool isAtPageEnd(const TagScanner &tags);

} // namespace incmap
