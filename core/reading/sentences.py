"""Sentence boundaries as lawyers write them: `s. 5`, `Lee v. Wong` and `Co. Ltd. (“the Employer”)` end nothing."""

import re

# Always followed by more of the same sentence.
_LEADING = frozenset(
    """mr mrs ms messrs mme mdm dr drs prof hon rt rev sr smt shri sri sh mst st mt capt col lt sgt gen maj insp supt
    v vs cf viz e.g eg i.e ie ex approx incl esp w.e.f m/s u/s s/o d/o w/o r/w ld addl asst dy spl""".split()  # noqa: SIM905
)
# Followed by a number or letter when they are abbreviations; several are also words that can end a sentence.
_REFERRING = frozenset(
    """s ss sec secs subs sub-s sub-ss no nos cap ch chap c art arts para paras par p pp pg r rr o ord reg regs cl cls
    sch sched pt vol vols ed edn fig ex exh exs ext ann app n fn tel ref rs re jan feb mar apr jun jul aug sep sept oct
    nov dec crl cr civ supp cir dist div stat ct dt op id ibid""".split()  # noqa: SIM905
)
# May end a sentence, but only before a word that usually opens one.
_TRAILING = frozenset(
    """co ltd inc corp pty pte plc pvt bros anor anr ors etc al jr esq bhd sdn dept govt assn ass'n jj lj ljj cj ja jja
    qc kc sc ave rd hosp univ ins mfg nat intl fed cal mass ill tex ind pa va ky fla ga mich minn wis okla ann const rep
    cong sess mad bom all lah ker pat commn comm auth ry sup cas crim proc evid""".split()  # noqa: SIM905
)
OPENERS = frozenset(
    """A Accordingly After Against All Also Although An And Another Any Apart As At Because Before Both But By
    Consequently Counsel Despite During Each Even Finally First Following For From Further Furthermore Given Having He
    Hence Her Here His How However I If In Indeed Instead It Its Later Moreover Mr Mrs Ms Dr My Neither Nevertheless
    None Nor Nothing Now On Once One Only Our Second Secondly See She Similarly Since So Some Subsequently Such That The
    Their Then There Thereafter Therefore These They This Those Though Thus To Under Unless Until Upon We What When
    Where Whether While Whilst Why With Without Yet You""".split()  # noqa: SIM905
)

_BOUNDARY = re.compile(
    r"""([.?!])["'”’)\]]{0,3}\s+"""  # a stop, and whatever closes with it
    r"""(?=["'“‘(\[]{0,3}([^\W_]\w{0,20}|[$£€]))"""  # the next word
    r"|[。！？][」』”）]?\s*"
)
_ENCLOSED = re.compile(r"\([^()]{1,300}\)|\[[^\[\]]{1,300}\]|“[^“”]{1,300}”")
_INITIALS = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]{1,2}|[A-Z]")
_ITEM = re.compile(r"\(?(?:\d{1,3}(?:\.\d{1,3})*|[A-Za-z]|[ivxIVX]{1,5})")


def split_sentences(text: str) -> list[str]:
    """Each sentence is a substring of the text, and together they hold all of it."""
    sentences = []
    start = 0
    enclosed: set[int] | None = None
    for boundary in _BOUNDARY.finditer(text):
        if boundary[1] and not _ends_sentence(text, start, boundary):
            continue
        if enclosed is None:
            enclosed = {
                position for span in _ENCLOSED.finditer(text) for position in range(span.start() + 1, span.end())
            }
        if boundary.end() not in enclosed:
            sentences.append(text[start : boundary.end()].strip())
            start = boundary.end()
    sentences.append(text[start:].strip())
    return [sentence for sentence in sentences if sentence]


def _ends_sentence(text: str, start: int, boundary: re.Match[str]) -> bool:
    following, stop = boundary[2], boundary.start()
    if following[0].islower() and not _opens_item(text, boundary):
        return False
    if boundary[1] != "." or not text[stop + 1].isspace():
        return True
    before = text[max(start, stop - 24) : stop]
    if before.endswith((" .", "..", ". ")):
        return following in OPENERS
    word = before.rpartition(" ")[2].lstrip("([“‘\"'\n")
    if stop - start < 12 and _ITEM.fullmatch(text[start:stop].strip()):
        return False
    lower = word.lower()
    if lower in _LEADING:
        return False
    if lower in _REFERRING or lower in _TRAILING or _INITIALS.fullmatch(word):
        is_initial = len(following) == 1 and text.startswith((".", "-", ")"), boundary.end(2))
        return following in OPENERS and not is_initial and text[boundary.end()] not in "(["
    return True


def _opens_item(text: str, boundary: re.Match[str]) -> bool:
    """As "(b) The" does."""
    after = text[boundary.end(2) : boundary.end(2) + 3]
    return text[boundary.end()] == "(" and len(boundary[2]) < 4 and after.startswith(") ") and after[2:].isupper()
