#pragma once

#include "declarations/declarationchanges.h"

namespace incmap {

/// "Removed", "Changed" or "Added", and "(likely)" if it is.
QString changeText(const DeclarationChange &change);
/// "2 removed, 1 changed, 5 added"; empty for none.
QString countsText(std::span<const DeclarationChange> changes);
/// The declaration, with "protected:" before it if it is.
QString textOf(const Declaration &declaration);
/// Why some or all cannot be compared; empty if all can.
QString doubtsText(const DeclarationChanges &changes);

} // namespace incmap
