#include "trim/edit.h"

namespace incmap {

std::map<int, IncludeChanges> changesOf(Edits edits)
{
    std::map<int, IncludeChanges> changes;
    for (const Edit &edit : edits) {
        IncludeChanges &own = changes[edit.cut.first];
        own.removedLines.insert(edit.line);
        std::ranges::copy(edit.declarations, std::back_inserter(own.declared));
        for (const Edit::Addition &addition : edit.additions)
            changes[addition.ends.first].added.insert(addition.name);
    }
    return changes;
}

} // namespace incmap
