#include "fuzz/targets.h"
#include "support/support.h"

#include <QDir>

namespace incmap::test {

// The inputs that once broke a target are among its seeds, as "found-*".
TEST(FuzzSeeds, KeepTheContractsOfTheirTargets)
{
    for (const fuzz::Target &target : fuzz::allTargets()) {
        const QDir folder(INCMAP_SOURCE_DIR "/tests/fuzz/seeds/"
                          + QString::fromStdString(std::string(target.name)));
        const QStringList seeds = folder.entryList(QDir::Files);
        EXPECT_FALSE(seeds.isEmpty()) << target.name;
        for (const QString &seed : seeds)
            target.run(readFile(folder.filePath(seed)));
    }
}

} // namespace incmap::test
