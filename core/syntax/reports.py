"""Splits what somebody said or found, and repeats "he said that" in each part."""

from collections.abc import Iterator
from dataclasses import replace

from catchwords.core.syntax.clauses import Clause, branch
from catchwords.core.syntax.joints import split_at_link, split_at_reason
from catchwords.core.syntax.scope import (
    ACCOUNTS,
    FINDING,
    NEGATIVE,
    QUANTIFIERS,
    has,
    is_speech,
    names_source,
    word_set,
)
from catchwords.core.syntax.stretches import Stretch


def split_report(clause: Clause) -> Iterator[list[Clause]]:
    whole = Stretch.of(clause)
    end = _report_length(whole)
    report = whole[:end].as_clause() if end and not names_source(whole.words) else None
    if report is None:
        return
    *opening, verbs = report.tree.children
    for parts in _split(whole[end:]):
        yield [
            replace(part, tree=branch("S", [*opening, branch("VP", [verbs, branch("SBAR", [part.tree])])]))
            for part in parts
        ]


def _report_length(whole: Stretch) -> int:
    """How many words "he told her that", "her case is that" or "he says" takes up; 0 where there is no report."""
    if len(verbs := whole.verbs) < 3:
        return 0
    end = whole.texts.index("that", verbs[0]) + 1 if "that" in whole.texts[verbs[0] : verbs[1]] else verbs[0] + 1
    words = whole.words[:end]
    said = words[verbs[0] :]
    is_report = any(map(is_speech, said[-4:])) or has(said[-4:], FINDING)
    is_account = said[0].lemma == "be" and has(words[-3:], ACCOUNTS)
    is_plain = len(said) < 8 and not has(words, NEGATIVE | QUANTIFIERS | word_set("and but threaten promise"))
    return end if (is_report or is_account) and is_plain else 0


def _split(said: Stretch) -> Iterator[list[Clause]]:
    for left, _, right in said.cuts({"and", "but"}):
        if right.texts[0] == "that" and "that" not in left.texts and left.ends_phrase:
            first, second = left.as_clause(), right[1:].as_clause()
            if first and second:
                yield [first, second]
    body = replace(said.clause, tree=branch("S", said.nodes))
    if not any(_may_end_report(*cut) for cut in said.cuts({"and", "but", ";"})):
        yield from split_at_link(body)
        if said.texts[0] in {"although", "though", "while", "whilst"}:
            yield from split_at_reason(body)


def _may_end_report(left: Stretch, link: str, right: Stretch) -> bool:
    """As it does in "he held that she was liable and awarded costs", or "he says that she fell, but I do not agree"."""
    if not right.verbs or not left.verbs:
        return False
    verb = right.words[right.verbs[0]]
    if link == ";" or left.indices[-1] + 2 < right.indices[0] or any(map(is_speech, right.words)):
        return True
    if right.opens_with_verb:
        return verb.upos != "AUX"
    return link == "but" or has(right.words[: right.verbs[0]], word_set("i we accordingly therefore so thus"))
