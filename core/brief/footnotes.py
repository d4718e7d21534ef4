"""Footnotes put back where they hang: many courts name a case in the text and give its citation below."""

import re

from catchwords.core.judgement import Judgement, Part

_LABEL = re.compile(r"\A\[?\d{1,4}[\].]?\s+")


def texts_with_notes(judgement: Judgement) -> dict[int, str]:
    """Each paragraph after the cover, by position. A note whose place is not found stays a paragraph of its own."""
    paragraphs = judgement.paragraphs
    texts = {position: p.text for position, p in enumerate(paragraphs) if p.part is not Part.COVER}
    hosts = [position for position in texts if not paragraphs[position].note_on]
    inserts: list[tuple[int, int, str]] = []
    reached, start = 0, 0  # notes run in the order of the text, so each search goes on from the last
    for position, note in enumerate(paragraphs):
        if not note.note_on or position not in texts:
            continue
        for at in range(reached, len(hosts)):
            found = texts[hosts[at]].find(note.note_on, start if at == reached else 0)
            if found >= 0:
                reached, start = at, found
                inserts.append((hosts[at], found + len(note.note_on), _LABEL.sub("", texts.pop(position))))
                break
    for host, offset, words in sorted(inserts, key=lambda insert: insert[:2], reverse=True):
        texts[host] = f"{texts[host][:offset]}, note — {words}; {texts[host][offset:]}"
    return texts


def paragraph_numbers(positions: set[int], judgement: Judgement) -> tuple[str, ...]:
    numbers = (judgement.paragraphs[position].number for position in sorted(positions))
    return tuple(dict.fromkeys(filter(None, numbers)))
