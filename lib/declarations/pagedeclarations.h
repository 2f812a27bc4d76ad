#pragma once

#include "declarations/declaration.h"
#include "doxygen/pages/membertables.h"

namespace incmap {

/// A page that lists declarations.
struct ScopePage
{
    enum class Kind : unsigned char { File, Namespace, Class };

    Kind kind = Kind::File;
    std::string path;
    /// As the link to it gave it, which may lack the outer scopes.
    QString name = {};
    FileId file = noFile;
    /// "class", "struct" or "union", if the link said.
    QString keyword = {};
};

/// The page and the anchor that a link on `page` leads to.
std::pair<std::string, QString> targetOf(const std::string &href, const std::string &page);

/// The qualified name of the namespace or class; empty for a file.
QString nameOfScope(const ScopePage &page, const MemberTables &tables);

/// The public and protected ones, without the classes that have a page of their own. Friends are
/// left out, since versions of Doxygen disagree on them.
std::vector<Declaration> declarationsOn(const ScopePage &page, const MemberTables &tables);

} // namespace incmap
