#pragma once

#include "base/textfile.h"

#include <QHash>
#include <QStringList>

namespace incmap {

/// What the page of a file, a class or a namespace lists, in any language of Doxygen's. Rows that a
/// class inherits are left out.
struct MemberTables
{
    /// What the settings of Doxygen let through, as far as the page proves it.
    struct Shows
    {
        /// Members with no comment, but for some constructors, destructors and overrides.
        bool undocumented = false;
        /// Those too, as with EXTRACT_ALL.
        bool everything = false;
        bool privateMembers = false;
    };

    struct Row
    {
        /// The anchor of its table, such as "pub-methods".
        std::string section;
        QString templateHead = {};
        /// The text is these three, one after another. An unnamed enum has no name.
        QString beforeName = {};
        QString name = {};
        QString afterName = {};
        /// Empty if it is not documented.
        std::string href = {};
    };

    QString heading;
    /// Words such as "private" and "explicit", by the anchor of each member that has details. Those
    /// of the heading have the empty anchor.
    QHash<QString, QStringList> labels;
    std::vector<Row> rows;
    /// Of a class template.
    QString templateHead;
    /// Of a class: the links to the files that it is from.
    std::vector<std::string> fileLinks;
    QString generator;
    Shows shows = {};
    bool isComplete = false;
};

MemberTables readMemberTables(const TextFile &page);

/// The rows of Doxygen's lists of classes and of namespaces, in the sections "nested-classes" and
/// "namespaces".
std::vector<MemberTables::Row> readScopeList(const TextFile &page);

} // namespace incmap
