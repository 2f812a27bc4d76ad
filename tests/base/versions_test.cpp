#include "base/versions.h"
#include "support/support.h"

#include <random>

namespace incmap::test {
namespace {

TEST(Versions, GoByNumbersWithCandidatesFirstAndNamesLast)
{
    const QStringList ordered =
        QString("0.9 v1.0-dev 1.0a1 1.0-beta.2 1.0-rc2 v1.0.0-rc10 1.0 1.0-p1 release-1.1 go1.2 "
                "lib_1_3_0 "
                "eigen3-1.4 1.9 1.10 2 22.11 23.02 stable eigen3 master latest")
            .split(' ');
    std::mt19937 random(1);
    for (int round = 0; round < 20; ++round) {
        QStringList names = ordered;
        std::ranges::shuffle(names, random);
        std::ranges::sort(names, std::less(), [](const QString &name) { return VersionKey(name); });
        ASSERT_EQ(names, ordered);
    }
}

} // namespace
} // namespace incmap::test
