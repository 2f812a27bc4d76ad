#pragma once

#include "trim/names.h"
#include "trim/tokens.h"

namespace incmap {

/// Fills in what the tokens declare outside the bodies of functions.
void addDeclaredNames(const std::vector<Token> &tokens, Names &names);

} // namespace incmap
