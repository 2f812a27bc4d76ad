#include "base/progress.h"

#include "support/support.h"

namespace incmap::test {

TEST(ForEachInParallel, VisitsEachIndexOnceEvenWhenNested)
{
    Progress progress;
    std::vector<int> visits(400);
    forEachInParallel(20, progress, [&](std::size_t row) {
        forEachInParallel(20, progress, [&](std::size_t column) { ++visits[row * 20 + column]; });
    });
    EXPECT_THAT(visits, testing::Each(1));
    EXPECT_EQ(progress.done(), 420);
    EXPECT_EQ(progress.total(), 420);
}

TEST(ForEachInParallel, StopsWhenCancelled)
{
    Progress progress;
    forEachInParallel(1000, progress, [&](std::size_t) { progress.cancel(); });
    EXPECT_LE(progress.done(), 8);
}

} // namespace incmap::test
