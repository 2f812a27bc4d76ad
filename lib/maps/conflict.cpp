#include "maps/conflict.h"

#include "base/text.h"
#include "base/tr.h"

namespace incmap {

std::optional<Problem> conflictIn(std::string_view text, const QString &name)
{
    // Most files end here. Any divider covers one of the pairs of bytes that are looked at.
    constexpr std::string_view divider = "=======";
    bool mayHoldDivider = false;
    for (std::size_t i = 0; i + 1 < text.size(); i += divider.size() - 1)
        mayHoldDivider |= (int(text[i] == '=') & int(text[i + 1] == '=')) != 0;
    if (!mayHoldDivider || !contains(text, divider))
        return std::nullopt;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        if (line.starts_with("<<<<<<<")) {
            return Problem{name, lineAt(text, line.data() - text.data()),
                           Tr::tr("unresolved git conflict: the file holds two versions"),
                           Problem::Cause::Conflict};
        }
    }
    return std::nullopt;
}

ConflictSides splitConflict(std::string_view text)
{
    enum class Section { Both, Ours, Base, Theirs };
    Section section = Section::Both;
    ConflictSides sides;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const QByteArray whole(std::to_address(line.begin()), text.data() - line.data());
        if (line.starts_with("<<<<<<<")) {
            section = Section::Ours;
        } else if (section == Section::Ours && line.starts_with("|||||||")) {
            section = Section::Base;
        } else if (section != Section::Both && line.starts_with("=======")) {
            section = Section::Theirs;
        } else if (section == Section::Theirs && line.starts_with(">>>>>>>")) {
            section = Section::Both;
        } else {
            if (section == Section::Both || section == Section::Ours)
                sides.ours += whole;
            if (section == Section::Both || section == Section::Theirs)
                sides.theirs += whole;
        }
    }
    return sides;
}

} // namespace incmap
