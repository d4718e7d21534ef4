"""What is printed on a page but is not the judgement: running headers, page numbers, margin letters, line numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from catchwords.core.reading.draft import fold

_PAGE_NUMBER = re.compile(r"(?i)[-–—] ?\d{1,4} ?[-–—]|page \d{1,4}(?: of \d{1,4})?\.?")
_BARE_NUMBER = re.compile(r"\d{1,4}|\[\d{1,4}\]")
_DIGITS = re.compile(r"\d+")
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# "A B C … V" or "A A B B … V V"
_LETTERS_IN_A_ROW = re.compile(r"(?<!\S)A(?: A)? B(?: B)? C(?: C)? D(?: D)? E(?: [E-U]){8,40}(?: V){1,2}(?!\S)")
# Indian Kanoon reflows the court's PDF, and the court's own page stamps land inside its sentences.
_STAMP = re.compile(
    r"\(\d{1,3} of \d{1,3}\) \[[A-Z]{2,8}- ?[\d/]{3,12}\] ?"  # "(2 of 9) [CW-12/2020]"
    r"|::: (?:Up|Down)loaded on -[\d/: ]{10,24}(?:::: ?)?"
    r"|https?://www\.mhc\.tn\.gov\.in/judis/?(?: \S{1,12} ?No\S{1,12} [^a-z]{0,30}of \d{4})? ?"
)
_LINE_NUMBER = re.compile(r"(\d{1,2})(?:\s+|$)")
_SHORTEST_MARGIN = 8  # letters
_EDGE = 4  # lines


def without_margins(texts: Sequence[str]) -> list[str]:
    """The lines of a page or a whole text, with the furniture that shows without other pages to compare made empty."""
    cleaned = ["" if len(text) < 20 and _PAGE_NUMBER.fullmatch(text) else text for text in texts]
    cleaned = [fold(_LETTERS_IN_A_ROW.sub("", text)) if " D E " in text else text for text in cleaned]
    alone = margin_letters(cleaned)
    for run in _lettered_lines(cleaned):
        in_both_margins = sum(cleaned[index][-2:].strip() == cleaned[index][0] for index in run) > len(run) * 0.8
        for index in run:
            letter, rest = cleaned[index][0], cleaned[index][1:]
            cleaned[index] = (rest[:-1] if in_both_margins and rest[-2:].strip() == letter else rest).strip()
    for index in alone:
        cleaned[index] = ""
    for index in _numbered_lines(cleaned):
        cleaned[index] = _LINE_NUMBER.sub("", cleaned[index], count=1)
    return cleaned


def without_stamps(text: str) -> str:
    return _STAMP.sub("", text).strip()


def margin_letters(texts: Sequence[str]) -> list[int]:
    """Hong Kong prints A to V down both margins. Only a run in the order of the alphabet is taken for them."""
    runs: list[list[int]] = []
    last = ""
    for index, text in enumerate(texts):
        if len(text) > 3 or not text or text[0] not in _ALPHABET or text[1:].strip() not in ("", text[0]):
            continue
        if runs and 0 <= ord(text[0]) - ord(last) <= 2 and index - runs[-1][-1] < 8:
            runs[-1].append(index)
        else:
            runs.append([index])
        last = text[0]
    return [index for run in runs if len({texts[each][0] for each in run}) >= _SHORTEST_MARGIN for index in run]


def _lettered_lines(texts: Sequence[str]) -> list[list[int]]:
    """Runs of margin letters, some of which share a line with the text. A lettered list never breaks a sentence."""
    runs: list[list[int]] = [[]]
    for index, text in enumerate(texts):
        if not text or text[0] not in _ALPHABET or text[1:2].strip():
            continue
        is_near = bool(runs[-1]) and index - runs[-1][-1] < 8
        if is_near and ord(text[0]) - ord(texts[runs[-1][-1]][0]) == 1:
            runs[-1].append(index)
        elif text[0] == "A" and (not is_near or not 1 < len(runs[-1]) < 20):
            runs.append([index])
    long = (run for run in runs if len(run) >= _SHORTEST_MARGIN)
    return [run for run in long if any(len(texts[index]) < 4 or texts[index][2].islower() for index in run)]


def _numbered_lines(texts: Sequence[str]) -> list[int]:
    """Line numbers rise by one on every line, even in the middle of a sentence, as paragraph numbers never do."""
    runs: list[list[tuple[int, str]]] = []
    expected = None
    for index, text in enumerate(texts):
        if number := _LINE_NUMBER.match(text):
            if int(number[1]) != expected:
                runs.append([])
            runs[-1].append((index, text[number.end() :]))
            expected = int(number[1]) + 1
        elif text:
            expected = None
    return [
        index
        for run in runs
        if _is_line_numbering([text for _, text in run], is_last=not any(texts[run[-1][0] + 1 : run[-1][0] + 4]))
        for index, _ in run
    ]


def _is_line_numbering(texts: list[str], is_last: bool) -> bool:
    if len(texts) >= (2 if is_last else 10) and not any(texts):
        return True  # drawn apart from the text, and often after it
    pairs = pairwise(texts)
    broken = sum(len(above) > 12 and above[-1] not in ".:;?" and below[:1].islower() for above, below in pairs)
    return broken > 0 and broken * 8 >= len(texts) and max(map(len, texts)) < 135


def running_lines(pages: Sequence[Sequence[str]]) -> set[tuple[int, int]]:
    """The page and line of each header and footer: what recurs at the head or foot of the pages, figures apart."""
    edges = [
        {index: _pattern(page[index]) for index in range(len(page)) if index < _EDGE or index >= len(page) - _EDGE}
        for page in pages
    ]
    counts = Counter(pattern for edge in edges for pattern in set(edge.values()))
    least = 3 if len(pages) > 3 else 2
    running = set()
    for number, (page, edge) in enumerate(zip(pages, edges, strict=True)):
        for inwards in (range(min(_EDGE, len(page))), range(len(page) - 1, max(len(page) - _EDGE, 0) - 1, -1)):
            for step, index in enumerate(inwards):
                is_number = _BARE_NUMBER.fullmatch(page[index])
                if (counts[edge[index]] < least or _is_text(page[index])) and not (is_number and not step):
                    break
                running.add((number, index))
    return running


def _pattern(text: str) -> str:
    return fold(_DIGITS.sub(" ", text))


def _is_text(text: str) -> bool:
    """Paragraphs that differ only in their figures are still paragraphs."""
    return bool(re.match(r"(?:\d{1,4}\.|\[\d{1,4}\])(?:\s|$)|[a-z]+ [a-z]+ ", text)) or len(text) > 160
