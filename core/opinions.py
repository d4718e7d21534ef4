"""Where each judge's opinion begins and ends, and whether it dissents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from catchwords.core.judgement import Judgement, Sentence

_COLLEAGUE = (
    r"(?:(?:Lord|Lady|Baroness|Justice|Judge|Sir|Dame) [A-Z]|[A-Z][\w’'-]+ (?:L?JJ?|CJ|JA|JSC|N?PJ|VP|MR|P)\b"
    r"|my (?:noble and )?learned (?:friend|brother|sister|colleague)|my (?:colleague|brother|brethren)"
    r"|the (?:majority|Chief Justice|President|Master of the Rolls|other members))"
)
_FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e|[Mm]y)\b")
_DISPOSES = re.compile(
    r"\b(?:I|[Ww]e)\b[^.]{0,40}\bwould\b[^.]{0,50}\b(?:allow|dismiss|affirm|reverse|refuse)(?:ed)?\b"
    r"|\bappeals? (?:should|must) (?:\w+ )?be (?:allowed|dismissed)|^I (?:respectfully )?dissent\.|^I agree\."
)
_ANSWERS_COLLEAGUE = re.compile(
    r"\b(?:agree|agreement|grateful|gratefully|indebted|advantage|benefit|read|reasons (?:given|set out)"
    rf"|conclusions?|differ|disagree)\b.{{0,120}}{_COLLEAGUE}"
)
_OPENS = re.compile(
    r"^(?:I|We) have had the (?:\w+ )?(?:advantage|benefit|opportunity|privilege) of (?:reading|seeing|considering)"
    r".{0,60}\b(?:judgments?|opinions?|speech(?:es)?|reasons)\b|^I (?:also |too )?agree\.$"
)
_DISSENTS = re.compile(
    r"\b(?:I|[Ww]e) (?:\w+ly |must |therefore |would ){0,3}dissent\b(?! from (?:th(?:at|is) (?:view|prop)|any))"
    r"|\b(?:I am|we are|myself|ourselves|I find myself) in (?:a|the) minority|\b(?:my|this) (?:dissent|minority)\b"
    r"(?! (?:\w+ )?in [A-Z])"
    r"|\b(?:I|[Ww]e)\b[^.]{0,40}\bwould (?:\w+,? ){0,4}have (?:\w+ )?(?:allowed|dismissed) (?:the|this|these|both)"
    r" (?:\w+ )?appeals?"
    r"|\b(?:I|[Ww]e|[Mm]y)\b[^.]{0,50}\b(?:disagree(?:ment)?|differ|part company|(?:unable to|cannot|do not) agree)"
    r" (?:with|from) the (?:(?:\w+ ){1,3}(?:of|by) the )?majority(?! (?:of|in) the (?:Court of|Inner|Div|Full)| in [A-Z])"
)
_HYPOTHESIS = re.compile(r"\b(?:[Ii]f|[Hh]ad (?:I|we|it|the)|[Bb]ut for|otherwise|in any event)\b")
_MARKED_DISSENT = re.compile(r"\bdissent", re.IGNORECASE)


@dataclass(frozen=True)
class Opinion:
    sentences: range  # indices into `Judgement.sentences`
    dissents: bool


def opinions(judgement: Judgement) -> tuple[Opinion, ...]:
    """The opinions in order. Where no judge is named above them, the judges' own words divide them."""
    sentences = judgement.sentences
    authors = [judgement.paragraphs[sentence.position].author for sentence in sentences]
    named = len(set(authors)) > 1
    starts = _changes(authors) if named else _unmarked_starts(sentences)
    spans = [range(start, end) for start, end in pairwise([*starts, len(sentences)]) if start < end]
    dissenting = [
        bool(_MARKED_DISSENT.search(authors[span[0]] or ""))
        or (len(spans) > 1 and any(_dissents(sentences[index]) for index in span))
        for span in spans
    ]
    if all(dissenting):  # somebody speaks for the court
        dissenting[:1] = [False] * len(spans[:1])
    return tuple(map(Opinion, spans, dissenting))


def _changes(authors: Sequence[str | None]) -> list[int]:
    return [next(run) for _, run in groupby(range(len(authors)), authors.__getitem__)]


def _unmarked_starts(sentences: Sequence[Sentence]) -> list[int]:
    """An opinion begins by answering a colleague, soon after the one before it has disposed of the appeal."""
    starts, disposed = [0], None
    for index, sentence in enumerate(sentences):
        text = sentence.text
        if sentence.quoted or not ("I " in text or "e " in text):
            continue
        just_disposed = disposed is not None and index - disposed <= 12
        answers = just_disposed and _FIRST_PERSON.search(text) and _ANSWERS_COLLEAGUE.search(text)
        if index - starts[-1] > 3 and (answers or _OPENS.match(text)):
            starts.append(index)
            disposed = None
        elif disposed is not None and disposed >= starts[-1] + 3 and _dissents(sentence):
            starts.append(disposed + 1)
            disposed = None
        if ("would" in text or "appeal" in text or len(text) < 30) and _DISPOSES.search(text):
            disposed = index
    return starts


def _dissents(sentence: Sentence) -> bool:
    text = sentence.text
    return (
        not sentence.quoted
        and any(sign in text for sign in ("dissent", "ority", "would"))
        and bool(_DISSENTS.search(text))
        and not _HYPOTHESIS.search(text)
    )
