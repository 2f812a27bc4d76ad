#pragma once

#include "analysis/markedgraph.h"

namespace incmap {

/// The files of a project and the includes between them: one release, or two merged, with what
/// changed marked. Outside headers are left out.
struct MarkedProject
{
    struct File
    {
        /// Where it is now, with all of its folder that is known.
        QString path;
        /// In each side's own graph, or noFile. A release that is not compared is After.
        BothSides<FileId> ids{noFile, noFile};
        Mark mark = Mark::None;
        bool certain = true;
        /// Null unless it has moved.
        QString oldPath = {};
        /// As reports and JSON give it.
        QString name = {};
        /// It is over its budget, or includes an outside header that it must not.
        bool breaksRule = false;
        /// On its latest side.
        bool isSetAside = false;
        Role role = Role::Code;

        Side latest() const { return ids[After] != noFile ? After : Before; }
        bool isOn(Side side) const { return mark != markOfOnly(otherSide(side)); }
    };

    struct Include
    {
        int from = 0;
        int to = 0;
        /// None, Added or Removed.
        Mark mark = Mark::None;
        bool certain = true;
        /// In a comparison these two are set only where that is new.
        bool breaksRule = false;
        bool isAgainstLayering = false;

        bool isOn(Side side) const { return mark != markOfOnly(otherSide(side)); }
    };

    std::vector<File> files;
    std::vector<Include> includes;
    /// For each file of a side's graph, its index here, or -1.
    BothSides<std::vector<int>> indexOf;
    bool isComparison = false;
};

MarkedProject unmarkedProject(const IncludeGraph &graph);

} // namespace incmap
