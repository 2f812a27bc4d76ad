#pragma once

#include "graph/filegraph.h"

#include <string_view>

namespace incmap {

/// Undoes Doxygen's file-name escapes, in either case mode: "_graph_8hpp" is "Graph.hpp".
QString decodeName(std::string_view stem);

/// A counter from SHORT_NAMES, such as "a00017", which says nothing about its file.
bool isShortName(std::string_view stem);
/// Doxygen cuts names of 128 bytes or more and appends their MD5.
bool isHashedName(std::string_view stem);
/// The page of a class, namespace, directory or group.
bool isOtherPageName(std::string_view stem);
/// Whether the name spells a file name with an extension, as a file's page does and a few others.
bool spellsFileName(std::string_view stem);
/// The stem with the capitals of `path`, which copying the docs may have taken from its name.
std::string stemAsNamed(std::string_view stem, const QString &path);
/// A folder of CREATE_SUBDIRS: "d4/d0f".
bool isHashDirectory(std::string_view path);

/// An href, taken apart. The views point into it.
struct Link
{
    std::string_view tagFile; ///< What stands before "$".
    std::string_view path;    ///< Without "$", query and anchor.
    std::string_view anchor;
    std::string_view stem; ///< The page's name without folder, "_source" and extension.
    bool fromRoot = false; ///< Had a "$": the path is relative to the docs root.
    bool isUrl = false;    ///< Has a scheme, or is absolute.
    bool isListing = false;
};

Link parseLink(std::string_view href);

/// What a file in a docs folder is, going by its name. The views point into the name.
struct DocName
{
    enum class Type { Map, Svg, PlainSvg, Dot, Bitmap, Page, Listing, Unknown };

    Type type = Type::Unknown;
    /// Without extension, "_org" and "_source". The files of one graph share it.
    std::string_view stem;
    GraphKind kind = GraphKind::Unknown;
    /// The stem of the file that an include graph belongs to; empty if the name does not say.
    std::string_view owner;
};

DocName parseDocName(std::string_view fileName);
/// The stem under which Doxygen stores a graph of the file whose page has this stem.
std::string graphStemOf(std::string_view stem, GraphKind kind);

/// The docs root of a file: its folder, less the two levels of CREATE_SUBDIRS.
std::string_view docsRootOf(std::string_view path);

/// The N of "nodeN" or "Node00000N"; 0 for any other id.
int nodeNumber(std::string_view id);

/// The node numbers in "edge3_Node000002_Node000005"; zeros for any other id.
std::pair<int, int> edgeEnds(std::string_view id);

} // namespace incmap
