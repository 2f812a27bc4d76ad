/// \file
/// \brief Adding up a track.

#include "tern/geo/Distance.hpp"
#include "tern/track/Statistics.hpp"

namespace tern {

Statistics summarise(const Track& track) {
    Statistics total{.bounds = {{90, 180}, {-90, -180}}};
    for (const Segment* segment : track.segments) {
        const Fix* previous = nullptr;
        for (const Fix& fix : segment->fixes) {
            if (previous) {
                total.length += distance(previous->position, fix.position);
                total.elapsed += fix.time - previous->time;
            }
            total.bounds.extend(fix.position);
            previous = &fix;
        }
    }
    return total;
}

} // namespace tern
