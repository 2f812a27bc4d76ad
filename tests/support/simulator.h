#pragma once

#include <QByteArray>
#include <QMap>
#include <QStringList>

/// A small stand-in for Doxygen and Graphviz: the same numbering, truncation and order of areas,
/// in a thousandth of the time.
namespace incmap::test {

/// Each file's includes, by path. An include that is no key is a system header. A file with
/// "undoc" in its path is undocumented: it has a listing, but no page and no graphs.
using Project = QMap<QString, QStringList>;

/// "a.cpp: a.h vector; a.h:".
Project projectOf(const QString &text);
/// `backShare` of the includes may lead to any header, and so make cycles.
Project randomProject(unsigned seed, int files, double backShare);
/// Adds and removes `changes` includes, adds a header with its source, and removes a file.
Project mutated(Project project, unsigned seed, int changes);

enum class MapForm {
    None,
    NoIds,      ///< Linked boxes only, without ids.
    LinkedOnly, ///< Before 1.8.15.
    Boxes,      ///< 1.8.15 to 1.9.6.
    EdgeAreas,  ///< Since 1.9.7.
    InPages,    ///< Only the copy in the file's page.
};

struct DocSettings
{
    MapForm maps = MapForm::Boxes;
    bool pages = false;
    bool svgs = false;
    bool dots = false;
    int maxNodes = 50;
    int maxDepth = 0;
    bool includedBy = true;
    QString buildPath = {};
    /// Draws only this file's graphs.
    QString only = {};
    /// How many rows of members follow the head of a page.
    int memberRows = 0;
};

/// Writes the docs into a folder, and returns that folder.
QString writeDocs(const QString &folder, const Project &project, const DocSettings &settings = {});

} // namespace incmap::test
