/// \file
/// \brief Several filters run in turn.

#pragma once

#include "tern/filter/Filter.hpp"
#include "tern/track/Track.hpp"

#include <vector>

namespace tern {

/// An ordered list of filters.
class Pipeline {
public:
    Pipeline& then(const Filter& filter); ///< Appends a step.
    void run(Track& track) const;         ///< Applies every step to every segment.

private:
    std::vector<Filter> m_steps;
};

} // namespace tern
