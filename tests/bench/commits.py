"""Writes a git history whose commits give three files an include that another has, or a line of code."""

import json
import random
import re
import subprocess
from pathlib import Path

FILES_PER_COMMIT = 3
INCLUDE = re.compile(rb"<code>#include.*?</code><br />|#include <.*?>\n")
# Sources get about 10 kB each. A load of shorter files would be little more than the program's start.
BODY = "".join(f"int function{n}(const Thing &thing) {{ return thing.part({n}); }} // {{}}\n" for n in range(150))


def sources_like(cli: Path, docs: Path) -> dict[str, bytes]:
    """A source tree with the files and includes of the docs."""
    graph = json.loads(subprocess.check_output([cli, "graph", docs, "--format", "json"]))
    lines: dict[str, str] = {file["name"]: "" for file in graph["files"] if not file["outside"]}
    for include in graph["includes"]:
        lines[include["from"]] += f'#include <{include["to"]}>\n'
    return {name: (text + BODY.replace("// {}", "// " + name)).encode() for name, text in lines.items()}


def with_include_of(other: bytes, content: bytes) -> bytes:
    """The first include of `other` goes before that of `content`."""
    line, first = INCLUDE.search(other), INCLUDE.search(content)
    assert line and first
    return content[:first.start()] + line.group() + content[first.start():]


def write_history(repository: Path, kind: str, cli: Path, docs: Path, commits: int = 100, plain: int = 0) -> None:
    """`kind` is "sources", or "docs" for the pages and maps of `docs`, of which only pages change.

    After each commit that adds includes, `plain` more add only a line of code.
    """
    files = sources_like(cli, docs) if kind == "sources" else {
        file.name: file.read_bytes() for file in docs.iterdir() if file.suffix in (".html", ".map")}
    editable = sorted(name for name, content in files.items() if INCLUDE.search(content))
    choice = random.Random(1)
    stream = bytearray()
    changed = list(files)
    for number in range(commits):
        stream += f"commit refs/heads/main\ncommitter Bench <bench@example.org> {number} +0000\ndata 4\nEdit\n".encode()
        for name in changed:
            stream += f"M 644 inline {name}\ndata {len(files[name])}\n".encode() + files[name] + b"\n"
        changed = choice.sample(editable, FILES_PER_COMMIT)
        for name in changed:
            files[name] = (files[name] + f"int added{number};\n".encode() if number % (plain + 1)
                           else with_include_of(files[choice.choice(editable)], files[name]))
    subprocess.run(["git", "init", "-q", "--bare", repository], check=True)
    subprocess.run(["git", "-C", repository, "fast-import", "--quiet"], input=stream, check=True)
    # Packed as a clone would be.
    subprocess.run(["git", "-C", repository, "repack", "-adfq"], check=True)
