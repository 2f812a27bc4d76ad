#pragma once

#include "edit/splice.h"
#include "graph/filegraph.h"
#include "maps/mapfile.h"

#include <memory>

namespace incmap {

/// One map of a file at one point in its editing. Its only state is the file's text, so whatever
/// no splice touches is saved as it was read. Immutable, and cheap to copy.
///
/// A *box* is a position among the areas that are boxes, so that adding or removing an include
/// renumbers none.
class EditableMap
{
public:
    /// `index` picks one of the file's maps; `kind` is what the file's name says.
    static Result<EditableMap> open(const QByteArray &bytes, const QString &name,
                                    GraphKind kind = GraphKind::Unknown, int index = 0);

    /// The file to write. Text that is as it was opened gives the bytes that were opened.
    Result<QByteArray> fileBytes() const;
    /// The same, except that a compressed file stays unpacked.
    QByteArray bytes() const { return encodeText(file()); }
    const QByteArray &text() const { return file().text; }
    const QString &fileName() const { return m_origin->name; }
    const MapFile &file() const { return m_state->file; }
    int index() const { return m_origin->index; }
    const ImageMap &map() const { return file().maps[index()]; }
    const MapTopology &topology() const { return m_state->topology; }

    int boxCount() const { return int(m_state->boxes.size()); }
    const Area &box(int box) const { return map().areas[m_state->boxes[box]]; }
    /// -1 for an area that is no box.
    int boxOfArea(int area) const;
    /// The N of an id such as "nodeN", by which edge areas name a box; 0 if it has none.
    int numberOf(int box) const;
    /// Above every number that a box or an edge area has had since the file was opened.
    int unusedNumber() const { return m_state->highestNumber + 1; }

    bool isServerSide() const { return map().dialect == ImageMap::Dialect::ServerSide; }
    bool storesIncludes() const { return topology().drawnEdges; }

    /// The map with exactly these changes: the step of undo and redo.
    Result<EditableMap> with(Splices splices) const;
    /// The map after an edit. If the order or the numbers of its boxes would now mislead the
    /// reader, it also gains orderEditedComment. `reordered` is for boxes with no numbers to tell.
    Result<EditableMap> edited(Splices splices, bool reordered = false) const;

    tl::unexpected<Problem> refusal(const QString &reason) const;

private:
    struct Origin
    {
        QByteArray bytes;
        QByteArray text;
        QString name;
        GraphKind kind = GraphKind::Unknown;
        int index = 0;
    };
    struct State
    {
        MapFile file;
        MapTopology topology;
        std::vector<int> boxes;
        int highestNumber = 0;
    };

    EditableMap(std::shared_ptr<const Origin> origin, MapFile file, int highestNumber);

    std::shared_ptr<const Origin> m_origin;
    std::shared_ptr<const State> m_state;
};

/// Whether this is a map that Doxygen wrote, and may read again when it next runs.
bool isReadBackByDoxygen(const MapFile &file, const ImageMap &map, GraphKind kind);

/// The text of a map with no areas.
QByteArray emptyMapText(const QString &name);

} // namespace incmap
