"""Splits a sentence into simple ones, wherever that can be done without changing what it says."""

import re
from dataclasses import dataclass

from catchwords.core.syntax.asides import split_aside
from catchwords.core.syntax.clauses import Clause, regrafted
from catchwords.core.syntax.coordination import split_at_pause, split_coordination
from catchwords.core.syntax.joints import split_at_link, split_at_reason, split_at_time
from catchwords.core.syntax.parse import Parse
from catchwords.core.syntax.reports import split_report
from catchwords.core.syntax.scope import is_hypothetical
from catchwords.core.syntax.subordination import split_adverbial, split_relative

MOST_SENTENCES = 8  # lists multiply: three of four items each would make 64

# What places a sentence in its paragraph is said once, not at the start of every part.
_SIGNPOST = re.compile(r"(?:\(\w{1,4}\) )?(?:But |(?:However|First|Second|Third|Finally|Further|Moreover|Thus), )?")
_UNDER_CONDITION = (split_at_pause, split_at_link)
_BY_TREE = (split_relative, split_adverbial, split_coordination)
_RULES = (*_BY_TREE, *_UNDER_CONDITION, split_aside, split_at_reason, split_at_time, split_report)
_PAUSES = {",", ";", ":", "–", "—", "."}


@dataclass(frozen=True)
class Simple:
    text: str
    indices: tuple[int, ...]  # the words of the parse that it keeps


def simplify(parse: Parse) -> list[Simple]:
    """The simple sentences in the order of the original, or the sentence itself where no split is safe."""
    if not parse.words:
        return []
    clauses = [Clause(parse, regrafted(parse))]
    at = 1 if parse.text.rstrip("-– ").endswith(":") else 0  # the sentence goes on in a list or quotation
    while at < len(clauses):
        parts = _split(clauses[at])
        if parts and len(clauses) + len(parts) - 1 <= MOST_SENTENCES:
            clauses[at : at + 1] = parts
        else:
            at += 1
    clauses = list({tuple(clause.indices): clause for clause in clauses}.values())  # two splits may share a part
    if len(clauses) == 1:
        return [Simple(parse.text.strip(), tuple(range(len(parse.words))))]
    return [_written(clause, repeats=at > 0 and clause.indices[0] == 0) for at, clause in enumerate(clauses)]


def _split(clause: Clause) -> list[Clause]:
    hypothetical = is_hypothetical(clause.words(clause.tree))
    for rule in _UNDER_CONDITION if hypothetical else _RULES:
        for parts in rule(clause):
            if all(part.is_sentence for part in parts):
                return parts
    return []


def _written(clause: Clause, repeats: bool) -> Simple:
    words = clause.parse.words
    signpost = _SIGNPOST.match(clause.parse.text) if repeats else None
    indices = [index for index in clause.indices if not signpost or words[index].start >= signpost.end()]
    # A comma goes when what it set off has gone.
    kept = [
        index
        for before, index, after in zip([None, *indices[:-1]], indices, [*indices[1:], None], strict=True)
        if words[index].text not in _PAUSES
        or not (before is None or after is None or words[after].text in _PAUSES or after != index + 1 != before + 2)
    ]
    text = ""
    for index in kept:
        word = words[index]
        spaced = index == 0 or words[index - 1].end < word.start
        text += " " * spaced + clause.rewording.get(index, word.text)
    text = text.strip()
    ended = text.rstrip("”’\"'").endswith(".")
    return Simple(text[0].upper() + text[1:] + "." * (not ended), tuple(kept))
