#pragma once

#include "gui/canvas/boxlink.h"
#include "gui/canvas/legend.h"

namespace incmap {

struct WebPicture
{
    /// One <svg> element.
    QString markup;
    QSizeF size;
};

/// A diagram for a web page: small, with its boxes as links, and in the light or the dark theme as
/// the page around it is. Safe from any thread. `links` are by box, and may end early. Unless it is
/// to stand `inPage`, it is a file of its own.
WebPicture webSvgOf(const Diagram &diagram, const Styling &styling,
                    const std::vector<BoxLink> &links, const LegendKeys &legend, bool inPage);

/// Declarations of CSS that give a property a colour of the theme.
QString themedProperty(const char *property, const std::function<QColor(const Theme &)> &colourIn);

} // namespace incmap
