/// \file
/// \brief The interface of all input formats.

#pragma once

#include "tern/io/Options.hpp"
#include "tern/track/Track.hpp"
#include "tern/util/Result.hpp"

#include <istream>

namespace tern {

/// Turns a stream into a track.
class Reader {
public:
    virtual ~Reader() = default;

    /// Reads \p in to its end.
    virtual Result<Track> read(std::istream& in, const IoOptions& options) = 0;
};

} // namespace tern
