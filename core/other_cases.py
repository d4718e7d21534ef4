"""The words that show a sentence to be about another case."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from catchwords.core.judgement import Judgement
from catchwords.core.words import words

_VERSUS = r"(?:[-–] ?)?vs?\.?(?: ?[-–])?"
_CITES = re.compile(
    rf"[\w.)’'] {_VERSUS} [A-Z(]|\w-v-[A-Z]|\bRe [A-Z]|[\[(](?:1[89]|20)\d\d[\])] (?:\d+ )?[A-Z][A-Za-z]*[A-Z]"
    r"|\(supra\.?\)"
)
_CITATION_SIGNS = (" v ", " v.", " vs", "v-", "v–", "-v", "–v", "Re ", "[1", "[2", "(18", "(19", "(20", "(supra")
_MERE_AUTHORITY = re.compile(
    r"[:;(] ?(?:[Ss]ee|[Cc]f|per|e\.?g)\b|(?<!cases)(?<!ities)(?<!ables): (?=[A-Z])|\bsee\b|(?<![a-z] )\bSee\b"
)
_NOT_A_CASE = (
    r"(?!(?:Plaintiff|Defen[dc]|Claimant|Appellant|Respondent|Applicant|Petitioner|Pursuer|Prosecution|Crown|Accused"
    r"|Deceased|Secretary|Government)|M(?:r|rs|s|iss|adam|dm)\b)"
)
_SHORT_TITLE = rf"{_NOT_A_CASE}[A-Z][a-z][\w’'-]*(?: [A-Z][\w’'-]+){{0,3}}"
_OPENING = r"(?:\(?\w{1,3}[.)]\s+)?(?:[A-Z][a-z]+(?: [a-z]+){0,2},? i|I)n"
_ORDINAL = r"(?:former|latter|first|second|third|fourth|next|last|other)"
_IN_ANOTHER_CASE = re.compile(
    rf"{_OPENING} (?:that (?:case|decision)|the {_ORDINAL} (?:case|authority)\b|the case of {_SHORT_TITLE}"
    rf"|the {_SHORT_TITLE} [Cc]ase\b|{_SHORT_TITLE},? \(?(?:supra|above))"
    r"|(?:The (?:first|second|third|next|other)|Another) (?:case|authority)\b(?! (?:management|conference))"
)
_IN_SOMEONES_CASE = re.compile(rf"{_OPENING} (?:the )?({_SHORT_TITLE}) [Cc]ase\b")
_NAMED_CASE = re.compile(rf"\b(?:in|of) (?:the )?({_SHORT_TITLE}) [Cc]ase\b|\bin the case of ({_SHORT_TITLE})")
_NAME = r"[A-Z][a-z]+(?:[ -][A-Z][a-z]+|-[a-z]+){0,4}"
_AND_OTHERS = (
    r"(?: (?:and|&) (?i:another|anor|others|ors)\.?| \([^()]{1,60}\)"
    r"|,? (?:the )?(?i:administra|personal rep|an? (?:minor|infant)).{0,80}?)?"
)
_FIRST_PARTY = re.compile(
    rf"\b(?:R|PP|Prosecutor|HKSAR|State|States) v\.? ({_NAME})|\b(?!In |See )({_NAME}){_AND_OTHERS} {_VERSUS} "
)
_IN_NAME = re.compile(rf" in ({_NAME})\b(?![’'])|^In ({_NAME})\b(?![’'])|^({_NAME}) (?:concerned|involved|was a case)")
_PLACES = frozenset(
    {"Hong Kong", "China", "England", "Scotland", "Wales", "Ireland", "Singapore", "Australia", "India"}
)
_POSSESSIVE = re.compile(r"[’']s?$")


def citation_start(text: str) -> int | None:
    cited = any(map(text.__contains__, _CITATION_SIGNS)) and _CITES.search(text)
    return cited.start() if cited else None


def describes_another_case(text: str) -> bool:
    """A citation that only follows a proposition, as its authority, leaves the words the court's own."""
    if (start := citation_start(text)) is not None:
        return not _MERE_AUTHORITY.search(text, 0, start + 1)
    return "in that case" in text or bool(_IN_ANOTHER_CASE.match(text))


@dataclass(frozen=True)
class ShortNames:
    """How a judgement may call the cases that it cites for short: "the rule in Baker", "in Chan's case"."""

    names: frozenset[str]
    cited_words: frozenset[str]
    own_words: frozenset[str]  # of its own title, since "Chan's case" may be that of a party before the court

    @classmethod
    def of(cls, judgement: Judgement) -> "ShortNames":
        cited = (_names(_FIRST_PARTY, each.text) for each in judgement.sentences if citation_start(each.text))
        title = judgement.case.title.lower()
        short = frozenset(name for names in cited for name in names if name.lower() not in title) - _PLACES
        # A long name is cut to its first words.
        short |= {
            cut for name in short if name.count(" ") > 1 and (cut := name.rpartition(" ")[0]).lower() not in title
        }
        return cls(short - _PLACES, frozenset(words(" ".join(short))), frozenset(words(title)))

    def used_in(self, text: str) -> bool:
        if self.names and not self.names.isdisjoint(_names(_IN_NAME, text)):
            return True
        if " case" not in text and " Case" not in text:
            return False
        if (opening := _IN_SOMEONES_CASE.match(text)) and not _words_of(opening[1]) <= self.own_words:
            return True
        named = map(_words_of, _names(_NAMED_CASE, text))
        return any(name <= self.cited_words and not name <= self.own_words for name in named)


def _words_of(name: str) -> set[str]:
    return set(words(_POSSESSIVE.sub("", name)))


def _names(pattern: re.Pattern[str], text: str) -> Iterator[str]:
    return map("".join, pattern.findall(text))
