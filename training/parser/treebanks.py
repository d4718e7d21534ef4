"""Turn checkouts of EWT, GUM and CRAFT into the plain files the parser is trained on.

usage: python -m training.parser.treebanks EWT GUM CRAFT TREEBANKS

The GUM genres that its licence marks as non-commercial are left out.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from nltk import Tree

OPEN_GENRES = {"academic", "bio", "court", "interview", "news", "speech", "textbook", "vlog", "voyage"}
CRAFT_ROOTS = {"S", "SINV", "SQ", "SBARQ"}


def blocks(path: Path) -> list[str]:
    return path.read_text().strip().split("\n\n")


def rows(path: Path) -> list[list[list[str]]]:
    """The columns of each word of each sentence of a CoNLL-U file."""
    return [[row.split("\t") for row in block.splitlines()] for block in blocks(path)]


def conllu_sentences(text: str) -> Iterator[str]:
    """Yield sentences as CoNLL-U blocks of plain words: no ranges, features or comments."""
    for block in text.strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if re.match(r"\d+\t", line)]
        if rows:
            yield "".join("\t".join([*r[:5], "_", r[6], r[7], "_", "_"]) + "\n" for r in rows)


def plain(tree: Tree) -> Tree | None:
    """Drop traces, function tags and X-over-X unaries."""
    if isinstance(tree[0], str):
        return None if tree.label() == "-NONE-" else tree
    children = [child for child in map(plain, tree) if child is not None]
    if not children:
        return None
    label = re.split(r"[-=]", tree.label())[0] or "ROOT"
    if len(children) == 1 and children[0].label() == label:
        return children[0]
    return Tree(label, children)


def one_line(tree: Tree) -> str:
    return str(tree.pformat(margin=sys.maxsize))


def main(ewt: Path, gum: Path, craft: Path, out: Path) -> None:
    files: dict[str, list[str]] = defaultdict(list)
    for split in ("train", "dev", "test"):
        for name in (ewt / f"not-to-release/file-lists/files.{split}").read_text().split():
            source = (ewt / "not-to-release/sources" / name).read_text()
            files[f"ewt.{split}.conllu"] += conllu_sentences(source)

    for section in (gum / "splits.md").read_text().split("## ")[1:]:
        for name in re.findall(r"\* (\w+)", section):
            corpus, genre, _ = name.split("_", 2)
            if corpus == "GUM" and genre in OPEN_GENRES:
                stem = f"gum.{section.split()[0]}"
            elif genre == "legal":
                stem = "legal.test"
            else:
                continue
            files[f"{stem}.conllu"] += conllu_sentences((gum / f"dep/{name}.conllu").read_text())
            for tree in Tree.fromstring(f"(ALL {(gum / f'const/{name}.ptb').read_text()})"):
                files[f"{stem}.trees"].append(one_line(plain(tree)))

    for number, path in enumerate(sorted((craft / "structural-annotation/treebank/penn").iterdir())):
        split = "test" if number % 25 == 0 else "train"
        for tree in map(plain, Tree.fromstring(f"(ALL {path.read_text()})")):
            if tree and len(tree) == 1 and tree[0].label() in CRAFT_ROOTS and len(tree.leaves()) <= 70:
                files[f"craft.{split}.trees"].append(one_line(tree))

    for name, items in files.items():
        (out / name).write_text("\n".join(items) + "\n")
        print(name, len(items))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
