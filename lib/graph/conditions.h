#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace incmap {

/// The branches of a file's #if lines, with the code and the macros in each.
struct Branches
{
    struct Branch
    {
        int outer = -1;
        /// The branch before it in the same #if.
        int earlier = -1;
        /// Empty for #else.
        std::string test = {};
        bool isGuard = false;
        int codeLines = 0;
    };
    /// A #define or an #undef.
    struct Definition
    {
        std::string name;
        /// Empty if it has none, takes arguments, or is too long to be a number.
        std::string value = {};
        int branch = -1;
        /// The branches from this one on come after it.
        int nextBranch = 0;
        bool isUndef = false;

        bool operator==(const Definition &) const = default;
    };

    std::vector<Branch> all;
    std::vector<Definition> definitions;
    /// Outside any #if.
    int codeLines = 0;
};

/// Follows #if through a file, and gives each include its condition. An include guard is none.
class Conditions
{
public:
    struct Condition
    {
        /// As a C expression; null outside any #if.
        QString text;
        /// Under #if 0, or in the #else of #if 1.
        bool isNeverMet = false;
        /// Among takeBranches(); -1 outside any.
        int branch = -1;
    };

    /// Without `seesCode`, nobody will call noteCode().
    explicit Conditions(bool seesCode)
        : m_firstHoldsCode(!seesCode)
    {}

    /// Whether read() has a use for the directive with this name.
    bool wants(std::string_view name) const;
    /// `rest` is what follows the name, without comments.
    void read(std::string_view name, std::string_view rest);
    void noteInclude();
    /// Whether it matters if code follows the last directive. That tells a guard with an unusual
    /// name from a macro's default value.
    bool wantsCode() const;
    void noteCode();
    /// One for each include. Only the end of the file shows which #if was a guard.
    std::vector<Condition> finish();

    // Only for those who count the lines.
    void noteCodeLines(int count);
    /// `rest` is what follows "define" or "undef".
    void noteDefinition(std::string_view rest, bool isUndef);
    /// After finish().
    Branches takeBranches();

private:
    struct Branch : Branches::Branch
    {
        bool isAfterTaken = false;
        bool isNeverMet = false;
        /// The X of `#ifndef X`, until the branch defines it.
        std::string undefined = {};
        int depth = 0;
    };

    void open(int outer, int earlier, std::string_view name, std::string_view rest);
    void define(std::string_view rest);
    QString textOf(int branch) const;

    std::vector<Branch> m_branches;
    /// All but the branches themselves.
    Branches m_counted;
    std::vector<int> m_includes;
    int m_open = -1;
    int m_directives = 0;
    /// The first #if starts by defining the name that it tests, and has no #else.
    bool m_firstMayBeGuard = false;
    bool m_firstGivesValue = false;
    bool m_firstHoldsCode;
    bool m_firstHoldsAll = true;
};

} // namespace incmap
