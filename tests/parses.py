"""Parses written out by hand, so that a test of the grammar rules does not depend on the models."""

import re

from catchwords.core.syntax.parse import Constituent, Parse, Word

UNIVERSAL = {
    "NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "MD": "AUX", "JJ": "ADJ", "RB": "ADV", "IN": "ADP", "TO": "PART",
    "DT": "DET", "PRP": "PRON", "W": "PRON", "CC": "CCONJ", "CD": "NUM", "POS": "PART", "EX": "PRON",
}  # fmt: skip
LEMMAS = dict.fromkeys(["is", "are", "was", "were", "been"], "be")


def fixed_parse(brackets, dependencies=""):
    """`brackets` is a Penn tree without its ROOT. `dependencies` is "2:det 0:root …", counting words from 1."""
    leaves, stack = [], [("ROOT", [])]
    for tag, text, label in re.findall(r"\(([^\s()]+) ([^\s()]+)\)|\(([^\s()]+)|\)", brackets):
        if tag:
            stack[-1][1].append(Constituent(tag, len(leaves), len(leaves) + 1))
            leaves.append((tag, text))
        elif label:
            stack.append((label, []))
        else:
            label, children = stack.pop()
            stack[-1][1].append(Constituent(label, children[0].start, children[-1].end, tuple(children)))
    sentence, words = "", []
    for (tag, text), arc in zip(leaves, dependencies.split() or ["0:dep"] * len(leaves), strict=True):
        sentence += "" if not sentence or tag in {",", ".", "POS"} else " "
        head, relation = arc.split(":", 1)
        upos = next((upos for start, upos in UNIVERSAL.items() if tag.startswith(start)), "PUNCT")
        lemma, parent = LEMMAS.get(text.lower(), text.lower()), int(head) - 1 if int(head) else None
        words.append(Word(text, len(sentence), len(sentence) + len(text), lemma, upos, tag, parent, relation))
        sentence += text
    return Parse(sentence, tuple(words), Constituent("ROOT", 0, len(words), tuple(stack[0][1])))
