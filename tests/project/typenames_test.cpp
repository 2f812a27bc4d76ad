#include "support/support.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace incmap::test {
namespace {

/// The linker would silently give both types the destructor of one.
TEST(TypeNames, NoTwoHeadersDefineTheSameOne)
{
    const QRegularExpression definition(R"(^(?>class|struct|enum class|enum) (\w+)(?: |$))",
                                        QRegularExpression::MultilineOption);
    QHash<QString, QString> headerOf;
    for (const char *folder : {INCMAP_SOURCE_DIR "/lib", INCMAP_SOURCE_DIR "/app"}) {
        for (QDirIterator headers(folder, {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
             headers.hasNext();) {
            const QString header = headers.next();
            const QString text = readFile(header);
            for (const QRegularExpressionMatch &match : definition.globalMatch(text))
                EXPECT_EQ(std::exchange(headerOf[match.captured(1)], header), "")
                    << qPrintable(header + ": " + match.captured(1));
        }
    }
    EXPECT_THAT(headerOf.keys(), testing::IsSupersetOf({"IncludeGraph", "Overlay", "Role"}));
}

} // namespace
} // namespace incmap::test
