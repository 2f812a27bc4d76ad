"""Shows a laid-out graph in xdot: xdot_peer.py (first | repaint) FILE.

`first` exits after the first picture. `repaint` prints the median time to draw the fitted graph.
"""

import os
import statistics
import sys
import time
from pathlib import Path

import xdot.ui
from gi.repository import GLib, Gtk
import cairo

WIDTH, HEIGHT = 1600, 1000


def time_repaints(widget: xdot.ui.DotWidget) -> None:
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, WIDTH, HEIGHT)
    times = []
    for _ in range(10):
        start = time.perf_counter()
        widget.on_draw(widget, cairo.Context(surface))
        times.append(time.perf_counter() - start)
    print("repaint", statistics.median(times) * 1000, flush=True)


def main() -> None:
    mode, file = sys.argv[1:]
    window = xdot.ui.DotWindow(width=WIDTH, height=HEIGHT)
    window.dotwidget.set_xdotcode(Path(file).read_bytes())
    window.dotwidget.zoom_to_fit()

    def finish() -> None:
        if mode == "repaint":
            time_repaints(window.dotwidget)
        os._exit(0)

    window.dotwidget.connect_after("draw", lambda *_: not GLib.idle_add(finish))
    Gtk.main()


if __name__ == "__main__":
    main()
