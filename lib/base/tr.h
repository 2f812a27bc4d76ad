#pragma once

#include <QCoreApplication>

namespace incmap {

/// The one translation context, so that a sentence is translated once for both programs.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Incmap)
};

} // namespace incmap
