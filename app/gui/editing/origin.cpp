#include "gui/editing/origin.h"

#include "base/tr.h"
#include "doxygen/docsroot.h"
#include "edit/mapset.h"
#include "maps/doxygennames.h"
#include "tree/disktree.h"
#include "tree/memorytree.h"

#include <QDir>
#include <QStandardPaths>

namespace incmap {
namespace {

/// What the links suggest may change with an edit; only a direction is the file's own.
GraphKind directionOf(GraphKind kind)
{
    return kind == GraphKind::Other ? GraphKind::Unknown : kind;
}

Result<EditOrigin> homelessOrigin(const QByteArray &bytes, const QString &name, GraphKind kind,
                                  int index)
{
    const Input input{std::make_shared<MemoryTree>(
                          name, MemoryTree::Files{{baseName(name).toStdString(), {bytes, name}}}),
                      baseName(name).toStdString()};
    return EditableMap::open(bytes, name, directionOf(kind), index).map([&](EditableMap &&map) {
        return EditOrigin{std::move(map), input};
    });
}

} // namespace

QString EditOrigin::fileName() const
{
    return fromUtf8(baseName(input.file));
}

void EditOrigin::moveTo(const QString &file)
{
    path = QDir::cleanPath(QFileInfo(file).absoluteFilePath());
    const std::string absolute = path.toStdString();
    const std::string_view root = docsRootOf(absolute);
    const std::string inside = cleanPath(absolute.substr(root.size()));
    input = {std::make_shared<DiskTree>(fromUtf8(root) + u'/', false, inside), inside};
}

Result<EditOrigin> originOf(const Shown &here)
{
    const Side side = here.analyzed->latest();
    const Release &release = here.opened->release(side);
    if (const Result<void> maps = requireMaps(release.input); !maps)
        return failure(maps.error());
    if (here.opened->timeline)
        return failure(
            {}, 0,
            Tr::tr("A timeline keeps no maps. Choose Compare > Open with Its Maps in a New Tab."));
    // Only a map that has come already, or this would wait for the network.
    const GraphKind kind = here.analyzed->graph().kind;
    const bool isDrawn = std::ranges::any_of(here.analyzed->graphs[side].nodes,
                                             [](const Node &node) { return !node.rect.isEmpty(); });
    const DoxygenDocs docs =
        isDrawn ? release.docs.withMapOf(here.analyzed->roots[side], kind) : release.docs;
    const int graph = docs.mapOf(here.analyzed->roots[side], kind);
    if (graph < 0)
        return failure({}, 0,
                       Tr::tr("Doxygen drew no map of this graph, so there is none to edit."));
    const std::string &file = docs.catalog().graphs()[graph].map;
    const ParsedGraphFile &drawing = docs.parsed(graph);
    const FileTreePtr &source = release.input.source;
    if (file.empty() || drawing.picture)
        return failure({}, 0,
                       Tr::tr("This graph was read from its picture. It has no map to edit."));
    if (source->isPartial(file)) {
        return failure(
            {}, 0,
            Tr::tr("This patch shows only part of the map. Open the map itself to edit it."));
    }
    const Result<EditableMap> map = source->read(file).and_then([&](const QByteArray &bytes) {
        return EditableMap::open(bytes, source->describe(file), directionOf(drawing.topology.kind),
                                 drawing.mapIndex);
    });
    if (!map)
        return failure(map.error());
    EditOrigin origin{*map, {source, file, release.input.pageFolders}, source->localPath(file)};
    const std::vector<MarkedGraph::NodeInfo> &nodes = here.analyzed->marked.nodes;
    const auto dead = std::ranges::find_if(nodes, &MarkedGraph::NodeInfo::deadLink);
    const int inHand = here.selectedBox() < 0 && dead != nodes.end() ? int(dead - nodes.begin())
                                                                     : here.selectedBox();
    if (const int node = inHand < 0 ? -1 : here.analyzed->marked.nodes[inHand].origin[side];
        node >= 0) {
        origin.selectedBox = map->boxOfArea(here.analyzed->graphs[side].nodes[node].area);
    }
    return origin;
}

Result<EditOrigin> originOf(const UnsavedMap &unsaved)
{
    Result<EditOrigin> origin =
        homelessOrigin(unsaved.saved, unsaved.name, unsaved.kind, unsaved.index);
    if (origin) {
        origin->image = unsaved.image;
        origin->recoveredText = unsaved.edited;
        if (!unsaved.path.isEmpty())
            origin->moveTo(unsaved.path);
    }
    return origin;
}

Result<EditOrigin> originOfNewMap(const QString &name, const QString &image)
{
    // A map finds its picture again by their common name.
    const QString stem = image.isEmpty() ? baseName(name) : QFileInfo(image).completeBaseName();
    Result<EditOrigin> origin =
        homelessOrigin(emptyMapText(name), stem + QLatin1String(".map"), GraphKind::Unknown, 0);
    if (origin)
        origin->image = image;
    return origin;
}

QString autosaveFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + QLatin1String("/incmap/recovery");
}

} // namespace incmap
