/// \file
/// \brief Running filters over a track.

#include "tern/filter/Pipeline.hpp"

namespace tern {

Pipeline& Pipeline::then(const Filter& filter) {
    m_steps.push_back(filter);
    return *this;
}

void Pipeline::run(Track& track) const {
    for (Segment* segment : track.segments) {
        for (const Filter& step : m_steps) {
            step(segment->fixes);
        }
    }
}

} // namespace tern
