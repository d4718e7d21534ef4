"""A judgement's summary, under its aspects."""

from collections.abc import Iterator

from catchwords.commands.fields import case_fields, sentence_fields
from catchwords.commands.reply import CaseHeader, Heading, Note, Quotations, Reply, Section
from catchwords.commands.sources import opened
from catchwords.commands.turn import Turn
from catchwords.core.analysis import Aspect, SummarySentence
from catchwords.core.errors import Misuse


def summarize(turn: Turn) -> Reply:
    if "words" in turn.options and "sentences" in turn.options:
        raise Misuse("Give --words or --sentences, not both.")
    judgement = opened(turn, turn.argument)
    turn.say("Summarising")
    sentences = turn.engine.summary(judgement, **turn.options)
    body = [Quotations(sentences)] if "method" in turn.options else list(_by_aspect(sentences))
    sections = body if sentences else [Note("The judgement has no sentence that could stand in such a summary.")]
    data = {"judgement": case_fields(judgement.case), "sentences": list(map(sentence_fields, sentences))}
    return Reply((CaseHeader(judgement.case), *sections), data, judgement)


def _by_aspect(sentences: tuple[SummarySentence, ...]) -> Iterator[Section]:
    for aspect in Aspect:
        if under := tuple(sentence for sentence in sentences if sentence.aspect is aspect):
            yield from (Heading(aspect.capitalize()), Quotations(under))
