#pragma once

#include "base/textfile.h"

namespace incmap {

/// A Doxygen page, reduced to what a text panel can show safely.
struct CleanPage
{
    /// Written anew from a short list of tags: no scripts, styles, pictures of graphs or
    /// navigation. The only attributes are href, name, src and a class of our own. An href is
    /// relative, http or https, and a src is relative; a relative one may still climb out of the
    /// docs, which a FileTree refuses.
    ///
    /// Each part is whole HTML with a few dozen screens of text, since Qt stalls on laying out
    /// more.
    QStringList parts;
    /// The src of each <img>, with its entities resolved.
    QStringList images;
    /// The headings of its sections, each with its anchor.
    QList<std::pair<QString, QString>> contents = {};
};

/// How the links start that stand for a graph, which go on with the address of its picture; and
/// those that fold or unfold inherited members, which go on with one of `unfolded`.
constexpr QStringView graphHref = u"#graph:";
constexpr QStringView foldHref = u"#fold:";

Result<CleanPage> cleanPage(const TextFile &file, const QString &name,
                            const QStringList &unfolded = {});

} // namespace incmap
