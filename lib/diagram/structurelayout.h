#pragma once

#include "diagram/layered.h"
#include "diagram/structure.h"

#include <map>

namespace incmap {

/// Names the strip where a stack is named by its first node.
constexpr int stripKey = -1;
/// The stacks that the user has opened or closed.
using StackChoices = std::map<int, bool>;

/// What the caller has measured, in whole pixels.
struct StructureSizes
{
    /// By node.
    std::vector<QSizeF> boxes;
    /// By group: the stack when it is closed. Not read for a single box.
    std::vector<QSizeF> stacks;
    /// The strip's text, which is also its heading when it is open.
    QSizeF strip;
};

struct StructureOptions
{
    /// In pixels of the screen.
    QSizeF room;
    /// If that makes it fit, the picture is wrapped wider, to be shown smaller: down to the first
    /// zoom with its stacks open, and to the second with them closed.
    double comfortableZoom = 1;
    double leastZoom = 1;
    /// Opens every stack, even if the picture then has to scroll a little.
    bool prefersOpen = false;
    StackChoices choices = {};
    /// The least zoom that it takes so that rows need not wrap.
    double narrowZoom = 1;
    /// For a page: every stack is open, and the picture is as long as it must be.
    bool showsAll = false;
};

struct StructureLayout
{
    /// A stack, or the strip.
    struct Stack
    {
        int key = 0;
        std::vector<int> nodes;
        QRectF rect;
        bool isOpen = false;
    };

    /// By node; null if it is hidden or in a closed stack.
    std::vector<QRectF> rects;
    std::vector<Stack> stacks;
    /// By arrow of the structure, from includer to included. They end at the frame of a stack, open
    /// or not.
    std::vector<LayeredLayout::Curve> curves;
    /// The strip is the last.
    std::vector<BoxRow> rows;

    QRectF bounds() const;
};

/// The key of the stack that a node is in, or would be in if its group were one.
int stackKeyOf(const Structure &structure, int node);

/// The margin at the left of an open stack, for its count and the arrow that closes it.
constexpr double stackGutter = 22;

/// Stacks start open as far as the picture still fits; in a comparison only small changed ones do.
StructureLayout layOutStructure(const MarkedGraph &marked, const Structure &structure,
                                const StructureSizes &sizes, const StructureOptions &options,
                                const Progress &progress = {});

} // namespace incmap
