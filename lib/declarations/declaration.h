#pragma once

#include "doxygen/pages/membertables.h"
#include "graph/includegraph.h"

#include <memory>
#include <set>
#include <span>

namespace incmap {

/// Something public or protected that docs list.
struct Declaration
{
    enum class Kind : unsigned char { Class, Function, Variable, Typedef, Enum, Enumerator, Macro };

    Kind kind = Kind::Function;
    /// Qualified, and without the parameters of any template.
    QString name;
    /// The class or enum that it belongs to; empty if that is a namespace or a file.
    QString owner = {};
    /// As people read it.
    QString text = {};
    /// These three have no spacing and no names of parameters. The first tells overloads apart.
    QString parameters = {};
    QString form = {};
    /// That of a constant, an alias or a macro, or the head of a class template. Doxygen may omit
    /// it.
    QString value = {};
    /// Unset if the docs give no details of it.
    std::optional<bool> isExplicit = {};
    bool isProtected = false;
    /// False for a class whose page is missing or cut short.
    bool hasKnownMembers = true;
    /// noFile if the docs do not say.
    FileId file = noFile;
    /// Its place, under the docs root.
    std::string page = {};
    QString anchor = {};

    /// The last part of its name.
    QStringView shortName() const;
};

/// All that one release's docs declare.
struct Declarations
{
    /// By name.
    std::vector<Declaration> all;
    /// The files whose pages were read to their end.
    std::set<FileId> completeFiles = {};
    /// How many pages are cut short or could not be read.
    int pagesNotKnown = 0;
    MemberTables::Shows shows = {};
    QString generator = {};

    std::span<const Declaration> named(const QString &name) const;
};

using DeclarationsPtr = std::shared_ptr<const Declarations>;

} // namespace incmap
