"""The hybrid algorithm for the few phrases that win: each is rebuilt from a parse of its clause, or turned down.

One attachment in five is wrong in a parse of legal prose, and a shape alone takes "money to bank" from "paid the
money to the bank". A phrase on which the two agree nearly always reads well.
"""

from collections.abc import Sequence
from itertools import takewhile

from catchwords.core.syntax.parse import Parse
from catchwords.core.syntax.parser import Parser
from catchwords.core.tagging.hybrid import ancestors, head_word, smallest_constituent
from catchwords.core.tagging.injury.harms import is_medical
from catchwords.core.tagging.injury.tellings import has_site
from catchwords.core.tagging.support import Support
from catchwords.core.tagging.text import Place, Text
from catchwords.core.tagging.wording import wording

_WORDS_BEFORE, _WORDS_AFTER = 9, 5
_CLAUSE_BREAKS = {"\n", ",", ";", ":", "(", ")", "[", "]", "—", "–"}
_FINITE = {"VBZ", "VBP", "VBD", "MD"}
_PART_OF_A_NOUN = {"compound", "amod", "flat", "fixed", "nmod:poss", "advmod"}


def build(text: Text, supports: Sequence[Support], parser: Parser) -> list[str | None]:
    windows = [each.place if _is_parsed_alone(text, each) else _window(text, each.place) for each in supports]
    parses = parser.parse([text.written(window) for window in windows], text.judgement.id)
    built = []
    for support, window, parse in zip(supports, windows, parses, strict=True):
        start, end = (offset - text.offsets(window)[0] for offset in text.offsets(support.place))
        span = parse.covering(start, end)
        verbs = sum(parse.words[index].xpos in _FINITE for index in span)
        shape = text.shape[support.place.start : support.place.end]
        whole = is_rebuilt(parse, span) and verbs <= sum(letter in "VBE" for letter in shape)
        built.append("no " * support.negative + wording(text, support.place) if whole else None)
    return built


def is_rebuilt(parse: Parse, span: list[int]) -> bool:
    """Whether steps B and C, starting from the last word, gather all of the span and stop at its head."""
    steps = list(takewhile(lambda step: step.parent in span, ancestors(parse, span[-1:])))
    heads = [span[-1], *(step.parent for step in steps)]
    gathered = {index for step in steps for index in step.markers}
    for head in heads:
        gathered.update(smallest_constituent(parse, [head]), [head], parse.dependents(head))
    top = parse.words[heads[-1]]
    # A constituent may stop short of a qualifier's own qualifier: "soft tissue injury".
    complete = all(index in gathered or parse.words[index].head in gathered for index in span)
    return complete and heads[-1] == head_word(parse, span) and top.relation not in _PART_OF_A_NOUN


def _is_parsed_alone(text: Text, support: Support) -> bool:
    """A whole term, or a diagnosis: in "suffered a fracture over the ankle", the parser gives the site to the verb."""
    diagnosis = is_medical(support.candidate) and has_site(text, support.place)
    return diagnosis or bool(text.concepts_named_by(support.place))


def _window(text: Text, place: Place) -> Place:
    start, end = place.start, place.end
    while start > max(0, place.start - _WORDS_BEFORE) and text.words[start - 1] not in _CLAUSE_BREAKS:
        start -= 1
    while end < place.end + _WORDS_AFTER and text.words[end] not in _CLAUSE_BREAKS:
        end += 1
    return Place(place.sentence, start, end)
