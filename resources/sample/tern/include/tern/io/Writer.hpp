/// \file
/// \brief The interface of all output formats.

#pragma once

#include "tern/io/Options.hpp"
#include "tern/track/Track.hpp"

#include <ostream>

namespace tern {

/// Turns a track into a stream.
class Writer {
public:
    virtual ~Writer() = default;

    /// Writes the whole of \p track to \p out.
    virtual void write(std::ostream& out, const Track& track, const IoOptions& options) = 0;
};

} // namespace tern
