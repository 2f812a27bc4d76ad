#pragma once

#include "analysis/markedgraph.h"
#include "base/points.h"

namespace incmap {

struct TextRun
{
    QString text;
    Mark mark = Mark::None;
};
using TextLine = std::vector<TextRun>;

/// The colour of an arrow, by its meaning. The theme gives the rest.
struct Ink
{
    enum class Role : unsigned char {
        Edge,
        /// An edge that did not change, among those that did; and one of whose includes some did.
        QuietEdge,
        ChangedEdge,
        Muted,
        Text,
        Added,
        Removed,
        Danger,
    };

    Role role = Role::Edge;
    /// How far it has gone from its colour to that of the canvas, from 0 to 1.
    double fade = 0;

    bool operator==(const Ink &) const = default;
};

/// `mark` is Added or Removed.
constexpr Ink inkOf(Mark mark, double fade = 0)
{
    return {mark == Mark::Added ? Ink::Role::Added : Ink::Role::Removed, fade};
}

/// A picture of nested boxes and arrows, laid out and with all its words: one file's graph, or a
/// whole project. It is all that the scene needs to draw either.
struct Diagram
{
    struct Box
    {
        enum class Form : unsigned char {
            File,
            /// Files with the same arrows.
            Stack,
            /// The outside headers of a graph.
            Strip,
            Folder,
            /// Folders that belong together. It is always open.
            Group,
        };
        enum class Lettering : unsigned char { Plain, Bold, Large };

        Form form = Form::File;
        /// Null if it is hidden.
        QRectF rect = {};
        QString label = {};
        /// What a stack, the strip or a folder says of its files.
        std::vector<TextLine> counts = {};
        /// Its files show as boxes of their own, which come after it if it is a folder.
        bool isOpen = false;
        /// How many open folders lie around it.
        int depth = 0;
        Lettering lettering = Lettering::Plain;
        Shape shape = Shape::Rect;
        /// For Shape::Polygon.
        Points polygon = {};
    };

    struct Arrow
    {
        enum class Weight : unsigned char { Hair, Thin, Medium, Thick };

        Points curve; ///< Cubic Bezier points.
        Ink ink = {};
        Qt::PenStyle style = Qt::SolidLine;
        /// The arrowhead is at the start.
        bool pointsBack = false;
        /// Marked with a ring halfway, for the hidden boxes that it passes.
        bool isBridge = false;
        /// False where it joins another arrow, whose head it shares.
        bool hasHead = true;
        /// What it stands for, as its maker numbers them: one of the layout's arrows, or else an
        /// edge that was routed by itself.
        int edge = -1;
        int arrow = -1;
        Weight weight = Weight::Hair;
    };

    /// The counts on an arrow.
    struct Label
    {
        QRectF rect;
        TextLine counts;
        /// An index into `arrows`.
        int owner = 0;
    };

    std::vector<Box> boxes = {};
    std::vector<Arrow> arrows = {};
    std::vector<Label> labels = {};
    /// Rows, of which every other one is shaded.
    std::vector<QRectF> bands = {};
};

/// All that decides how a box looks.
struct BoxState
{
    Mark mark = Mark::None;
    bool certain = true;
    bool root = false;
    bool linked = true;
    bool external = false;
    bool truncated = false;
    bool breaksRule = false;
    bool selected = false;
    bool hovered = false;
    bool lit = false;
    bool dimmed = false;
    /// It did not change, in a comparison.
    bool recedes = false;
    /// Something in it changed.
    bool holdsChanges = false;
    /// Its declarations changed, or those of a file in it.
    bool hasNewDeclarations = false;
    bool found = false;
    /// The root includes it, or it the root, though no arrow may say so.
    bool direct = false;
    /// Over the original picture only the outline is drawn.
    bool hollow = false;
    /// A colour of FolderColours, or -1.
    int folder = -1;

    bool operator==(const BoxState &) const = default;
};

/// What stands out in a diagram. It changes with each move of the pointer, and the diagram stays.
struct Styling
{
    /// By box.
    std::vector<BoxState> boxes;
    /// Drawn over the diagram's own.
    std::vector<Diagram::Arrow> arrows = {};
    std::optional<Diagram::Arrow> pointedAt = {};
    /// The diagram's own arrows fade.
    bool dims = false;
};

} // namespace incmap
