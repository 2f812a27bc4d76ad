/// \file
/// \brief Tracks as comma-separated values.

#pragma once

#include "tern/io/Reader.hpp"
#include "tern/io/Writer.hpp"
#include "tern/util/Strings.hpp"

namespace tern {

/// Reads and writes one fix per row: time, latitude, longitude, elevation.
class Csv : public Reader, public Writer {
public:
    Result<Track> read(std::istream& in, const IoOptions& options) override;
    void write(std::ostream& out, const Track& track, const IoOptions& options) override;
};

} // namespace tern
