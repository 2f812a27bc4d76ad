"""Measures --measure and trim: compiler.py BIN IWYU_BIN (ROOT JSON)... Run it through `./dev bench compiler`.

JSON is the compile_commands.json of the project in ROOT, which is copied and never changed. Exits 1 if a row
misses its target.
"""

import json
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import Command, Table, output_of


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


class Project:
    """A copy of a project under git, with a database that names the copy."""

    def __init__(self, root: Path, database: Path, work: Path) -> None:
        self.root = Path(shutil.copytree(root, work / root.name, symlinks=True))
        self.database = work / "compile_commands.json"
        self.database.write_text(re.sub(re.escape(str(root)) + r"(?![\w.-])", str(self.root), database.read_text()))
        self.entries: list[dict[str, str]] = json.loads(self.database.read_text())
        self.git("init", "-q")
        self.git("add", "-A")

    def git(self, *words: str, text: str | None = None) -> str:
        return output_of(["git", "-C", self.root, *words], text)

    def compile(self, *flags: str) -> list[subprocess.CompletedProcess[bytes]]:
        """Every unit by its own command, on all cores."""
        def run(entry: dict[str, str]) -> subprocess.CompletedProcess[bytes]:
            words = shlex.split(entry["command"])
            del words[words.index("-o"):words.index("-o") + 2]
            return subprocess.run([*words, *flags], cwd=entry["directory"], capture_output=True)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(run, self.entries))

    def lines(self) -> int:
        return sum(bool(line.strip()) for done in self.compile("-E", "-P") for line in done.stdout.splitlines())

    def build(self) -> tuple[float, int]:
        """The seconds that it takes as the median of five, and the units that fail."""
        runs: list[list[subprocess.CompletedProcess[bytes]]] = []
        seconds = statistics.median(seconds_of(lambda: runs.append(self.compile("-o", os.devnull))) for _ in range(5))
        return seconds, sum(done.returncode != 0 for done in runs[0])

    def report_and_undo(self, tool: str, lines: int, seconds: float) -> None:
        edited = sum(int(count) for row in self.git("diff", "--numstat").splitlines() for count in row.split()[:2])
        after, broken = self.build()
        print(f"  {tool}: {1 - self.lines() / lines:.1%} of the lines saved, {edited} lines edited, {broken} of "
              f"{len(self.entries)} units broken, build {seconds:.1f} s before and {after:.1f} s after", flush=True)
        self.git("checkout", "-q", ".")


def measure(project: Project, cli: Path, table: Table, cache: Path) -> None:
    command: Command = [cli, "cost", project.root, "--compile-commands", project.database, "--measure"]
    rounds = []
    for _ in range(5):
        shutil.rmtree(cache / "incmap", ignore_errors=True)
        rounds.append([seconds_of(work) * 1000 for work in (lambda: project.compile("-E"), lambda: output_of(command),
                                                            lambda: output_of(command))])
    peer, first, second = map(statistics.median, zip(*rounds))
    table.ratio(f"{project.root.name}: --measure, beside the preprocessor", first, peer, 1.3)
    table.ratio("  a second run", second, peer, 0.2)


def trim(project: Project, cli: Path, iwyu: Path, table: Table) -> None:
    lines, (seconds, _) = project.lines(), project.build()
    start = time.perf_counter()
    patch = json.loads(output_of([cli, "trim", project.root, "--compile-commands", project.database, "--format", "json"]))["patch"]
    table.ratio("  trim, beside a clean build", time.perf_counter() - start, seconds, 10, "s ")
    project.git("apply", text=patch)
    project.report_and_undo("trim", lines, seconds)

    advice = subprocess.run([sys.executable, iwyu / "iwyu_tool.py", "-j", str(os.cpu_count()), "-p", project.database],
                            env=os.environ | {"IWYU_BINARY": str(iwyu / "include-what-you-use")}, capture_output=True, text=True)
    if "fatal error" in advice.stdout or "should remove these lines" not in advice.stdout:
        sys.exit(f"include-what-you-use could not read the project: {advice.stdout[:1000]}{advice.stderr}")
    # Both scripts exit with a count.
    subprocess.run([sys.executable, iwyu / "fix_includes.py", "--nosafe_headers", "--only_re", re.escape(f"{project.root}/")],
                   input=advice.stdout, text=True, capture_output=True)
    project.report_and_undo("include-what-you-use", lines, seconds)


def main() -> None:
    if len(sys.argv) < 5 or len(sys.argv) % 2 == 0:
        sys.exit(__doc__)
    programs, iwyu, *paths = (Path(word).resolve() for word in sys.argv[1:])
    table = Table()
    for root, database in zip(paths[::2], paths[1::2]):
        with tempfile.TemporaryDirectory() as work:
            os.environ.update(XDG_CACHE_HOME=work, GIT_CONFIG_GLOBAL=os.devnull)
            os.chdir(work)
            project = Project(root, database, Path(work))
            measure(project, programs / "incmap-cli", table, Path(work))
            trim(project, programs / "incmap-cli", iwyu, table)
    sys.exit(table.missed)


if __name__ == "__main__":
    main()
