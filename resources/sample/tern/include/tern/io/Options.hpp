/// \file
/// \brief Settings for reading and writing files.

#pragma once

namespace tern {

/// How strictly to read and how precisely to write.
struct IoOptions {
    bool strict = false; ///< Stop at a bad record instead of skipping it.
    int decimals = 6;    ///< Digits after the point in coordinates.
};

} // namespace tern
