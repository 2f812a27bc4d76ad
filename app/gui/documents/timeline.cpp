#include "gui/documents/timeline.h"

namespace incmap {

FileRef Timeline::find(Lineage lineage) const
{
    for (const Side side : {After, Before}) {
        if (span[side] < 0)
            continue;
        const auto &files = (*history)[span[side]].graph.files();
        if (const auto file = std::ranges::find(files, lineage, &FileVersion::lineage);
            file != files.end())
            return {side, FileId(file - files.begin())};
    }
    return {};
}

Framing Timeline::framing() const
{
    Framing framing{frame};
    for (const Side side : {Before, After}) {
        if (span[side] < 0)
            continue;
        for (const std::shared_ptr<const FileVersion> &version :
             (*history)[span[side]].graph.files())
            framing.fileInFrame[side].push_back(
                version->place < 0 ? -1 : frame->fileOfPlace[version->place]);
    }
    return framing;
}

} // namespace incmap
