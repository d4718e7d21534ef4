"""The names of cases in running text: where they start and end, how they are shortened, and when two agree."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from catchwords.core.courts import ACTION_PREFIXES, COURTS

_REACH = 240  # no party's name is longer

_CHINESE = "[\u3400-\u9fff]"
_CAPITAL_V = r"(?<!\b[A-Z]\s)(?<!\b[A-Z]\.\s)V(?=\.?\s+[A-Z]\w)"  # but not among someone's initials
_VERSUS = re.compile(
    rf"\s(?:[-–]\s?)?(?:v|vs|{_CAPITAL_V}|VS|Vs|versus|對|訴)(?:\s?[-–]\s?|\.\s?|\s)\s*"
    rf"|(?<={_CHINESE})v\.?\s?|(?<=\w)-\s?v\s?-\s?"
)
_IN_RE = re.compile(r"\b(?:In [Rr]e|Re|Ex [Pp]arte)\s(?=[A-Z]|an? )")
# A bracket with all that is in it, a word, or one mark.
_TOKEN = re.compile(r"\((?:[^()]|\([^()]{0,40}\)){1,90}\)|[^\s(),;:…“”\"\[\]]+|\S")
_ABBREVIATION = re.compile(
    r"(?:(?:[A-Z]\.)+|(?:Co|Ltd|Inc|Corp|Pte|Pty|Bros|St|Dr|Mr|Mrs|Anor|Anr|Ors|No|Reg|p|etc)\.)", re.I
)
# A bracket within a name: "(No 2)", "(Hong Kong)".
_QUALIFIER = re.compile(r"\((?:No\.? ?\d+|\d{4}(?=\) (?:Ltd|Limited|Co))|[^\d\[“”\"‘]+)\)")
_NOT_A_QUALIFIER = re.compile(
    r"\((?:supra|above|below|ibid|unrep|see\b|cited|per\b|(?-i:[a-z]{1,4})\)|(?:CA|HL|PC|OH)\))", re.I
)
_NUMBERED_COMPANY = re.compile(r"\d+ (?:[A-Z]\w+ ){1,2}(?:Ltd|Limited|Inc|Pte|Pty)\b")
# Capitalised words that follow a name and are no part of it: "Lord Teal said", "Teal LJ".
_AFTER_NAME = re.compile(
    r"(?<!v )The Times\b|"
    r"(?:Lord|Lady|Mr Justice|Judge) [A-Z]\w+ [a-z]+(?:d|s)\b|[A-Z]\w+ (?:L\.?J|C?J|JA|[NP]?PJ|VP|MR)\b(?! [A-Z])"
)
_A_COURT = re.compile(r"\b(?:Court|Tribunal|Division|House of Lords|Privy Council|[LC]?J|JA|MR)\b")
_WORD = re.compile(r"[^\W\d_]+|\d+")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_JOINING = _set(
    """of and for the de du da la le van von der bin bte binte s/o d/o t/a trading as formerly known ex parte p by his
    her next friend father mother wife husband son daughter suing a an on behalf estate - –"""
)
_ENDING = _set(
    "& etc d.o.o plc another others other anor ors anr ltd limited co minor infant deceased appeal appeals matter"
)
_LEAD_IN = _set(
    """in see cf per as also and but both thus since while although following applying citing compare eg e.g. ie
    unlike like from under on with to by if whilst further similarly however re-reading notwithstanding j j. lj ja cj
    npj pj vp jj. mr"""
)
_TRAILER = _set("unreported unrep unrep. supra per at judgment cfi cfa hc ca hl pc")
_CORPORATE = _set(
    """ltd limited co company bros brothers corpn corp corporation inc plc llp llc pte pty sdn bhd sa ag gmbh bv nv
    and another others other anor ors anr the of for t a trading as formerly known no re in
    appeal appeals matter mr mrs ms dr"""
)
_COURT_LETTERS = {letters for letters in (*ACTION_PREFIXES, *COURTS) if len(letters) > 3}
_PLACES = _set("London England Manchester China Singapore Australia Sydney India Kowloon")
_CROWN = _set("reg regina rex queen king")
_PUBLIC = re.compile(
    r"(?i)(?:the )?(?:R|Reg|Regina|Rex|Queen|King|Crown|HKSAR|PP|DPP|Public Prosecutor|State|People|United|"
    r"Commonwealth|Revenue|Inland Revenue|Hospital Authority|Incorporated Owners|"
    r"Secretary|Minister|Attorney|AG|A-G|Director|Commissioners?|Comptroller|Chief Constable|Law Society|Government|"
    r"Australian Capital|Northern Territory|New South Wales|Queensland|Victoria|Tasmania|(?:South|Western) Australia|"
    r"Canada|Republic|Kingdom|Ministry|Hong Kong|Union of India)\b"
)
_ON_THE_APPLICATION = re.compile(r"R\.? ?\((?:on the application of )?([^()]+)\)|.*\bex p(?:arte|\.)? (.+)", re.I)


@dataclass(frozen=True)
class CaseName:
    text: str
    start: int
    end: int


def case_names(text: str) -> list[CaseName]:
    """Every "A v B" and "Re A", in the order in which they stand."""
    names = []
    for versus in _VERSUS.finditer(text):
        start, end = _start_of_party(text, versus.start()), _end_of_party(text, versus.end())
        if start < versus.start() and end > versus.end():
            names.append(CaseName(f"{text[start : versus.start()]} v {text[versus.end() : end]}", start, end))
    for opening in _IN_RE.finditer(text):
        end = _end_of_party(text, opening.end())
        if end > opening.end() and not any(name.start <= opening.start() < name.end for name in names):
            names.append(CaseName(text[opening.start() : end], opening.start(), end))
    return sorted(names, key=lambda name: name.start)


def name_before(text: str, position: int) -> CaseName | None:
    """A name with no "v" that ends here: a ship's, or a case's short name."""
    end = len(text[:position].rstrip(" ,"))
    start = _start_of_party(text, end)
    return CaseName(text[start:end], start, end) if start < end and not _A_COURT.search(text, start, end) else None


def short_names(name: str) -> Iterator[str]:
    """What a judge may call the case afterwards: either private party, or the opening words of one."""
    for place, party in enumerate(_applicant(name) or _IN_RE.sub("", name).split(" v ")):
        words = _QUALIFIER.sub("", party).replace(",", "").removeprefix("The ").split()
        if not _PUBLIC.match(party):
            for length in range(2 if place and len(_words(party)) > 1 else 1, min(len(words), 5) + 1):
                if words[length - 1].lower().strip(".") not in _CORPORATE | {"&"} and len("".join(words[:length])) > 1:
                    yield from {" ".join(words[:length])} - _PLACES


def names_agree(cited: str, title: str) -> bool:
    """Whether they share a private party, allowing for a slip of spelling, a dropped "Ltd", or an appeal's reversal."""
    return any(_same_party(one, other) for one in _private_parties(cited) for other in _private_parties(title))


def is_shortening(one: str, other: str) -> bool:
    """Whether they are one case's name, in which each party may have lost some of its words."""
    ones, others = _parties(one), _parties(other)
    return all(map(_same_party, ones, others)) and (len(ones) == len(others) or ones[0] == others[0])


@lru_cache(maxsize=4096)
def _parties(name: str) -> list[list[str]]:
    return [_words(party) for party in _VERSUS.split(name)]


def _words(party: str) -> list[str]:
    return ["r" if word in _CROWN else word for word in _WORD.findall(party.lower()) if word not in _CORPORATE]


def _applicant(name: str) -> list[str]:
    """The one party that tells a judicial review from others: "R (Lark) v …", "R v …, ex p Lark"."""
    found = _ON_THE_APPLICATION.match(name)
    return [found[1] or found[2]] if found else []


def _private_parties(name: str) -> list[list[str]]:
    parties = _applicant(name) or _VERSUS.split(name)
    private = [party for party in parties if not _PUBLIC.match(party)] or [" ".join(parties)]
    return list(filter(None, map(_words, private)))


def _same_party(one: list[str], other: list[str]) -> bool:
    shorter, longer = sorted([one, other], key=len)
    if not shorter or set(shorter) <= set(longer):
        return bool(shorter)
    return shorter[0][0] == longer[0][0] and bool(get_close_matches("".join(shorter), ["".join(longer)], cutoff=0.88))


def _start_of_party(text: str, end: int) -> int:
    tokens = list(_TOKEN.finditer(text, max(0, end - _REACH), end))
    start = end
    for token in _name_tokens(reversed(tokens)):
        word = token[0].lower()
        if _ends_sentence(token[0]) and token.end() < end:
            break
        if word in _LEAD_IN and token[0].lower() != token[0] and token.end() < end and not _is_given_name(text, token):
            break
        if token[0][0].isalnum() and token[0] not in _JOINING | _ENDING:
            start = token.start()
    return start


def _end_of_party(text: str, start: int) -> int:
    end = start
    for token in _name_tokens(_TOKEN.finditer(text, start, start + _REACH)):
        if token[0].lower() in _TRAILER or token[0] in _COURT_LETTERS or _AFTER_NAME.match(text, token.start()):
            break
        if _ends_sentence(token[0]):
            return token.end() - 1
        if token[0] not in _JOINING and token[0] not in "&,":
            end = token.end()
    return end


def _name_tokens(tokens: Iterable[re.Match[str]]) -> Iterator[re.Match[str]]:
    for token in tokens:
        word = token[0]
        if word[0] == "(":
            fits = bool(_QUALIFIER.fullmatch(word)) and not _NOT_A_QUALIFIER.match(word)
        elif word == ",":
            fits = token.string.startswith(
                (" Inc", " Ltd", " Limited", " LLC", " Sons", " ex p", " Ex p", " a minor", " an infant"), token.end()
            )
        else:
            capital = any(map(str.isupper, word[:3])) or (word[0].isalpha() and not word[0].isascii())
            numbered = word.isdigit() and bool(_NUMBERED_COMPANY.match(token.string, token.start()))
            fits = capital or numbered or word in _JOINING or word.rstrip(".") in _ENDING
        if not fits:
            return
        yield token


def _ends_sentence(word: str) -> bool:
    return word.endswith((".", "?", ".’")) and not _ABBREVIATION.fullmatch(word)


def _is_given_name(text: str, token: re.Match[str]) -> bool:
    """ "To", "On" and "See" are also syllables of Chinese names; as English they open a sentence."""
    before = text[max(0, token.start() - 3) : token.start()].rstrip()
    return token[0].istitle() and len(token[0]) > 1 and token[0] not in ("In", "Mr") and before[-1:].isalpha()
