#pragma once

#include "graph/includegraph.h"

#include <functional>

namespace incmap {

/// What is known of a macro, or of an expression in an #if.
struct MacroValue
{
    Answer isDefined = Answer::NotKnown;
    /// One that is only taken to be undefined has none. It then tests as false, but is not
    /// compared.
    std::optional<qint64> number = {};

    Answer isTrue() const
    {
        return number ? (*number != 0 ? Answer::Yes : Answer::No)
                      : (isDefined == Answer::No ? Answer::No : Answer::NotKnown);
    }
};

/// It is also asked for "<vector>", where the text has `__has_include(<vector>)`.
using MacroLookup = std::function<MacroValue(std::string_view name)>;

/// Works out as much as is known: "0 && X" is 0. Faulty text has no known value. It recurses for
/// each bracket, so the text must be short.
MacroValue evaluateIf(std::string_view text, const MacroLookup &lookUp);

} // namespace incmap
