"""A judgement's tags, and where each came from."""

from catchwords.commands.fields import case_fields, tag_fields
from catchwords.commands.reply import CaseHeader, Diagram, Heading, Note, Quotations, Reply, Section, TagList
from catchwords.commands.sources import opened
from catchwords.commands.turn import Turn
from catchwords.core.engine import TAG_COUNT


def tags(turn: Turn) -> Reply:
    judgement = opened(turn, turn.argument)
    turn.say("Tagging")
    found = turn.engine.tags(judgement, turn.options.get("count", TAG_COUNT), turn.options.get("method"))
    sections: list[Section] = [CaseHeader(judgement.case)]
    sections.append(TagList(found) if found else Note("No legal term was found to make a tag from."))
    if others := turn.request.uploads[1:]:
        sections.append(Note(f"Also received, to open by name: {', '.join(upload.name for upload in others)}."))
    data = {"judgement": case_fields(judgement.case), "tags": list(map(tag_fields, found))}
    return Reply(tuple(sections), data, judgement)


def why(turn: Turn) -> Reply:
    from catchwords.core.syntax.drawing import draw

    tag = turn.tag(turn.argument.removeprefix("tag").strip(" #?"))
    judgement = turn.judgement(turn.state.tagged)
    turn.say("Parsing")
    (parse,) = turn.engine.parser.parse([tag.sentence.text], judgement.id)
    place = " › ".join(tag.concept) or "none; it is in the judgement's own words"
    broader = turn.engine.tree.generalise(tag.text)
    sections = (
        Heading(tag.text),
        Quotations((tag.sentence,)),
        Note(f"Aspect: {tag.aspect}\nConcept: {place}" + f"\nIn broader terms: {broader}" * (broader != tag.text)),
        Diagram(draw(parse)),
    )
    data = {"judgement": case_fields(judgement.case), "tag": tag_fields(tag), "sentence": tag.sentence.text}
    return Reply(sections, data, judgement)
