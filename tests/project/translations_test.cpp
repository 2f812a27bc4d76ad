#include "report/language.h"
#include "support/support.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace incmap::test {
namespace {

/// The placeholders, sorted, and "&" for a mnemonic.
QStringList marksOf(const QString &text)
{
    static const QRegularExpression mark(R"(%L?[n\d]|&(?=\w))");
    QStringList marks;
    for (const QRegularExpressionMatch &match : mark.globalMatch(text))
        marks << match.captured();
    marks.sort();
    return marks;
}

Output runInLocale(const QString &locale, const QString &program, const QStringList &arguments,
                   const QByteArray &settings = {})
{
    const TempFolder config;
    config.write("incmap/incmap.ini", "[General]\n" + settings);
    return run("env", QStringList{"LC_ALL=" + locale + ".UTF-8", "XDG_CONFIG_HOME=" + config.path(),
                                  INCMAP_BINARY_DIR "/bin/" + program}
                          + arguments);
}

TEST(Translations, KeepEveryPlaceholderAndMnemonic)
{
    const QDir folder(INCMAP_SOURCE_DIR "/translations");
    EXPECT_EQ(folder.entryList({"*.ts"}).size(), availableLanguages().size());
    for (const QString &code : availableLanguages()) {
        QXmlStreamReader xml(readFile(folder.filePath("incmap_" + code + ".ts")));
        QString source;
        bool plural = false;
        bool singular = false;
        int checked = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message") {
                plural = xml.attributes().hasAttribute("numerus");
                singular = plural && code != "zh_CN";
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
                const QString text = xml.readElementText();
                QStringList wanted = marksOf(source);
                // A singular may do without the number: "the other box". Chinese has none.
                if (std::exchange(singular, false) && !text.contains("%n")
                    && !text.contains("%Ln")) {
                    wanted.removeAll("%n");
                    wanted.removeAll("%Ln");
                }
                EXPECT_EQ(marksOf(text), wanted) << qPrintable(code + ": " + source);
                EXPECT_FALSE(text.isEmpty()) << qPrintable(code + ": " + source);
                ++checked;
            }
        }
        EXPECT_FALSE(xml.hasError()) << qPrintable(code + ": " + xml.errorString());
        EXPECT_GT(checked, 30);
    }
}

TEST(Translations, FollowTheLocale)
{
    const auto report = [](const QString &locale) {
        return runInLocale(locale, "incmap-cli", {"diff", samplePath("1.0"), samplePath("2.0")})
            .out;
    };
    EXPECT_THAT(report("de_AT"), Says("3 Dateien hinzugefügt, 1 Datei entfernt"));
    EXPECT_THAT(report("zh_CN"), Says("新增 3 个文件"));
    EXPECT_THAT(report("fr_FR"), Says("3 files added, 1 file removed"));
}

TEST(Translations, SettingOutranksTheLocale)
{
    EXPECT_THAT(runInLocale("de_DE", "incmap", {"--help"}).out, Says("Aufruf:"));
    EXPECT_THAT(runInLocale("de_DE", "incmap", {"--help"}, "language=zh_CN").out, Says("用法"));
    EXPECT_THAT(runInLocale("de_DE", "incmap", {"--help"}, "language=en").out, Says("Usage:"));
}

TEST(Translations, NeverReachWhatProgramsRead)
{
    const QString map = samplePath("2.0/Tern_8hpp__incl.map");
    const TempFolder damaged;
    damaged.write("a_8c__incl.map", readFile(map));
    damaged.write("b_8c__incl.map", readFile(map).left(200));
    for (const auto &[arguments, code] : std::vector<std::pair<QStringList, int>>{
             {{"diff", samplePath("1.0"), damaged.path(), "--format", "json"}, 1},
             {{"check", damaged.path(), "--format=json"}, 1},
             {{"show", map, "--format", "json"}, 0},
             {{"why", map, "Log.hpp", "--format", "json"}, 0},
             {{"textconv", map}, 0},
             {{"show", damaged.path("absent")}, 2},
         }) {
        const Output english = runInLocale("C", "incmap-cli", arguments);
        for (const char *locale : {"de_DE", "zh_CN"}) {
            const Output output = runInLocale(locale, "incmap-cli", arguments);
            EXPECT_EQ(output.out, english.out) << qPrintable(arguments.join(' '));
            EXPECT_EQ(output.code, code) << qPrintable(arguments.join(' '));
        }
    }
}

TEST(Translations, QtDialogButtonsFollow)
{
    if (!QDir(QLibraryInfo::path(QLibraryInfo::TranslationsPath)).exists("qtbase_de.qm"))
        GTEST_SKIP() << "Qt's own translations are not installed";
    const auto cancelButton = [](const QString &code) {
        QObject translators;
        installLanguage(code, &translators);
        return QCoreApplication::translate("QPlatformTheme", "Cancel");
    };
    EXPECT_EQ(cancelButton("de"), "Abbrechen");
    EXPECT_EQ(cancelButton("zh_CN"), "取消");
    EXPECT_EQ(cancelButton("en"), "Cancel");
}

} // namespace
} // namespace incmap::test
