#include "report/declarationwords.h"

#include "base/tr.h"
#include "report/words.h"

namespace incmap {

QString changeText(const DeclarationChange &change)
{
    return qualified(change.mark() == Mark::Added     ? Tr::tr("Added")
                     : change.mark() == Mark::Removed ? Tr::tr("Removed")
                                                      : Tr::tr("Changed"),
                     change.certain);
}

QString countsText(std::span<const DeclarationChange> changes)
{
    QStringList parts;
    for (const auto &[mark, text] : {std::pair(Mark::Removed, Tr::tr("%L1 removed")),
                                     std::pair(Mark::Edited, Tr::tr("%L1 changed")),
                                     std::pair(Mark::Added, Tr::tr("%L1 added"))}) {
        if (const auto count = std::ranges::count(changes, mark, &DeclarationChange::mark))
            parts << text.arg(count);
    }
    return parts.join(Tr::tr(", ", "joins a list"));
}

QString textOf(const Declaration &declaration)
{
    return QLatin1String(declaration.isProtected ? "protected: " : "") + declaration.text;
}

QString doubtsText(const DeclarationChanges &changes)
{
    if (changes.isNotKnown())
        return Tr::tr(
            "Whether declarations changed is not known. That takes two Doxygen docs whose "
            "pages have their tables of members.");
    return changes.pagesNotKnown() == 0
               ? QString()
               : Tr::tr("%Ln page(s) are missing or cut short, so what they declare is not known.",
                        nullptr, changes.pagesNotKnown());
}

} // namespace incmap
