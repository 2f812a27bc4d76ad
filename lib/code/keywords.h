#pragma once

#include <QStringView>

namespace incmap {

/// Of C or C++.
bool isKeyword(QStringView word);

} // namespace incmap
