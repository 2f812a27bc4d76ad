/// \file
/// \brief The whole library in one include.

#pragma once

#include "tern/filter/MovingAverage.hpp"
#include "tern/filter/Outliers.hpp"
#include "tern/filter/Pipeline.hpp"
#include "tern/filter/Resample.hpp"
#include "tern/filter/Simplify.hpp"
#include "tern/geo/Polyline.hpp"
#include "tern/io/Csv.hpp"
#include "tern/io/Gpx.hpp"
#include "tern/io/Nmea.hpp"
#include "tern/route/Router.hpp"
#include "tern/track/Splits.hpp"
#include "tern/track/Statistics.hpp"
#include "tern/util/Version.hpp"

/// Reading, cleaning, measuring and planning GPS tracks.
namespace tern {}

/// \mainpage
/// Tern reads GPS tracks from GPX, NMEA and CSV files, cleans them up, measures them and plans
/// routes. Include Tern.hpp for everything, or start from tern::Track and tern::Pipeline.
