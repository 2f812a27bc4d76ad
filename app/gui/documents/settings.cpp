#include "gui/documents/settings.h"

namespace incmap {
namespace {

constexpr int mostRecent = 10;

QString recentKey(int index, const char *field)
{
    return QStringLiteral("recent/%1/%2").arg(index + 1).arg(QLatin1String(field));
}

QStringList themeNames()
{
    return {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
}

} // namespace

QList<Settings::Recent> Settings::recent() const
{
    QList<Recent> entries;
    for (int i = 0; i < mostRecent; ++i) {
        const auto value = [&](const char *field) { return m_store.value(recentKey(i, field)); };
        const QStringList paths = value("paths").toStringList();
        const qsizetype reading = readingNames().indexOf(value("read").toString());
        QList<Role> with;
        for (const QString &name : value("with").toStringList())
            with << Role(std::max<qsizetype>(0, roleNames().indexOf(name)));
        if (!paths.isEmpty())
            entries.append(
                {paths,
                 {.repository = value("repository").toString(),
                  .reading = reading < 0 ? std::nullopt : std::optional(Reading(reading)),
                  .includeDirs = value("includeDirs").toStringList(),
                  .exclude = value("exclude").toStringList(),
                  .compileCommands = value("compileCommands").toString(),
                  .rulesFile = value("rules").toString(),
                  .with = with,
                  .standard = value("std").toString()}});
    }
    return entries;
}

void Settings::addRecent(const Recent &entry)
{
    QList<Recent> entries = recent();
    entries.removeIf([&entry](const Recent &old) {
        return old.paths == entry.paths && old.options.repository == entry.options.repository;
    });
    entries.prepend(entry);
    for (int i = 0; i < std::min<int>(int(entries.size()), mostRecent); ++i) {
        m_store.setValue(recentKey(i, "paths"), entries[i].paths);
        const OpenOptions &options = entries[i].options;
        m_store.setValue(recentKey(i, "repository"), options.repository);
        const auto keep = [&](const char *field, const auto &value) {
            if (value.isEmpty())
                m_store.remove(recentKey(i, field));
            else
                m_store.setValue(recentKey(i, field), value);
        };
        keep("read", options.reading ? readingNames()[int(*options.reading)] : QString());
        keep("includeDirs", options.includeDirs);
        keep("exclude", options.exclude);
        keep("compileCommands", options.compileCommands);
        keep("rules", options.rulesFile);
        keep("std", options.standard);
        QStringList with;
        for (const Role role : options.with)
            with << roleNames()[qsizetype(role)];
        keep("with", with);
    }
}

void Settings::clearRecent()
{
    m_store.remove(QStringLiteral("recent"));
}

ThemeChoice Settings::theme() const
{
    return ThemeChoice(std::max<qsizetype>(
        0, themeNames().indexOf(m_store.value(QStringLiteral("theme")).toString())));
}

void Settings::setTheme(ThemeChoice choice)
{
    m_store.setValue(QStringLiteral("theme"), themeNames().at(int(choice)));
}

QString Settings::language() const
{
    return m_store.value(QStringLiteral("language")).toString();
}

void Settings::setLanguage(const QString &code)
{
    m_store.setValue(QStringLiteral("language"), code);
}

QString Settings::docsFolder(const QString &origin) const
{
    return lookUp("docsFolders", origin);
}

void Settings::setDocsFolder(const QString &origin, const QString &folder)
{
    store("docsFolders", origin, folder);
}

QString Settings::docsUrl(const QString &origin) const
{
    return lookUp("docsUrls", origin);
}

void Settings::setDocsUrl(const QString &origin, const QString &url)
{
    store("docsUrls", origin, url);
}

QString Settings::editorCommand() const
{
    return m_store.value(QStringLiteral("editor")).toString();
}

void Settings::setEditorCommand(const QString &command)
{
    m_store.setValue(QStringLiteral("editor"), command);
}

bool Settings::wasToldOfOverwriting() const
{
    return m_store.value(QStringLiteral("toldOfOverwriting")).toBool();
}

void Settings::setToldOfOverwriting()
{
    m_store.setValue(QStringLiteral("toldOfOverwriting"), true);
}

QVariant Settings::layout(const QString &part, const QVariant &fallback) const
{
    return m_store.value(QLatin1String("layout/") + part, fallback);
}

void Settings::setLayout(const QString &part, const QVariant &value)
{
    m_store.setValue(QLatin1String("layout/") + part, value);
}

// A path cannot be a key: its slashes would make groups.
QString Settings::lookUp(const char *table, const QString &key) const
{
    return m_store.value(QLatin1String(table)).toMap().value(key).toString();
}

void Settings::store(const char *table, const QString &key, const QString &value)
{
    QVariantMap entries = m_store.value(QLatin1String(table)).toMap();
    entries.insert(key, value);
    m_store.setValue(QLatin1String(table), entries);
}

} // namespace incmap
