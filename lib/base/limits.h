#pragma once

#include <QtGlobal>

#include <chrono>

/// Input past these limits is refused. docs/reference/formats.md lists the main ones for users.
namespace incmap::limits {

constexpr qint64 mebibyte = qint64{1} << 20;

constexpr qint64 fileBytes = 256 * mebibyte;
constexpr int areas = 500'000;
/// Of all the polygons and curves in one file.
constexpr qint64 points = 8'000'000;
constexpr int attributes = 256;
constexpr int nesting = 256;
constexpr double coordinate = 1e9;
constexpr int patchLines = 4'000'000;
constexpr int patchFiles = 200'000;
/// How far below a folder, and in how many, docs are looked for.
constexpr int folderDepth = 8;
constexpr int folders = 200'000;

/// As in Linux. A path through more runs in a circle.
constexpr int linksInPath = 40;
constexpr int sourceFiles = 500'000;
/// The files of every kind that are looked at in a source tree.
constexpr int treeEntries = 2'000'000;
/// The same in its excluded and ignored folders. The rest of those are looked into only by path.
constexpr int leftOutEntries = 50'000;
/// The pairs of a removed and an added file whose contents are compared, as in git.
constexpr qint64 renameCandidates = 1'000'000;
constexpr qint64 projectFileBytes = mebibyte;

/// After these a compiler is taken to hang, and is ended.
constexpr std::chrono::seconds preprocessing{60};
constexpr std::chrono::seconds compiling{600};
constexpr qint64 compilerOutputBytes = 1024 * mebibyte;

/// In one history.
constexpr int releases = 5000;

constexpr int archiveEntries = 1'000'000;
constexpr qint64 archiveExpandedBytes = 16'384 * mebibyte;
constexpr qint64 archiveKeptBytes = 640 * mebibyte;
/// Applies once an archive has expanded past fileBytes.
constexpr qint64 archiveRatio = 400;

constexpr std::size_t sitePages = 200'000;
constexpr qint64 siteKeptBytes = 640 * mebibyte;
/// Packed. Past it, the oldest answers go.
constexpr qint64 webCacheBytes = 2048 * mebibyte;

/// A larger graph is shown in the Compact layout.
constexpr int structureBoxes = 30'000;

/// Of all polygons in a map; past it, they are drawn with fewer.
constexpr qsizetype drawnCorners = 20'000;
/// The same for the segments of one curve, and of all curves in a map.
constexpr qsizetype drawnSegmentsOfCurve = 500;
constexpr qsizetype drawnSegments = 400'000;

constexpr qint64 pageBytes = 16 * mebibyte;
/// Doxygen's markup takes many times the room of the code.
constexpr qint64 listingBytes = 64 * mebibyte;
constexpr qint64 imagePixels = 100'000'000;
constexpr int imageSide = 32'767;

} // namespace incmap::limits
