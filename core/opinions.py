"""Where each judge's opinion begins and ends, and whether it dissents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from catchwords.core.judgement import Judgement, Sentence
from catchwords.core.votes import (
    declares_dissent,
    named_as_dissenting,
    side,
    stands_apart,
    takes_a_side,
    votes,
    whole_vote,
)
from catchwords.core.words import words

_COLLEAGUE = (
    r"(?:(?:Lord|Lady|Baroness|Justice|Judge|Sir|Dame) [A-Z]|[A-Z][\w’'-]+ (?:L?JJ?|CJ|JA|JSC|N?PJ|VP|MR|P)\b"
    r"|my (?:noble and )?learned (?:friend|brother|sister|colleague)|my (?:colleague|brother|brethren)"
    r"|the (?:majority|Chief Justice|President|Master of the Rolls|other members))"
)
_FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e|[Mm]y)\b")
_DISPOSES = re.compile(
    r"\b(?:I|[Ww]e)\b[^.]{0,40}\bwould\b[^.]{0,50}\b(?:allow|dismiss|affirm|reverse|refuse)(?:ed)?\b"
    r"|\bappeals? (?:should|must) (?:\w+ )?be (?:allowed|dismissed)|^I (?:respectfully )?dissent\."
)
_ANSWERS_COLLEAGUE = re.compile(
    r"\b(?:agree|agreement|grateful|gratefully|indebted|advantage|benefit|read|reasons (?:given|set out)"
    rf"|conclusions?|differ|disagree)\b.{{0,120}}{_COLLEAGUE}"
)
_HAS_READ = re.compile(
    r"(?:I|We) have had the (?:\w+ )?(?:advantage|benefit|opportunity|privilege) of (?:reading|seeing|considering)"
    r".{0,60}\b(?:judgments?|opinions?|speech(?:es)?|reasons)\b"
)
_ONLY_AGREES = re.compile(r"I (?:also |too )?agree\.$")
_SIGNED = re.compile(
    r"(?:[A-Z]\. ?)*[A-Z]{3,}(?: [A-Z]{2,})*,? (?:C\. ?)?J\.(?: [A-Z]|$)"
    # A name that has run into the opinion's first words, or into its first paragraph's number.
    r"|(?:LORD|LADY) [A-Z][A-Z -]+(?::|\((?:with whom|dissenting))|(?:Lord|Lady) [A-Z]\w+ \d+\.$"
)
_COURTS_ORDER = re.compile(
    r"\b[Ii]n (?:accordance with|view of) the (?:(?:opinion|judgment|decision) of the majority"
    r"|majority (?i:opinion|judgment|decision))(?! in [A-Z])"
)
_SIGNS = ("I ", "We ", " we ", "My ", " my ", "appeal", " J.", "majority", "LORD ", "LADY ", "Lord ", "Lady ")
_FEWEST_SENTENCES = 3  # of an opinion that no name marks off
_AFTER_THE_VOTE = 12  # sentences, on costs and the like, with which an opinion may still end


@dataclass(frozen=True)
class Opinion:
    sentences: range  # indices into `Judgement.sentences`
    dissents: bool


@lru_cache(maxsize=8)
def opinions(judgement: Judgement) -> tuple[Opinion, ...]:
    """The opinions in order. Where no judge is named above them, the judges' own words divide them."""
    sentences = judgement.sentences
    authors = [judgement.paragraphs[sentence.position].author or "" for sentence in sentences]
    starts = [next(run) for _, run in groupby(range(len(authors)), authors.__getitem__)]
    # A text that has lost the first judge's name may have lost others'.
    if not any(authors[:1]) and (any(authors) or len(judgement.case.judges) != 1):
        named = pairwise([*starts, len(sentences)])
        starts = [each for start, stop in named for each in _unmarked_starts(sentences, start, stop, authors[start])]
    spans = [range(start, stop) for start, stop in pairwise([*starts, len(sentences)]) if start < stop]
    if len(spans) < 2:
        return tuple(Opinion(span, dissents=False) for span in spans)
    own_words = [[each.text for each in sentences[span.start : span.stop] if not each.quoted] for span in spans]
    writers = [authors[span.start] for span in spans]
    return tuple(map(Opinion, spans, _dissenting(own_words, writers, len(judgement.case.judges))))


def leading_opinion(judgement: Judgement) -> range:
    """The court's reasons: the first opinion of the majority, unless a later one is twice as long."""
    majority = (opinion.sentences for opinion in opinions(judgement) if not opinion.dissents)
    return max(majority, key=lambda span: len(span) * (1 if span.start else 2), default=range(0))


def concurrences(judgement: Judgement) -> list[range]:
    """The opinions that are shown to be with the majority. One that only fails to dissent may yet be against it."""
    majority = (opinion.sentences for opinion in opinions(judgement) if not opinion.dissents)
    return [span for span in majority if takes_a_side([judgement.sentences[index].text for index in span])]


def _dissenting(written: Sequence[Sequence[str]], writers: Sequence[str], bench: int) -> list[bool]:
    announced = named_as_dissenting([*written[0][:5], *written[-1][-5:]])
    declared = [
        "dissent" in writer.lower()
        or not announced.isdisjoint(words(writer.partition("(")[0]))
        or any(map(declares_dissent, opinion))
        for writer, opinion in zip(writers, written, strict=True)
    ]
    # A judge who writes first, with no name above, speaks for the court.
    declared[0] = declared[0] and bool(writers[0]) and not all(declared)
    sides = list(map(side, written))
    ordered = _COURTS_ORDER.search(" ".join(written[-1][:1])) and _result(" ".join(written[-1]))
    # Opinions can be counted only where no judge joins another's in silence. Otherwise the majority writes first.
    all_write = bool(writers[0]) and "whom" not in writers[0] and len(written) >= max(3, bench)
    counted = [each for each, out in zip(sides, declared, strict=True) if each and not out][: None if all_write else 1]
    winner = ordered if ordered and ordered in sides[:-1] else max(counted, key=counted.count, default=None)
    if ordered:
        sides[-1] = winner
    return [
        declared[at] or (sides[at] != winner if sides[at] and winner else at > 0 and stands_apart(opinion))
        for at, opinion in enumerate(written)
    ]


def _result(order: str) -> str | None:
    results = [each for each in ("allow", "dismiss") if f"{each}ed" in order]
    return results[0] if len(results) == 1 else None


def _unmarked_starts(sentences: Sequence[Sentence], start: int, stop: int, author: str) -> list[int]:
    """A new opinion announces itself, or else shows itself later by going against the last vote."""
    starts, disposed = [start], None
    for index, sentence in enumerate(sentences[start:stop], start):
        text = sentence.text
        if not any(map(text.__contains__, _SIGNS)) or (sentence.quoted and not _SIGNED.fullmatch(text)):
            continue
        just_disposed = disposed is not None and index - disposed <= _AFTER_THE_VOTE
        is_order = len(sentences) - index < _AFTER_THE_VOTE and _COURTS_ORDER.search(text)
        opens = is_order or _SIGNED.match(text) or (not author and _answers_a_colleague(text, just_disposed))
        if opens and index - starts[-1] > _FEWEST_SENTENCES:
            starts.append(index)
            disposed = None
        elif disposed is not None and _goes_against(text, sentences[disposed].text, disposed - starts[-1]):
            starts.append(disposed + 1)
            disposed = None
        if votes(text) or (("would" in text or "appeal" in text or len(text) < 30) and _DISPOSES.search(text)):
            disposed = index
    return starts


def _answers_a_colleague(text: str, just_disposed: bool) -> bool:
    answers = just_disposed and (
        _ONLY_AGREES.match(text) or (_FIRST_PERSON.search(text) and _ANSWERS_COLLEAGUE.search(text))
    )
    return bool(answers or _HAS_READ.match(text))


def _goes_against(text: str, disposal: str, length: int) -> bool:
    """A vote in an opinion's first lines may be the dissent's own."""
    if declares_dissent(text):
        return length >= _FEWEST_SENTENCES and votes(text).isdisjoint(votes(disposal))
    return bool(_FIRST_PERSON.search(text)) and {whole_vote(text), whole_vote(disposal)} == {"allow", "dismiss"}
