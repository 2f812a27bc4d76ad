#pragma once

#include "trim/survey.h"

namespace incmap {

/// A file that the compiler has shown to need a header, whatever its names say.
using Needs = std::set<Ends>;

/// Says what must take the place of an include, by the names that each file uses in all of its
/// branches. That protects what no compiler sees, and spares the compiler most failures. The survey
/// must outlive it.
class Planner
{
public:
    /// `isCompiled` goes by unit.
    Planner(const Survey &survey, const std::vector<bool> &isCompiled);

    /// Why the include stays whatever it saves; empty if it may go.
    QString whyKept(const Ends &cut) const;
    /// The edit on top of `earlier`, or why there is none. That has no file. It gives up at more
    /// than `mostLines`.
    Result<Edit> plan(const Ends &cut, Edits earlier, const Needs &needs, int mostLines) const;
    /// The lightest header behind the cut that declares a name which the message quotes; else -1.
    int providerFor(const QString &message, const Ends &cut) const;

private:
    class Planning;

    /// The lightest file that `header` leads to, or is, which gives `declarer` and may be included.
    int providerOf(int declarer, int header) const;
    bool isIncludable(int file) const;

    const Survey &m_survey;
    Digraph m_original;
    Digraph m_upward;
    Digraph m_unconditionalIncluders;
    /// By file.
    std::vector<qint64> m_weights;
    std::vector<bool> m_isCompiled;
    /// The names that it may need where no compiler looked, and takes from whoever includes it.
    std::vector<QByteArrayList> m_borrowed;
};

} // namespace incmap
