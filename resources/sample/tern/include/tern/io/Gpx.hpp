/// \file
/// \brief The GPS Exchange Format.

#pragma once

#include "tern/io/Reader.hpp"
#include "tern/io/Writer.hpp"
#include "tern/io/Xml.hpp"

namespace tern {

/// Reads and writes GPX 1.1 documents.
class Gpx : public Reader, public Writer {
public:
    Result<Track> read(std::istream& in, const IoOptions& options) override;
    void write(std::ostream& out, const Track& track, const IoOptions& options) override;
};

} // namespace tern
