"""Score a folder of models on the gold test sets.

usage: python -m training.parser.score TREEBANKS MODELS
"""

import sys
from collections import Counter
from pathlib import Path
from typing import Any

from stanza.models.constituency.tree_reader import read_trees

from catchwords.core.syntax.parser import load_pipeline
from training.parser.treebanks import rows

PUNCTUATION = {",", ".", ":", "``", "''"}


def brackets(tree: Any, scored: list[bool]) -> Counter[tuple[str, int, int]]:
    """Labelled spans, counted over the words that are not punctuation, as EVALB does."""
    found: Counter[tuple[str, int, int]] = Counter()
    flags = iter(scored)

    def visit(node: Any, start: int) -> int:
        if node.is_preterminal():
            return start + next(flags)
        end = start
        for child in node.children:
            end = visit(child, end)
        if node.label != "ROOT" and end > start:
            found[node.label, start, end] += 1
        return end

    visit(tree, 0)
    return found


def bracket_f1(gold_trees: list[Any], trees: list[Any]) -> float:
    same = total = 0
    for gold_tree, tree in zip(gold_trees, trees, strict=True):
        scored = [leaf.label not in PUNCTUATION for leaf in gold_tree.yield_preterminals()]
        want, got = brackets(gold_tree, scored), brackets(tree, scored)
        same, total = same + (want & got).total(), total + want.total() + got.total()
    return 2 * same / total


def word_scores(gold: list[list[list[str]]], sentences: list[Any]) -> dict[str, float]:
    right: Counter[str] = Counter()
    for columns, sentence in zip(gold, sentences, strict=True):
        for row, word in zip(columns, sentence.words, strict=True):
            attached = row[6] == str(word.head)
            right["UPOS"] += row[3] == word.upos
            right["lemma"] += row[2].lower() == (word.lemma or "").lower()
            right["UAS"] += attached
            right["LAS"] += attached and row[7].split(":")[0] == word.deprel.split(":")[0]
    return {name: count / sum(map(len, gold)) for name, count in right.items()}


def main(data: Path, models: Path) -> None:
    for name in ("legal", "gum", "ewt"):
        gold, tree_file = rows(data / f"{name}.test.conllu"), data / f"{name}.test.trees"
        sentences = load_pipeline(models)([[row[1] for row in sentence] for sentence in gold]).sentences
        figures = word_scores(gold, sentences)
        if tree_file.exists():
            trees = [sentence.constituency for sentence in sentences]
            figures["bracket F1"] = bracket_f1(read_trees(tree_file.read_text()), trees)
        print(name, *(f"{key} {100 * value:.1f}" for key, value in figures.items()), sep="  ", flush=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
