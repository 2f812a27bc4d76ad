#include "analysis/excuses.h"

#include "base/text.h"

namespace incmap {

Excuses::Excuses(const Rules::WithExceptions &rule, const FileMatcher &matcher)
    : m_all(rule.except)
    , m_matcher(matcher)
    , m_isUsed(m_all.size())
{
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        const QString glob = m_all[index].from.globs().first();
        m_byName.insert(literalStartOf(glob) == glob && isCodeFile(glob.toStdString())
                            ? baseName(glob)
                            : QString(),
                        index);
    }
}

bool Excuses::excuse(FileId from, FileId to)
{
    if (m_all.empty())
        return false;
    bool isExcused = false;
    for (const std::size_t index :
         m_byName.values(QString()) + m_byName.values(baseName(m_matcher.pathOf(from)))) {
        const Rules::Exception &exception = m_all[index];
        if (m_matcher.matches(exception.from, from) == Answer::Yes
            && (exception.to.isEmpty()
                || (to != noFile && m_matcher.matches(exception.to, to) != Answer::No)))
            m_isUsed[index] = isExcused = true;
    }
    return isExcused;
}

std::vector<const Rules::Exception *> Excuses::unused() const
{
    std::vector<const Rules::Exception *> idle;
    for (std::size_t index = 0; index < m_all.size(); ++index) {
        if (!m_isUsed[index])
            idle.push_back(&m_all[index]);
    }
    return idle;
}

} // namespace incmap
