#pragma once

#include "trim/trim.h"

namespace incmap {

QByteArray trimJson(const Trim &trim, bool wasWritten);

} // namespace incmap
