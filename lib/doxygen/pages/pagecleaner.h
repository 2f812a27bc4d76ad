#pragma once

#include "base/textfile.h"

namespace incmap {

/// A Doxygen page, reduced to what a narrow text panel can show safely.
struct CleanPage
{
    /// Written anew from a short list of tags: no scripts, styles, graphs or navigation. The only
    /// attributes are href, name, src and a class of our own. An href is relative, http or https,
    /// and a src is relative; a relative one may still climb out of the docs, which a FileTree
    /// refuses.
    ///
    /// Each part is whole HTML with a few dozen screens of text, since Qt stalls on laying out
    /// more.
    QStringList parts;
    /// The src of each <img>, with its entities resolved.
    QStringList images;
};

Result<CleanPage> cleanPage(const TextFile &file, const QString &name);

} // namespace incmap
