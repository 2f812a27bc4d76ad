#pragma once

#include "base/text.h"
#include "graph/filegraph.h"

#include <QRectF>

#include <vector>

namespace incmap {

/// One <area>, or one line of a server-side map. Spans point into the text of its file, and
/// those of attributes cover the raw value without its quotes.
struct Area
{
    Shape shape = Shape::Rect;
    Span element;
    Span id;
    Span href;
    Span title;
    Span alt;
    Span coords;
    QRectF bounds; ///< In pixels.
};

struct ImageMap
{
    enum class Dialect { Html, BareAreas, ServerSide };

    Dialect dialect = Dialect::Html;
    Span openTag;
    Span name;
    Span id;
    /// In a page: the source of the last <img> before the map.
    Span image;
    /// The map holds the comment by which the editor disowns the order of its areas.
    bool orderEdited = false;
    std::vector<Area> areas;
};

} // namespace incmap
