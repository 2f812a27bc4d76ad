#pragma once

#include "graph/conditions.h"
#include "graph/ifexpression.h"
#include "graph/standardtable.h"

#include <map>
#include <unordered_map>

namespace incmap {

/// What the compiler is told.
struct BuildMacros
{
    QString dialect;
    /// From -D, with their values. One has none if only some of the units get it so.
    std::map<std::string, std::optional<std::string>, std::less<>> given = {};
    /// They are from a database, so a macro that nothing defines is taken to be undefined.
    bool areAllGiven = false;
    /// A flag such as -march may have defined __AVX2__ and its like.
    bool choosesProcessor = false;
};

/// Says which branches of #if the compiler passes over on the platform of the table of standard
/// headers. It judges each branch once for all units, and one that is in doubt lives.
class BranchJudge
{
public:
    /// Whether a file has surely read another before it tests a macro.
    using Sees = std::function<bool(int tester, int definer)>;

    /// The files must outlive this, and may be null. Only those that `defines` marks define macros
    /// for others; empty for none.
    BranchJudge(BuildMacros macros, std::vector<const Branches *> files,
                const std::vector<bool> &defines = {}, Sees sees = {});

    bool isDead(int file, int branch) { return holds(file, branch) == Answer::No; }
    int liveLinesOf(int file);

private:
    struct Verdict
    {
        Answer holds = Answer::NotKnown;
        /// No branch of its #if up to this one is taken.
        Answer noneSoFar = Answer::NotKnown;
        bool isJudged = false;
    };
    struct Definer
    {
        int file = 0;
        const Branches::Definition *definition = nullptr;
    };

    Verdict judge(int file, int branch);
    Answer holds(int file, int branch)
    {
        return branch < 0 ? Answer::Yes : judge(file, branch).holds;
    }
    /// `branch` is the first of the file that comes after the text, or the one that it tests for.
    MacroValue evaluate(std::string_view text, int file, int branch);
    MacroValue lookUp(std::string_view name, int file, int branch);
    MacroValue lookUpInFiles(const std::vector<Definer> &definers, int file, int branch);

    BuildMacros m_macros;
    const StandardTable &m_table;
    std::vector<const Branches *> m_files;
    Sees m_sees;
    std::unordered_map<std::string_view, std::vector<Definer>> m_definers;
    std::vector<std::vector<Verdict>> m_verdicts;
    int m_depth = 0;
    /// For one test, so that macros which name each other end soon.
    int m_lookUpsLeft = 0;
};

} // namespace incmap
