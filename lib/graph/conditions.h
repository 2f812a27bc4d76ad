#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace incmap {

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

private:
    struct Branch
    {
        int outer = -1;
        /// The branch before it in the same #if.
        int earlier = -1;
        /// Empty for #else.
        std::string test = {};
        bool isAfterTaken = false;
        bool isNeverMet = false;
        /// The X of `#ifndef X`, until the branch defines it.
        std::string undefined = {};
        bool isGuard = false;
        int depth = 0;
    };

    void open(int outer, int earlier, std::string_view name, std::string_view rest);
    void define(std::string_view rest);
    QString textOf(int branch) const;

    std::vector<Branch> m_branches;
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
