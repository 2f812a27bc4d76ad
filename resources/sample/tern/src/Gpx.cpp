/// \file
/// \brief Writing GPX documents.

#include "tern/io/Gpx.hpp"
#include "tern/util/Version.hpp"

namespace tern {

void Gpx::write(std::ostream& out, const Track& track, const IoOptions& options) {
    out.precision(options.decimals);
    out << std::fixed << "<gpx version='1.1' creator='Tern " << versionMajor << "'>\n";
    out << "<trk><name>" << escapeXml(track.name) << "</name>\n";
    for (const Segment* segment : track.segments) {
        out << "<trkseg>\n";
        for (const Fix& fix : segment->fixes) {
            out << "<trkpt lat='" << fix.position.lat << "' lon='" << fix.position.lon << "'/>\n";
        }
        out << "</trkseg>\n";
    }
    out << "</trk></gpx>\n";
}

} // namespace tern
