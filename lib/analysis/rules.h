#pragma once

#include "base/patterns.h"

#include <algorithm>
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
    /// "FROM -> TO", or FROM alone for all that such a file does.
    struct Exception
    {
        QString text;
        int line = 0;
        Patterns from = {};
        Patterns to = {};
    };
    struct WithExceptions : Rule
    {
        std::vector<Exception> except = {};
    };
    struct Forbid : WithExceptions
    {
        Patterns from = {};
        Patterns to = {};
        /// Chains of includes are forbidden too.
        bool indirect = false;
    };
    struct Layers : WithExceptions
    {
        /// A file belongs to the first that it matches, and may include none of those before.
        std::vector<Patterns> order = {};
    };
    struct OfFolders : WithExceptions
    {
        Patterns folders = {};
    };
    struct Budget : WithExceptions
    {
        Patterns files = {};
        std::optional<int> mostPulledIn = {};
        std::optional<int> mostGrowth = {};
        /// Else it counts headers.
        bool isInLines = false;
    };

    std::vector<Forbid> forbids;
    std::vector<Layers> layers;
    /// None of the folders includes another.
    std::vector<OfFolders> independents;
    /// Only files under a folder's parent include what it holds.
    std::vector<OfFolders> privates;
    std::vector<Budget> budgets;
    std::optional<WithExceptions> noCycles;

    int count() const
    {
        return int(forbids.size() + layers.size() + independents.size() + privates.size()
                   + budgets.size())
               + int(noCycles.has_value());
    }
    bool countLines() const { return std::ranges::any_of(budgets, &Budget::isInLines); }
};

} // namespace incmap
