#include "report/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

// Outside any namespace, as the macro requires.
static void linkCatalogues()
{
    Q_INIT_RESOURCE(translations);
}

namespace incmap {
namespace {

void installCatalogue(const QString &name, const QString &folder, QObject *owner)
{
    auto *translator = new QTranslator(owner);
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

QString languageOfSystem()
{
    for (const QString &tag : QLocale::system().uiLanguages()) {
        const QLocale wanted(tag);
        for (const QString &code : availableLanguages()) {
            const QLocale offered(code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return code;
        }
    }
    return availableLanguages().first();
}

} // namespace

QStringList availableLanguages()
{
    return {QStringLiteral("en"), QStringLiteral("de"), QStringLiteral("zh_CN")};
}

void installLanguage(const QString &code, QObject *owner)
{
    // Newer versions of Qt do not group the digits of numbers in the C locale.
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale(QLocale::English));
    linkCatalogues();
    const QString folder = QStringLiteral(":/translations");
    installCatalogue(QStringLiteral("incmap_en"), folder, owner);
    const QString language = availableLanguages().contains(code) ? code : languageOfSystem();
    if (language == availableLanguages().first())
        return;
    installCatalogue(QLatin1String("qtbase_") + language,
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath), owner);
    installCatalogue(QLatin1String("incmap_") + language, folder, owner);
}

} // namespace incmap
