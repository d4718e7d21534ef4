"""The words in which a judge votes on an appeal, or parts company with the majority."""

import re
from collections.abc import Sequence

from catchwords.core.words import words

_PROPOSES = re.compile(
    r"\b(?:I|[Ww]e)\b[^.]{0,40}\b(?:would|agree|consider|conclu\w+)\b|\b[Ii]n my (?:\w+ )?(?:opinion|view|judge?ment)"
    r"|^(?:For (?:all )?th[eo]se reasons|It follows|Accordingly|Therefore|In the result|The result|Th(?:e|is) appeal)"
)
_VOTE = re.compile(
    r"\b(?<!to )(?<!it )(?<!which )(?<!who )(allow|dismiss)(?:ed)? (?:(?!cross)[\w’']+ ){1,4}appeals?\b"
    r"|(?<!cross.)\bappeals?,? (?:(?:\w+,? ){0,3}(?:is|are|should|must|ought),? (?:\w+,? ){0,4})?(allow|dismiss)ed"
)
_ON_THE_WHOLE = re.compile(r"\b(?:[Tt]he|[Tt]his) appeal\b")
_IN_PART = re.compile(
    r"\b(?:cross|issues?|grounds?|point|question|extent|far as|in part|case of|in re(?:lation|spect)"
    r"|appeal (?:in|of|by|on|against))\b|\b(?:allow|dismiss)ed (?:in|on|as)\b"
)
_HYPOTHESIS = re.compile(r"\b(?:[Ii]f|[Hh]ad (?:I|we|it|the|he|she|matters)|[Bb]ut for|otherwise|in any event)\b")
_DISSENTS = re.compile(
    r"^I (?:have )?(?:regret|reached|come to)\b.{0,60}\bdifferent conclusion (?:from|to)\b(?!.{0,60}\bon\b)|"
    r"\b(?:I|[Ww]e) (?:\w+ly |must |therefore |would ){0,3}dissent\b(?! from (?:th(?:at|is) (?:view|prop)|any))"
    r"|\b(?:I am|we are|myself|ourselves|I find myself) in (?:a|the) minority"
    r"|\b(?:[Mm]ine|[Oo]urs|[Mm]y (?:judgment|view|opinion)) (?:is|becomes) (?:an?|the) (?:minority|dissenting)\b"
    r"|\b(?:my|this) (?:dissent|(?:minority|dissenting) (?:view|judge?ment|opinion))\b(?! (?:\w+ )?in [A-Z])"
    r"|\b(?:I|[Ww]e)\b[^.]{0,40}\bwould (?:\w+,? ){0,4}have (?:\w+ )?(?:allowed|dismissed) (?:[\w’']+ ){1,5}appeals?"
    r"|\bMy inclination would have been to (?:allow|dismiss)"
    r"|\b(?:I|[Ww]e) (?:\w+ly )?(?:differ|disagree)(?: \w+ly)? (?:on|as to) the (?:cross.appeal|outcome|result|dispos)"
    r"|\b(?:(?:I|[Ww]e|[Mm]y)\b[^.]{0,50}\b|respectfully )"
    r"(?:disagree(?:ment|ing)?|differ(?:ing)?|part company|(?:unable to|cannot|do not) agree)"
    r" (?:with|from) (?:(?:\w+ ){2,5}(?:of|by|and) )?the majority"
    r"(?! (?:of|in) the (?:Court of|Inner|Div|Full)| in [A-Z])"
)
_DISSENT_SIGNS = ("dissent", "ority", "allow", "dismissed", "dismiss ", "differ ", "different conc", "disagree")
# The present tense tells this court's majority from that of a court below or of a cited case.
_OF_THE_MAJORITY = re.compile(
    r"\b[Tt]he majority(?:[’']?s (?:\w+ )?(?:approach|analysis|conclusion|construction|decision|judgment|opinion|test)"
    r" (?!in |was)| (?:\w+ly |also |now |later )?(?:(?:hold|find|say|conclude|consider|regard|answer|accept|give|adopt"
    r"|take|prefer|propose|suggest|treat|appear|seem|think|uphold|proceed)s?|ha(?:ve|s)|do|does)\b)"
)
_REGRETS = re.compile(r"\bI\b.{0,30}\bregret.{0,30}\b(?:unable to|inability to|cannot) (?:agree|share|concur)")
_AGREES = re.compile(
    r"\b(?:I|[Ww]e)\b[^.]{0,30}\b(?<!not )(?<!unable to )(?<!cannot )(?<!inability to )(?:agree|concur)|\bI too\b"
)
_ANNOUNCES = re.compile(r"\bappeals? (?:is|are|be) |\b[Bb]y (?:a )?majority, (?:the [Cc]ourt|we)\b")
_DISSENTERS = re.compile(r"\(([^()]{3,120}) dissenting\)")
_TITLES = frozenset(words("and the mr mrs ms madam justice chief judge lord lady sir dame j jj lj ljj ja pj npj cj vp"))


def votes(text: str) -> set[str]:
    """Whether the writer would "allow" or "dismiss" an appeal, or some of each."""
    if "appeal" not in text or not ("allow" in text or "dismiss" in text) or not _PROPOSES.search(text):
        return set()
    return set(map("".join, _VOTE.findall(text)))


def whole_vote(text: str) -> str | None:
    """A vote on all of the appeal, which the same judge could not go on to contradict."""
    cast = votes(text)
    is_whole = len(cast) == 1 and _ON_THE_WHOLE.search(text) and not (_IN_PART.search(text) or _HYPOTHESIS.search(text))
    return cast.pop() if is_whole else None


def side(opinion: Sequence[str]) -> str | None:
    """The vote with which an opinion opens or closes; none, if it has some of each."""
    cast = set().union(*map(votes, [*opinion[:3], *opinion[-12:]]))
    return cast.pop() if len(cast) == 1 else None


def declares_dissent(text: str) -> bool:
    return any(map(text.__contains__, _DISSENT_SIGNS)) and bool(_DISSENTS.search(text)) and not _HYPOTHESIS.search(text)


def stands_apart(opinion: Sequence[str]) -> bool:
    """Whether an opinion opens by disagreeing, or keeps speaking of the majority as other people."""
    mentions = sum("majority" in text and bool(_OF_THE_MAJORITY.search(text)) for text in opinion)
    return (mentions > 1 or any(map(_REGRETS.search, opinion[:3]))) and not any(map(_AGREES.search, opinion[:2]))


def takes_a_side(opinion: Sequence[str]) -> bool:
    return bool(side(opinion)) or any(map(_AGREES.search, opinion[:3]))


def named_as_dissenting(texts: Sequence[str]) -> set[str]:
    """The surnames in the court's own announcement: "By a majority (Lord Ash dissenting), the appeal is dismissed"."""
    lists = (found for text in texts if _ANNOUNCES.search(text) for found in _DISSENTERS.findall(text))
    return {word for names in lists for word in words(names)} - _TITLES
