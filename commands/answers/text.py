"""The judgement's own words: all of them, one paragraph, a summary, or the passages on a point."""

from collections.abc import Iterator
from itertools import groupby

from catchwords.commands.fields import case_fields, quotation_fields, sentence_fields
from catchwords.commands.line import PARAGRAPH, unquoted
from catchwords.commands.reply import CaseHeader, Heading, Note, Quotations, Reply, Section
from catchwords.commands.sources import opened
from catchwords.commands.turn import Turn
from catchwords.commands.wording import shortened
from catchwords.core.analysis import Aspect, SummarySentence
from catchwords.core.engine import require_reasons
from catchwords.core.errors import CatchwordsError, Misuse
from catchwords.core.judgement import Judgement, Paragraph, Part, Quotation

_MOST_SIMPLIFIED = 200


def show(turn: Turn) -> Reply:
    wanted = PARAGRAPH.fullmatch(turn.argument)
    judgement = opened(turn, "" if wanted else turn.argument)
    shown = [_numbered(judgement, wanted[1])] if wanted else list(enumerate(judgement.paragraphs))
    paragraphs = [
        {"number": paragraph.number, "text": paragraph.text, "sentences": _sentences(paragraph), "part": paragraph.part}
        for _, paragraph in shown
    ]
    data = {"judgement": case_fields(judgement.case), "paragraphs": paragraphs}
    return Reply((CaseHeader(judgement.case), *_as_read(shown)), data, judgement)


def _as_read(shown: list[tuple[int, Paragraph]]) -> Iterator[Section]:
    for is_heading, run in groupby(shown, key=lambda item: item[1].is_heading):
        if is_heading:
            yield from (Heading(paragraph.text) for _, paragraph in run)
        else:
            yield Quotations(tuple(Quotation(paragraph.text, paragraph.number, at) for at, paragraph in run))


def _sentences(paragraph: Paragraph) -> list[str]:
    return [sentence for block in paragraph.blocks for sentence in block.sentences]


def _numbered(judgement: Judgement, number: str) -> tuple[int, Paragraph]:
    numbered = [(at, p) for at, p in enumerate(judgement.paragraphs) if p.number and p.part is Part.REASONS]
    if not numbered:
        raise CatchwordsError("The court did not number the paragraphs of this judgement.")
    if found := next((item for item in numbered if item[1].number == number), None):
        return found
    raise CatchwordsError(f"This judgement has no paragraph {number}; its last is {numbered[-1][1].number}.")


def summarize(turn: Turn) -> Reply:
    if "words" in turn.options and "sentences" in turn.options:
        raise Misuse("Give --words or --sentences, not both.")
    judgement = opened(turn, turn.argument)
    turn.say("Summarising")
    sentences = turn.engine.summary(judgement, **turn.options)
    body = [Quotations(sentences)] if "method" in turn.options else list(by_aspect(sentences))
    sections = body if sentences else [Note("The judgement has no sentence that could stand in such a summary.")]
    data = {"judgement": case_fields(judgement.case), "sentences": list(map(sentence_fields, sentences))}
    return Reply((CaseHeader(judgement.case), *sections), data, judgement)


def by_aspect(sentences: tuple[SummarySentence, ...]) -> Iterator[Section]:
    for aspect in Aspect:
        if under := tuple(sentence for sentence in sentences if sentence.aspect is aspect):
            yield from (Heading(aspect.capitalize()), Quotations(under))


def find(turn: Turn) -> Reply:
    if not turn.argument:
        raise Misuse("Say what to look for, as in “find occupiers' liability”.")
    return find_in(turn, opened(turn, ""), unquoted(turn.argument))


def find_in(turn: Turn, judgement: Judgement, point: str) -> Reply:
    from catchwords.core import passages

    require_reasons(judgement)
    turn.say("Searching")
    finding = passages.find(judgement, point, turn.engine.tree, turn.options.get("count", 5))
    said = {
        passages.Treatment.DISCUSSED: "The court's passages on “{}”:",
        passages.Treatment.IN_PASSING: "“{}” is only mentioned in passing:",
        passages.Treatment.ABSENT: "“{}” is absent from this judgement.",
    }[finding.treatment].format(shortened(finding.point))
    quoted = [Quotations(finding.passages)] if finding.passages else []
    data = {
        "judgement": case_fields(judgement.case),
        "passages": list(map(quotation_fields, finding.passages)),
        "treatment": finding.treatment,
    }
    return Reply((CaseHeader(judgement.case), Note(said), *quoted), data, judgement)


def simplify(turn: Turn) -> Reply:
    from catchwords.core.reading.sentences import split_sentences

    if not turn.argument:
        raise Misuse("Give a sentence to simplify, or a paragraph, as in “simplify para 12”.")
    if wanted := PARAGRAPH.fullmatch(turn.argument):
        judgement = opened(turn, "")
        require_reasons(judgement)
        sentences, owner = _sentences(_numbered(judgement, wanted[1])[1]), judgement.id
        heading = f"Paragraph {wanted[1]} in simple sentences (not a quotation)"
    else:
        sentences, owner = split_sentences(unquoted(turn.argument)), turn.request.conversation
        heading = "In simple sentences"
    if len(sentences) > _MOST_SIMPLIFIED:
        raise Misuse(f"“simplify” takes up to {_MOST_SIMPLIFIED} sentences at a time.")
    turn.say("Parsing")
    simple = turn.engine.simplify(sentences, owner)
    return Reply((Heading(heading), Note("\n".join(f"• {sentence}" for sentence in simple))), {"simple": simple})
