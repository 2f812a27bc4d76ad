#pragma once

#include <QString>

#include <vector>

namespace incmap {

/// Orders the names of releases: 1.9 before 1.10, 2.0-rc1 before 2.0, and names that have no
/// version, such as "latest", last.
class VersionKey
{
public:
    explicit VersionKey(const QString &name);

    bool hasVersion() const { return !m_numbers.empty(); }
    bool operator<(const VersionKey &other) const;

private:
    enum class Stage { Development, Alpha, Beta, Candidate, Release, Later, Stable, Other, Latest };

    std::vector<quint64> m_numbers;
    Stage m_stage = Stage::Other;
    /// The number in "rc2".
    quint64 m_round = 0;
    QString m_name;
};

} // namespace incmap
