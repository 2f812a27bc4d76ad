#include "analysis/markedproject.h"

namespace incmap {

MarkedProject unmarkedProject(const IncludeGraph &graph)
{
    MarkedProject project;
    std::vector<int> &indexOf = project.indexOf[After];
    for (FileId id = 0; id < graph.size(); ++id) {
        const File &file = graph.files[id];
        const bool counts = file.isProject() && !file.path.isEmpty();
        indexOf.push_back(counts ? int(project.files.size()) : -1);
        if (counts)
            project.files.push_back({.path = file.placed(file.path),
                                     .ids = {noFile, id},
                                     .name = file.path,
                                     .isSetAside = file.isSetAside,
                                     .role = file.role});
    }
    for (FileId id = 0; id < graph.size(); ++id) {
        for (const Include &include : graph.files[id].includes) {
            if (indexOf[id] >= 0 && indexOf[include.to] >= 0 && include.to != id)
                project.includes.push_back({indexOf[id], indexOf[include.to], Mark::None,
                                            include.certain, include.breaksRule});
        }
    }
    return project;
}

} // namespace incmap
