#include "base/versions.h"

#include <QRegularExpression>

namespace incmap {

VersionKey::VersionKey(const QString &name)
    : m_name(name)
{
    // The digit of "eigen3" is part of a name, and those of "go1.21" are not.
    static const QRegularExpression version(
        QStringLiteral(R"((?:(?:^|[-_ /])[vVrR]?|(?=\d+\.\d))(\d+(?:[-._]\d+)*)([^/]*))"));
    static const QRegularExpression separator(QStringLiteral("[-._]"));
    static const QRegularExpression early(
        QStringLiteral(
            R"(^[-._~]?(?:(dev|snapshot|nightly)|(alpha|a(?=\d))|(beta|b(?=\d))|rc|pre))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(QStringLiteral(R"(\d+)"));

    const QRegularExpressionMatch match = version.match(name);
    if (!match.hasMatch()) {
        const QStringList parts = name.toLower().split(u'/');
        m_stage = parts.contains(u"latest")   ? Stage::Latest
                  : parts.contains(u"stable") ? Stage::Stable
                                              : Stage::Other;
        return;
    }
    for (const QString &part : match.captured(1).split(separator))
        m_numbers.push_back(part.toULongLong());
    while (m_numbers.size() > 1 && m_numbers.back() == 0)
        m_numbers.pop_back();
    const QString suffix = match.captured(2);
    const QRegularExpressionMatch stage = early.match(suffix);
    m_round = number.match(suffix).captured().toULongLong();
    if (!stage.hasMatch())
        m_stage = suffix.isEmpty() ? Stage::Release : Stage::Later;
    else if (stage.lastCapturedIndex() == 0)
        m_stage = Stage::Candidate;
    else
        m_stage = Stage(stage.lastCapturedIndex() - 1);
}

bool VersionKey::operator<(const VersionKey &other) const
{
    if (hasVersion() != other.hasVersion())
        return hasVersion();
    return std::tie(m_numbers, m_stage, m_round, m_name)
           < std::tie(other.m_numbers, other.m_stage, other.m_round, other.m_name);
}

} // namespace incmap
