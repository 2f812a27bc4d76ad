"""Writes source trees in the shapes for which work can grow faster than the files."""

import random
from collections.abc import Callable
from pathlib import Path

Tree = dict[str, list[str]]
Shape = Callable[[int, int], Tree]


def choices_of(file: int, version: int) -> random.Random:
    """From one version to the next, one file in twenty chooses differently."""
    return random.Random(2 * file + (version if file % 20 == 19 else 0))


def cycle(files: int, version: int) -> Tree:
    """A ring in which each file includes one more at random."""
    def name(file: int) -> str:
        return f"part{file // 100}/file{file}.h"
    return {name(file): [name((file + 1) % files), name(choices_of(file, version).randrange(files))]
            for file in range(files)}


def ring(files: int, version: int) -> Tree:
    """A bare ring, with a source for each tenth header. The second version has an include more."""
    tree = {f"part{file // 100}/file{file}.h": [f"part{(file + 1) % files // 100}/file{(file + 1) % files}.h"]
            for file in range(files)}
    tree["part0/file0.h"] += ["vector"] * version
    return tree | {f"src/unit{file}.cpp": [f"part{file // 100}/file{file}.h"] for file in range(0, files, 10)}


def flat(files: int, version: int) -> Tree:
    """One folder. Each file includes one of the first hundred, and two of the fifty that it belongs with."""
    def includes(file: int) -> list[str]:
        choices = choices_of(file, version)
        near = [file - 1 - choices.randrange(file % 50) for _ in range(2 if file % 50 else 0)]
        return [f"file{other}.h" for other in [*near, choices.randrange(100)] if other < file]
    return {f"file{file}.h": includes(file) for file in range(files)}


def hub(files: int, _version: int) -> Tree:
    """Sources that include one header, which includes as many others. Each of those leads to secret.h."""
    tree = {f"src/unit{file}.cpp": ["include/all.h"] for file in range(files)}
    tree |= {f"include/part{file}.h": ["private/secret.h"] for file in range(files)}
    return tree | {"include/all.h": [f"include/part{file}.h" for file in range(files)], "private/secret.h": []}


def deep(depth: int, version: int) -> Tree:
    """Five files in each of many folders that lie one inside the other."""
    def includes(level: int, file: int) -> list[str]:
        other = choices_of(5 * level + file, version).randrange(5)
        return [f"d/file{level + 1}x{other}.h"] if level + 1 < depth else []
    return {"d/" * level + f"file{level}x{file}.h": includes(level, file) for level in range(depth) for file in range(5)}


def write_tree(root: Path, tree: Tree) -> None:
    for name, includes in tree.items():
        if not (root / name).parent.exists():
            (root / name).parent.mkdir(parents=True)
        lines = "".join(f'#include "{header}"\n' for header in includes)
        (root / name).write_text(f"#pragma once\n{lines}int {Path(name).stem}();\n")
