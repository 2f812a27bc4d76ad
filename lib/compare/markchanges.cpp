#include "compare/markchanges.h"

namespace incmap {

MarkedProject markedProjectOf(const IncludeDifference &difference)
{
    MarkedProject project = unmarkedProject(*difference.graphs[After]);
    project.isComparison = true;
    const FileMatch &match = difference.files;
    // Sources keep an include that an #if has switched.
    const auto isOnBothSides = [&](Side side, FileId from, FileId to) {
        const std::vector<FileId> &twins = match.counterpart[side];
        return difference.fateOf(side, from, to) == Fate::Switched && twins[to] != noFile
               && difference.graphs[otherSide(side)]->find(twins[from], twins[to]);
    };
    for (MarkedProject::File &file : project.files) {
        file.name = match.names[After][file.ids[After]];
        file.path = difference.graphs[After]->files[file.ids[After]].placed(file.name);
        file.ids[Before] = match.counterpart[After][file.ids[After]];
    }
    for (FileId id = 0; id < difference.graphs[Before]->size(); ++id) {
        const FileId twin = match.counterpart[Before][id];
        const bool isNew = twin == noFile && difference.graphs[Before]->files[id].isProject()
                           && !match.names[Before][id].isEmpty();
        project.indexOf[Before].push_back(isNew            ? int(project.files.size())
                                          : twin == noFile ? -1
                                                           : project.indexOf[After][twin]);
        if (isNew)
            project.files.push_back(
                {.path = difference.graphs[Before]->files[id].placed(match.names[Before][id]),
                 .ids = {id, noFile},
                 .name = match.names[Before][id],
                 .isSetAside = difference.graph(Before).files[id].isSetAside,
                 .role = difference.graph(Before).files[id].role});
    }
    for (MarkedProject::Include &include : project.includes) {
        const Fate fate = difference.fateOf(After, project.files[include.from].ids[After],
                                            project.files[include.to].ids[After]);
        const bool isNew = isChange(fate)
                           && !isOnBothSides(After, project.files[include.from].ids[After],
                                             project.files[include.to].ids[After]);
        include.mark = isNew ? Mark::Added : Mark::None;
        include.certain = include.certain && fate != Fate::LikelyChanged;
    }

    const auto mark = [&project](int index, Mark as, bool certain) {
        if (MarkedProject::File *file = index < 0 ? nullptr : &project.files[index];
            file && (file->mark == Mark::None || file->mark == as)) {
            file->certain = certain || (file->mark == as && file->certain);
            file->mark = as;
        }
    };
    for (const Side side : {Before, After}) {
        const std::vector<int> &indexOf = project.indexOf[side];
        for (const LoneFile &file : difference.loneFiles[side])
            mark(indexOf[file.file], markOfOnly(side), file.certain);
        for (const auto *changes : {&difference.includeChanges[side], &difference.switched[side]}) {
            for (const IncludeChange &change : *changes) {
                const int from = indexOf[change.fromFile];
                const int to = change.toFile == noFile ? -1 : indexOf[change.toFile];
                if (match.counterpart[side][change.fromFile] != noFile)
                    mark(from, Mark::Edited, change.certain);
                if (side == Before && from >= 0 && to >= 0 && from != to
                    && !isOnBothSides(side, change.fromFile, change.toFile))
                    project.includes.push_back({from, to, Mark::Removed, change.certain});
            }
        }
    }
    for (const Changes::Move &move : difference.moves) {
        if (const int index = project.indexOf[After][move.file]; index >= 0)
            project.files[index].oldPath =
                difference.graphs[Before]->files[match.counterpart[After][move.file]].placed(
                    move.from);
    }
    return project;
}

} // namespace incmap
