"""Small judgements, built from their paragraphs."""

from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph
from catchwords.core.reading import read_file
from catchwords.core.reading.sentences import split_sentences
from catchwords.core.samples import SAMPLES


def paragraph(text, number=None, author=None, headings=()):
    """Each line is a block, and one that starts with ">" is a quotation."""
    blocks = [(Kind.QUOTATION if line[0] == ">" else Kind.PROSE, line.lstrip("> ")) for line in text.split("\n")]
    made = tuple(Block(kind, line, tuple(split_sentences(line))) for kind, line in blocks)
    return Paragraph(number, made, headings=headings, author=author)


def judgement(*texts, authors=None, title="Ash v Birch"):
    authors = authors or [None] * len(texts)
    numbered = enumerate(zip(texts, authors, strict=True), 1)
    return Judgement(Case(title), tuple(paragraph(text, str(number), author) for number, (text, author) in numbered))


def sample(name):
    return read_file(next(path for path in SAMPLES if name in path.name))
