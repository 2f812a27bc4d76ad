#pragma once

#include "analysis/filematcher.h"
#include "analysis/rules.h"

namespace incmap {

/// The exceptions of one rule, which remember whether they excused anything. Both arguments must
/// outlive it.
class Excuses
{
public:
    Excuses(const Rules::WithExceptions &rule, const FileMatcher &matcher);

    /// Ask only about what would break the rule. `to` is noFile for a budget.
    bool excuse(FileId from, FileId to);
    std::vector<const Rules::Exception *> unused() const;

private:
    const std::vector<Rules::Exception> &m_all;
    const FileMatcher &m_matcher;
    /// Long lists are nearly all plain paths. These go by their last name, and the rest by none.
    QMultiHash<QString, std::size_t> m_byName;
    std::vector<bool> m_isUsed;
};

} // namespace incmap
