#include "support/support.h"

#include <QDir>
#include <QRegularExpression>

namespace incmap::test {
namespace {

QStringList capturesIn(const QString &path, const QString &pattern)
{
    QStringList found;
    const QString text = readFile(path);
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

/// The folders of a library, in the order of its CMakeLists.txt.
QStringList layersOf(const QString &library)
{
    return capturesIn(INCMAP_SOURCE_DIR "/" + library + "/CMakeLists.txt",
                      R"(incmap_add_sources\(\w+([^)]*)\))")
        .value(0)
        .simplified()
        .split(' ');
}

QFileInfoList sourcesIn(const QString &folder)
{
    return QDir(INCMAP_SOURCE_DIR "/" + folder).entryInfoList({"*.cpp", "*.h"});
}

/// `prefix` is what the library's includes start with.
void expectLayered(const QString &library, const QString &prefix, QStringList allowed)
{
    const QStringList layers = layersOf(library);
    const QDir folder(INCMAP_SOURCE_DIR "/" + library);
    EXPECT_THAT(folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot), testing::IsSubsetOf(layers));
    int includes = 0;
    for (const QString &layer : layers) {
        allowed << prefix + layer;
        for (const QFileInfo &file : sourcesIn(library + '/' + layer)) {
            for (const QString &header : capturesIn(file.filePath(), "#include \"(.*\\.h)\"")) {
                EXPECT_TRUE(allowed.contains(header.section('/', 0, -2)))
                    << qPrintable(file.filePath() + " includes " + header);
                ++includes;
            }
        }
    }
    EXPECT_GT(includes, 100);
}

TEST(Layering, LibraryFoldersUseOnlyThoseBefore)
{
    expectLayered("lib", {}, {});
}

TEST(Layering, WindowFoldersUseOnlyThoseBefore)
{
    expectLayered("app/gui", "gui/", layersOf("lib"));
}

TEST(Layering, LibraryUsesOnlyQtCoreAndConcurrent)
{
    const QStringList folders = QString(INCMAP_QTCORE_INCLUDES).split('|');
    const QDir core(folders.filter(QRegularExpression("QtCore(\\.framework/Headers)?$")).value(0));
    ASSERT_TRUE(core.exists("QString"));
    for (const QString &layer : layersOf("lib")) {
        for (const QFileInfo &file : sourcesIn("lib/" + layer)) {
            for (const QString &header :
                 capturesIn(file.filePath(), R"(#include <(?:QtCore/)?([Qq].*\.h|Q.*)>)"))
                EXPECT_TRUE(core.exists(header) || header.startsWith("QtConcurrent"))
                    << qPrintable(file.filePath() + " includes " + header);
        }
    }
}

} // namespace
} // namespace incmap::test
