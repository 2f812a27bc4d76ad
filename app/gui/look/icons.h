#pragma once

#include <QIcon>

namespace incmap {

/// One of resources/icons, drawn in the theme's text colour at any scale.
QIcon themedIcon(const QString &name);

} // namespace incmap
