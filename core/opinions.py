"""Where each judge's opinion begins and ends, and whether it dissents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from catchwords.core.judgement import Judgement, Sentence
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
_OPENS = re.compile(
    r"^(?:I|We) have had the (?:\w+ )?(?:advantage|benefit|opportunity|privilege) of (?:reading|seeing|considering)"
    r".{0,60}\b(?:judgments?|opinions?|speech(?:es)?|reasons)\b"
)
_ONLY_AGREES = re.compile(r"I (?:also |too )?agree\.$")
_DISSENTS = re.compile(
    r"^I (?:have )?(?:regret|reached|come to)\b.{0,60}\bdifferent conclusion (?:from|to)\b(?!.{0,60}\bon\b)|"
    r"\b(?:I|[Ww]e) (?:\w+ly |must |therefore |would ){0,3}dissent\b(?! from (?:th(?:at|is) (?:view|prop)|any))"
    r"|\b(?:I am|we are|myself|ourselves|I find myself) in (?:a|the) minority"
    r"|\b(?:my|this) (?:dissent|minority (?:view|judgment|opinion))\b"
    r"(?! (?:\w+ )?in [A-Z])"
    r"|\b(?:I|[Ww]e)\b[^.]{0,40}\bwould (?:\w+,? ){0,4}have (?:\w+ )?(?:allowed|dismissed) (?:the|this|these|both)"
    r" (?:\w+ )?appeals?"
    r"|\b(?:I|[Ww]e|[Mm]y)\b[^.]{0,50}\b(?:disagree(?:ment)?|differ|part company|(?:unable to|cannot|do not) agree)"
    r" (?:with|from) the (?:(?:\w+ ){1,3}(?:of|by) the )?majority(?! (?:of|in) the (?:Court of|Inner|Div|Full)"
    r"| in [A-Z])"
)
_HYPOTHESIS = re.compile(r"\b(?:[Ii]f|[Hh]ad (?:I|we|it|the)|[Bb]ut for|otherwise|in any event)\b")
_WOULD = re.compile(r"\b(?:I|[Ww]e)\b[^.]{0,40}\bwould\b")
_VOTE = re.compile(r"\b(allow|dismiss)(?:ed)? (?:(?!cross)[\w’']+ ){1,4}appeals?\b")
_ANNOUNCES = re.compile(r"\bappeals? (?:is|are|be) |\b[Bb]y (?:a )?majority, (?:the [Cc]ourt|we)\b")
_DISSENTERS = re.compile(r"\(([^()]{3,120}) dissenting\)")
_TITLES = frozenset(words("and the mr mrs ms madam justice chief judge lord lady sir dame j jj lj ljj ja pj npj cj vp"))


@dataclass(frozen=True)
class Opinion:
    sentences: range  # indices into `Judgement.sentences`
    dissents: bool


@lru_cache(maxsize=8)
def opinions(judgement: Judgement) -> tuple[Opinion, ...]:
    """The opinions in order. Where no judge is named above them, the judges' own words divide them."""
    sentences = judgement.sentences
    authors = [judgement.paragraphs[sentence.position].author or "" for sentence in sentences]
    is_marked = len(set(authors)) > 1 or len(judgement.case.judges) == 1
    starts = _changes(authors) if is_marked else _unmarked_starts(sentences)
    spans = [range(start, end) for start, end in pairwise([*starts, len(sentences)]) if start < end]
    if len(spans) < 2:
        return tuple(Opinion(span, dissents=False) for span in spans)
    own_words = [[each.text for each in sentences[span.start : span.stop] if not each.quoted] for span in spans]
    writers = [authors[span.start] for span in spans]
    announced = _named_as_dissenting([*own_words[0][:5], *own_words[-1][-5:]])
    declared = [
        "dissent" in writer.lower()
        or not announced.isdisjoint(words(writer.partition("(")[0]))
        or any(map(_dissents, texts))
        for writer, texts in zip(writers, own_words, strict=True)
    ]
    # A judge who writes first, with no name above, speaks for the court.
    declared[0] = declared[0] and bool(writers[0]) and not all(declared)
    sides = list(map(_side, own_words))
    all_write = bool(writers[0]) and "whom" not in writers[0] and len(spans) >= max(3, len(judgement.case.judges))
    winner = _winning_side([side for side, out in zip(sides, declared, strict=True) if side and not out], all_write)
    return tuple(
        Opinion(span, out or bool(winner and side and side != winner))
        for span, side, out in zip(spans, sides, declared, strict=True)
    )


def _named_as_dissenting(texts: Sequence[str]) -> set[str]:
    """The surnames in the court's own announcement: "By a majority (Lord Ash dissenting), the appeal is dismissed"."""
    lists = (found for text in texts if _ANNOUNCES.search(text) for found in _DISSENTERS.findall(text))
    return {word for names in lists for word in words(names)} - _TITLES


def _side(texts: Sequence[str]) -> str | None:
    """Whether the judge would "allow" or "dismiss" the appeal; neither, if some of each."""
    votes = {vote for text in [*texts[:3], *texts[-12:]] if _WOULD.search(text) for vote in _VOTE.findall(text)}
    return votes.pop() if len(votes) == 1 else None


def _winning_side(sides: Sequence[str], all_write: bool) -> str | None:
    """Opinions can be counted only where no judge joins another's in silence. Otherwise the majority writes first."""
    if not sides:
        return None
    return max(sides, key=sides.count) if all_write else sides[0]


def _changes(authors: Sequence[str]) -> list[int]:
    return [next(run) for _, run in groupby(range(len(authors)), authors.__getitem__)]


def _unmarked_starts(sentences: Sequence[Sentence]) -> list[int]:
    """An opinion begins by answering a colleague, soon after the one before it has disposed of the appeal."""
    starts, disposed = [0], None
    for index, sentence in enumerate(sentences):
        text = sentence.text
        if sentence.quoted or not any(sign in text for sign in ("I ", "We ", " we ", "My ", " my ", "appeal")):
            continue
        just_disposed = disposed is not None and index - disposed <= 12
        answers = just_disposed and (
            _ONLY_AGREES.match(text) or (_FIRST_PERSON.search(text) and _ANSWERS_COLLEAGUE.search(text))
        )
        if index - starts[-1] > 3 and (answers or _OPENS.match(text)):
            starts.append(index)
            disposed = None
        elif disposed is not None and disposed >= starts[-1] + 3 and _dissents(text):
            starts.append(disposed + 1)
            disposed = None
        if ("would" in text or "appeal" in text or len(text) < 30) and _DISPOSES.search(text):
            disposed = index
    return starts


def _dissents(text: str) -> bool:
    return (
        any(sign in text for sign in ("dissent", "ority", "would", "differ"))
        and bool(_DISSENTS.search(text))
        and not _HYPOTHESIS.search(text)
    )
