"""Measures Incmap beside its peers: bench.py BIN [OLD NEW]. Run it through `./dev bench`.

OLD and NEW are flat docs folders with pages and SVGs. Without them, releases of the shape of Arm NN
are generated. Exits 1 if a row misses its target.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import shapes
from commits import write_history
from slowsite import slow_site

Command = list[str | Path]
BOOST = Path("/usr/include/boost")
RUNS = 5
SHAPES = ("layered", "chain", "umbrella", "cycle", "ring")


@dataclass
class Cost:
    milliseconds: float
    megabytes: float


def output_of(command: Command, text: str | None = None) -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def cost_of(command: Command) -> Cost:
    # Through time(1): a child of this process would inherit its peak memory.
    # Into a file: when grep writes to /dev/null, it stops at the first match in each file.
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        done = subprocess.run(["time", "-qf", "%M", *command], stdout=output,
                              stderr=subprocess.PIPE, text=True)
        elapsed = time.perf_counter() - start
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(f"{command[0]} failed: {done.stderr}")
    return Cost(elapsed * 1000, int(done.stderr.split()[-1]) / 1024)


def compare(*commands: Command, runs: int = RUNS) -> list[Cost]:
    """The median costs of commands that take turns, after one round to warm the file cache."""
    rounds = [[cost_of(command) for command in commands] for _ in range(runs + 1)][1:]
    return [Cost(statistics.median(cost.milliseconds for cost in costs),
                 max(cost.megabytes for cost in costs)) for costs in zip(*rounds)]


def figures_of(command: Command) -> dict[str, float]:
    return {name: float(value) for name, value in map(str.split, output_of(command).splitlines())}


class Table:
    def __init__(self) -> None:
        self.missed = False
        print(f"{'Work':46}{'Incmap':>10}{'Peer':>10}{'Ratio':>8}  Target")

    def ratio(self, work: str, ours: float, peer: float, most: float, unit: str = "ms") -> None:
        self.line(f"{work:46}{ours:7.1f} {unit}{peer:7.1f} {unit}{ours / peer:7.2f}x  {most:g}x",
                  ours / peer <= most)

    def limit(self, work: str, ours: float, most: float, unit: str = "ms") -> None:
        self.line(f"{work:46}{ours:7.1f} {unit}{'':20}{most:g} {unit}", ours < most)

    def floor(self, work: str, ours: float, least: float, unit: str) -> None:
        self.line(f"{work:46}{ours:7.1f} {unit:22}at least {least:g} {unit}", ours >= least)

    def line(self, text: str, holds: bool) -> None:
        self.missed |= not holds
        print(text + ("" if holds else "  MISSED"), flush=True)


class Bench:
    def __init__(self, programs: Path, work: Path, releases: list[Path]) -> None:
        self.programs = programs
        self.work = work
        self.cli = programs / "incmap-cli"
        self.window = programs / "bench_window"
        if not releases:
            output_of([programs / "bench_generate", work, "releases"])
        output_of([programs / "bench_generate", work, "scaling"])
        self.old, self.new = releases or [work / "old", work / "new"]
        self.table = Table()

    def folders(self) -> None:
        bare = [self.work / "bare-old", self.work / "bare-new"]
        for release, copy in zip((self.old, self.new), bare):
            copy.mkdir()
            for file in release.glob("*incl.map"):
                shutil.copy(file, copy)
        git: Command = ["git", "diff", "--no-index", "--numstat"]
        ours, peer = compare([self.cli, "diff", *bare], [*git, *bare], runs=15)
        self.table.ratio("diff, bare maps", ours.milliseconds, peer.milliseconds, 0.5)
        ours, peer = compare([self.cli, "diff", self.old, self.new], [*git, self.old, self.new], runs=2)
        self.table.ratio("diff, with pages and SVGs", ours.milliseconds, peer.milliseconds, 0.03)
        self.table.limit("  peak memory", ours.megabytes, 100, "MB")

    def sources(self) -> None:
        ours, peer = compare([self.cli, "graph", BOOST],
                             ["env", "LC_ALL=C", "grep", "-rcE", r"^\s*#\s*include", BOOST], runs=15)
        self.table.ratio("graph, Boost's headers", ours.milliseconds, peer.milliseconds, 2)
        self.table.limit("  peak memory", ours.megabytes, 200, "MB")

    def revisions(self) -> None:
        repository = self.work / "docs.git"
        output_of(["git", "init", "-q", "--bare", repository])
        git: Command = ["git", "--git-dir", repository, "-c", "user.name=Bench", "-c",
                        "user.email=bench@example.org", "-c", "gc.auto=0"]
        for release in (self.old, self.new):
            output_of([*git, "--work-tree", release, "add", "-A"])
            output_of([*git, "--work-tree", release, "commit", "-qm", release.name])
        # Packed, as a clone would be.
        output_of([*git, "repack", "-adq"])
        ours, peer = compare([self.cli, "diff", "-C", repository, "HEAD~:", "HEAD:"],
                             [*git, "diff", "--numstat", "HEAD~", "HEAD"], runs=2)
        self.table.ratio("diff, git revisions", ours.milliseconds, peer.milliseconds, 0.25)
        self.table.limit("  peak memory", ours.megabytes, 200, "MB")

    def history(self) -> None:
        for kind in ("sources", "docs"):
            repository = self.work / f"history-of-{kind}"
            write_history(repository, kind, self.cli, self.new)
            ours, one = compare([self.cli, "history", "-C", repository, "..main:"],
                                [self.cli, "graph", "-C", repository, "main:"], runs=3)
            self.table.ratio(f"history, 100 commits of {kind}, beside one", ours.milliseconds, one.milliseconds, 10)
            self.table.ratio("  peak memory", ours.megabytes, one.megabytes, 3, "MB")
            figures = figures_of([self.window, "steps", repository, "..main:"])
            self.table.limit("  a step on screen: median", figures["step"], 100)
            self.table.limit("  the longest of 40", figures["longest-step"], 100)

    def site(self) -> None:
        with slow_site(self.new) as server:
            cost = cost_of([self.cli, "graph", f"http://127.0.0.1:{server.server_port}/"])
        self.table.limit("graph, a site that adds 50 ms to each answer", cost.milliseconds / 1000, 15, "s ")
        page = min(self.new.glob("*8cpp__incl.map")).name.removesuffix("__incl.map") + ".html"
        with slow_site(self.new) as server:
            figures = figures_of([self.window, "site", f"http://127.0.0.1:{server.server_port}/{page}"])
        self.table.ratio("  one page's graph, beside the whole site", figures["first-look"], figures["whole"], 0.2)

    def scaling(self) -> None:
        for what, work in (("files", "ten times the maps"), ("boxes", "ten times the boxes in one map"),
                           *((shape, f"ten times the files: {shape}") for shape in SHAPES)):
            self.tenfold(f"diff, {work}", lambda scale: [
                self.cli, "diff", *(self.work / f"{what}{scale}" / side for side in ("old", "new"))])

    def tenfold(self, work: str, command: Callable[[int], Command]) -> None:
        small, large = compare(command(1), command(10), runs=3)
        self.table.ratio(work, large.milliseconds, small.milliseconds, 12)
        self.table.ratio("  peak memory", large.megabytes, small.megabytes, 12, "MB")

    def shapes(self) -> None:
        rules = self.work / "indirect.toml"
        rules.write_text('[[forbid]]\nfrom = "src/**"\nto = "private/**"\nindirect = true\n')
        for work, shape, size, name in (("100,000 files in one cycle", shapes.cycle, 10_000, "diff"),
                                        ("100,000 files in one folder", shapes.flat, 10_000, "diff"),
                                        ("folders 900 deep", shapes.deep, 90, "diff"),
                                        ("10,000 files in one cycle", shapes.cycle, 1000, "cost"),
                                        ("a bare ring of 10,000", shapes.ring, 1000, "cost"),
                                        ("an indirect rule, 8,000 sources", shapes.hub, 800, "lint")):
            versions = range(2 if name == "diff" else 1)
            with tempfile.TemporaryDirectory() as folder:
                for scale in (1, 10):
                    for version in versions:
                        shapes.write_tree(Path(folder, str(scale), str(version)), shape(size * scale, version))
                self.tenfold(f"{name}, {work}", lambda scale: [
                    self.cli, name, *(Path(folder, str(scale), str(version)) for version in versions),
                    *(["--rules", rules] if name == "lint" else [])])
        for scale in (1, 10):
            write_history(self.work / f"commits{scale}", "sources", self.cli, self.new, 200 * scale, plain=9)
        self.tenfold("history, 2,000 commits", lambda scale: [self.cli, "history", "-C", self.work / f"commits{scale}", "..main:"])

    def map_like(self, name: str, boxes: int) -> Path:
        """Arm NN's map of this name, else the one nearest to it in size."""
        if (self.new / name).exists():
            return self.new / name
        return min(sorted(self.new.glob("*incl.map")),
                   key=lambda file: abs(file.read_bytes().count(b'"rect"') - boxes))

    def xdot(self, mode: str, file: Path) -> Command:
        """The command that shows the same boxes and edges in xdot, laid out beforehand."""
        (graph,) = json.loads(output_of([self.cli, "show", file, "--format", "json"]))["maps"]
        lines = ["digraph { node [shape=box, fontsize=10, height=0.27];"]
        for node in graph["nodes"]:
            left, top, right, bottom = node["rect"]
            label = json.dumps((node["name"] or "?").rsplit("/", 1)[-1])
            lines.append(f'{node["id"]} [label={label}, '
                         f'pos="{(left + right) * 3 / 8},{-(top + bottom) * 3 / 8}"];')
        lines += [f'{edge["from"]} -> {edge["to"]};' for edge in graph["edges"]]
        laid_out = self.work / f"{mode}.xdot"
        laid_out.write_text(output_of(["neato", "-n", "-Txdot"], "\n".join([*lines, "}"])))
        return [sys.executable, Path(__file__).with_name("xdot_peer.py"), mode, laid_out]

    def pictures(self) -> None:
        file = self.map_like("_graph_8cpp__incl.map", 177)
        ours, peer = compare([self.programs / "incmap", file, "--screenshot", self.work / "first.bmp"],
                             self.xdot("first", file))
        self.table.ratio("start to first picture", ours.milliseconds, peer.milliseconds, 0.35)
        file = self.map_like("_assert_8hpp__dep__incl.map", 500)
        self.table.ratio("full repaint, fitted", figures_of([self.window, "repaint", file])["repaint"],
                         figures_of(self.xdot("repaint", file))["repaint"], 0.2)

    def structure(self) -> None:
        program = self.programs / "bench_layout"
        figures = figures_of([program, "release", self.new])
        self.table.floor("Structure: include graphs that fit at 11 px", figures["fitting"], 95, "%")
        print(f"{'  included-by graphs':46}{figures['fitting-includers']:7.1f} %")
        self.table.ratio("  crossings, beside dot", figures["crossings"], figures["crossings-of-dot"], 1.5, "  ")
        print(f"{'  shift after a small change: median, 90%':46}{figures['shift']:7.1f} px{figures['far-shift']:7.1f} px")
        (large,) = (self.work / "boxes10/new").glob("*.map")
        for work, file, most in (("177 boxes", self.map_like("_graph_8cpp__incl.map", 177), 30),
                                 ("5,000 boxes", large, 1000)):
            self.table.limit(f"  layout, {work}", figures_of([program, "time", file])["layout"], most)

    def overview(self) -> None:
        shoot: Command = [self.programs / "incmap", "--screenshot", self.work / "overview.bmp"]
        ours, diff, empty = compare([*shoot, self.old, self.new], [self.cli, "diff", self.old, self.new], shoot)
        self.table.ratio("comparison on screen, beside diff and start", ours.milliseconds,
                         diff.milliseconds + empty.milliseconds, 1.5)
        figures = figures_of([self.window, "project", self.work / "nested"])
        self.table.limit("15,000 files: first picture after loading", figures["overview"], 1000)
        self.table.limit("  opening a folder", figures["opening"], 100)
        self.table.limit("  longest frame of a matrix of 2,000 rows", figures["scrolling"], 50)

    def costs(self) -> None:
        runs = [figures_of([self.window, "costs", self.new]) for _ in range(RUNS)]
        for work, name in (("all costs, after loading", "costs"), ("  the best cut on screen", "cut")):
            self.table.limit(work, statistics.median(run[name] for run in runs), 100)
        self.table.limit("  all costs of Boost", figures_of([self.window, "costs", BOOST])["costs"], 5000)

    def reader(self) -> None:
        folder = self.work / "long"
        folder.mkdir()
        (folder / "long.cpp").write_text("".join(
            f'int value{line}(const char *text = "default") {{ return {line}; }} // What it is for.\n'
            for line in range(50_000)))
        runs = [figures_of([self.window, "source", folder]) for _ in range(RUNS)]
        for work, name, most in (("a source of 50,000 lines on screen", "opening", 200),
                                 ("  longest frame of scrolling it", "scrolling", 50)):
            self.table.limit(work, statistics.median(run[name] for run in runs), most)

    def responsiveness(self) -> None:
        pages = (file.with_name(file.name.removesuffix("__incl.map") + ".html")
                 for file in self.new.glob("*__incl.map"))
        largest = max(filter(Path.exists, pages), key=lambda page: page.stat().st_size)
        name = json.loads(output_of([self.cli, "show", largest, "--format", "json"]))["maps"][0]["name"]
        for work, gap in figures_of([self.window, "gaps", self.old, self.new, name]).items():
            self.table.limit(f"longest event-loop gap: {work}", gap, 50)
        (file,) = (self.work / "boxes10/new").glob("*.map")
        for layout in ("structure", "original", "compact"):
            for work, frame in figures_of([self.window, "frames", layout, file]).items():
                self.table.limit(f"longest frame, 5,000 boxes: {layout}, {work}", frame, 50)
        for work, gap in figures_of([self.window, "inputs", self.work / "boxes10/old", file.parent, file.name]).items():
            self.table.limit(f"longest input, 5,000 boxes: {work}", gap, 100)


def main() -> None:
    if len(sys.argv) not in (2, 4):
        sys.exit(__doc__)
    programs, *releases = (Path(word).resolve() for word in sys.argv[1:])
    with tempfile.TemporaryDirectory() as work:
        # The user's own window settings and git options must not count.
        os.environ.update(XDG_CONFIG_HOME=work, XDG_CACHE_HOME=work, XDG_RUNTIME_DIR=work,
                          GIT_CONFIG_GLOBAL=os.devnull, NO_AT_BRIDGE="1")
        # Nor must the rules in this checkout's .incmap.toml.
        os.chdir(work)
        bench = Bench(programs, Path(work), releases)
        for rows in (bench.folders, bench.revisions, bench.sources, bench.history, bench.site, bench.scaling,
                     bench.shapes, bench.pictures, bench.structure, bench.overview, bench.costs, bench.reader,
                     bench.responsiveness):
            rows()
    sys.exit(bench.table.missed)


if __name__ == "__main__":
    main()
