#pragma once

#include <QString>

#include <map>
#include <string>

namespace incmap {

/// What a command says that bears on how many lines its unit has.
struct UnitFlags
{
    /// The value of -std; empty if there is none.
    QString standard;
    /// From -D and -U, with their values.
    std::map<std::string, std::string> macros;
    /// It has a flag such as -march or -mavx2.
    bool choosesProcessor = false;
};

} // namespace incmap
