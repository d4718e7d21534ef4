"""Small libraries for the tests. Every name in them is invented."""

from dataclasses import replace
from functools import cache

from catchwords.core.analysis import Aspect, Tag
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph, Quotation
from catchwords.core.reading import read_file
from catchwords.core.recommendation.indexing import make_entry
from catchwords.core.samples import SAMPLES

VERSION = "test"


@cache
def sample(name):
    """The sample whose file name has these words: "wet-floor"."""
    return read_file(next(path for path in SAMPLES if name in path.stem))


def samples():
    return [sample(path.stem) for path in SAMPLES]


def written(*sentences, title="Quill v Marrow", **particulars):
    """A judgement with one sentence to a paragraph."""
    paragraphs = (Paragraph(str(n), (Block(Kind.PROSE, text, (text,)),)) for n, text in enumerate(sentences, 1))
    return Judgement(Case(title, **particulars), tuple(paragraphs))


def retitled(judgement, **particulars):
    """The same text under another title, so that its id differs."""
    return replace(judgement, case=replace(judgement.case, title=f"{judgement.case.title} (copy)", **particulars))


def tags_for(judgement, *texts, aspect=Aspect.FACTS):
    first = judgement.sentences[0]
    quotation = Quotation(first.text, first.paragraph, first.position)
    return tuple(Tag(text, (), aspect, 1.0, quotation) for text in texts)


def entry(judgement, tags=(), version=VERSION, **more):
    return make_entry(judgement, tags, version, **more)


def numbered(number):
    text = f"The parcel numbered p{number} reached pier q{number} on day r{number} and was refused."
    return written(text, title=f"Quill {number} v Marrow")
