#include "fuzz/targets.h"

#include <QThreadPool>

#include <cstdint>

namespace {
const incmap::fuzz::Target *chosen = nullptr;
}

/// Picks the target that "--target=NAME" names. libFuzzer ignores options with two dashes.
extern "C" int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    for (const char *argument : std::span(*argv, *argc)) {
        for (const incmap::fuzz::Target &target : incmap::fuzz::allTargets()) {
            if (argument == "--target=" + std::string(target.name))
                chosen = &target;
        }
    }
    if (!chosen)
        qFatal("usage: incmap-fuzz --target=NAME [LIBFUZZER OPTIONS] [CORPUS...]");
    // One thread, so that an input always takes the same path.
    QThreadPool::globalInstance()->setMaxThreadCount(1);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    chosen->run(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}
