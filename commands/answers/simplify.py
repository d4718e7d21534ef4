"""A sentence or a paragraph, as simple sentences."""

from catchwords.commands.answers.show import numbered_paragraph, sentences_of
from catchwords.commands.line import PARAGRAPH, unquoted
from catchwords.commands.reply import Heading, Note, Reply
from catchwords.commands.sources import opened
from catchwords.commands.turn import Turn
from catchwords.core.engine import require_reasons
from catchwords.core.errors import Misuse

_MOST_SIMPLIFIED = 200


def simplify(turn: Turn) -> Reply:
    from catchwords.core.reading.sentences import split_sentences

    if not turn.argument:
        raise Misuse("Give a sentence to simplify, or a paragraph, as in “simplify para 12”.")
    if wanted := PARAGRAPH.fullmatch(turn.argument):
        judgement = opened(turn, "")
        require_reasons(judgement)
        sentences, owner = sentences_of(numbered_paragraph(judgement, wanted[1])[1]), judgement.id
        heading = f"Paragraph {wanted[1]} in simple sentences (not a quotation)"
    else:
        sentences, owner = split_sentences(unquoted(turn.argument)), turn.request.conversation
        heading = "In simple sentences"
    if len(sentences) > _MOST_SIMPLIFIED:
        raise Misuse(f"“simplify” takes up to {_MOST_SIMPLIFIED} sentences at a time.")
    turn.say("Parsing")
    simple = turn.engine.simplify(sentences, owner)
    return Reply((Heading(heading), Note("\n".join(f"• {sentence}" for sentence in simple))), {"simple": simple})
