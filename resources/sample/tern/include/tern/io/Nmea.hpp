/// \file
/// \brief The sentences that receivers send.

#pragma once

#include "tern/io/Reader.hpp"

#include <string_view>

namespace tern {

/// Reads the GGA and RMC sentences of an NMEA 0183 log.
class Nmea : public Reader {
public:
    Result<Track> read(std::istream& in, const IoOptions& options) override;

    /// The check byte for \p payload, the text between the dollar sign and the asterisk.
    static int checksum(std::string_view payload);
};

} // namespace tern
