#pragma once

#include "base/patterns.h"

#include <optional>
#include <vector>

namespace incmap {

/// What a project's includes must keep to.
struct Rules
{
    struct Rule
    {
        /// Where it stands in the rules file, from 1.
        int line = 0;
        QString why = {};
    };
    struct Forbid : Rule
    {
        Patterns from = {};
        Patterns to = {};
        /// Chains of includes are forbidden too.
        bool indirect = false;
    };
    struct Layers : Rule
    {
        /// A file belongs to the first that it matches, and may include none of those before.
        std::vector<Patterns> order = {};
    };
    struct Budget : Rule
    {
        Patterns files = {};
        std::optional<int> mostPulledIn = {};
        std::optional<int> mostGrowth = {};
    };

    std::vector<Forbid> forbids;
    std::vector<Layers> layers;
    std::vector<Budget> budgets;
    std::optional<Rule> noCycles;

    int count() const
    {
        return int(forbids.size() + layers.size() + budgets.size()) + int(noCycles.has_value());
    }
};

} // namespace incmap
