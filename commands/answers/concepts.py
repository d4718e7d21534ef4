"""A term's place in the concept tree."""

from catchwords.commands.line import nearest, unquoted
from catchwords.commands.reply import Diagram, Heading, Note, Reply, Section
from catchwords.commands.turn import Turn
from catchwords.commands.wording import shortened
from catchwords.core.concepts import Concept, ConceptTree
from catchwords.core.errors import CatchwordsError


def concepts(turn: Turn) -> Reply:
    tree, term = turn.engine.tree, unquoted(turn.argument)
    if not term:
        fields = [root.name for root in tree.roots]
        return Reply((Heading("Fields of law"), Diagram("\n".join(fields))), {"broader": [], "narrower": fields})
    concept = _concept(tree, term)
    narrower = [child.name for child in tree.narrower(concept)]
    lines = [f"{'  ' * depth}{name}" for depth, name in enumerate(concept.path)]
    lines += [f"{'  ' * len(concept.path)}{name}" for name in narrower]
    sections: list[Section] = [Heading(concept.name), Diagram("\n".join(lines))]
    if concept.synonyms:
        sections.append(Note(f"Also called: {'; '.join(concept.synonyms)}"))
    data = {"concept": concept.name, "synonyms": concept.synonyms, "broader": concept.path[:-1], "narrower": narrower}
    return Reply(tuple(sections), data)


def _concept(tree: ConceptTree, term: str) -> Concept:
    if concept := tree.lookup(term):
        return concept
    close = nearest(term, (known.lower() for concept in tree for known in concept.terms))
    close = close or next((mention.concept.name for mention in tree.find(term)), None)
    advice = f"; did you mean “{close}”?" if close else "."
    raise CatchwordsError(f"“{shortened(term)}” is not in the concept tree{advice}")
