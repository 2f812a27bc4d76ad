/// \file
/// \brief Checking NMEA sentences.

#include "tern/io/Nmea.hpp"

namespace tern {

int Nmea::checksum(std::string_view payload) {
    int sum = 0;
    for (const unsigned char byte : payload) {
        sum ^= byte;
    }
    return sum;
}

} // namespace tern
