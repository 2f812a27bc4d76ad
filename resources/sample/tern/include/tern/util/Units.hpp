/// \file
/// \brief Names for the units of measurement.

#pragma once

namespace tern {

using Degrees = double;         ///< An angle; a full turn is 360.
using Metres = double;          ///< A length or a height.
using MetresPerSecond = double; ///< A speed over the ground.

} // namespace tern
