#pragma once

#include <QLocale>
#include <QObject>

namespace incmap {

/// The codes of the built-in catalogues, English first.
QStringList availableLanguages();

/// Installs the catalogue for `code`, or for the system's locale if it is empty, on top of English,
/// which holds the plural forms. Qt's own catalogue follows where it is installed. The translators
/// live as long as `owner`.
void installLanguage(const QString &code, QObject *owner);

} // namespace incmap
