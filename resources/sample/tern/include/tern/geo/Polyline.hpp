/// \file
/// \brief Paths packed into short strings.

#pragma once

#include "tern/geo/LatLon.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tern {

/// Packs \p path into printable text, to five decimal places.
std::string encodePolyline(const std::vector<LatLon>& path);

/// Unpacks text made by encodePolyline().
std::vector<LatLon> decodePolyline(std::string_view text);

} // namespace tern
