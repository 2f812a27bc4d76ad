#include "report/language.h"
#include "support/skips.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <gtest/gtest.h>

int main(int argc, char *argv[])
{
    // The tests must neither read nor fill the user's own cache.
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    testing::InitGoogleTest(&argc, argv);
    QCoreApplication application(argc, argv);
    incmap::installLanguage("en", &application);
    return incmap::test::runAllTests();
}
