"""Enhanced dependencies: a relation named together with the preposition or conjunction that makes it."""

from catchwords.core.syntax.parse import Parse

_MARKED_BY = {"nmod": ("case",), "obl": ("case",), "conj": ("cc",), "advcl": ("mark", "case")}


def markers(parse: Parse, index: int) -> list[int]:
    """The words that join this one to its head: "of", "and", "because of"."""
    relation = parse.words[index].relation
    kinds = () if relation == "nmod:poss" else _MARKED_BY.get(relation.split(":")[0], ())
    found = [word for word in parse.dependents(index) if parse.words[word].relation in kinds and word < index]
    fixed = [part for word in found for part in parse.dependents(word) if parse.words[part].relation == "fixed"]
    return sorted(found + fixed) or _later_conjunction(parse, index)


def enhanced_relation(parse: Parse, index: int) -> str:
    relation = parse.words[index].relation
    joined = "_".join(parse.words[word].text.lower() for word in markers(parse, index))
    return f"{relation.split(':')[0]}:{joined}" if joined else relation


def _later_conjunction(parse: Parse, index: int) -> list[int]:
    """In "pain, suffering and loss", the one "and" joins "suffering" too."""
    head = parse.words[index].head
    if head is None or parse.words[index].relation != "conj":
        return []
    later = [word for word in parse.dependents(head) if word > index and parse.words[word].relation == "conj"]
    return markers(parse, later[0]) if later else []


def enhanced_head(parse: Parse, index: int) -> int | None:
    """A subject also belongs to the predicates joined to its own: "condition" to "unstable" in "bad and unstable"."""
    head = parse.words[index].head
    if head is None or not parse.words[index].relation.startswith("nsubj"):
        return head
    sharing = [
        word
        for word in parse.dependents(head)
        if parse.words[word].relation == "conj"
        and not any(parse.words[own].relation.startswith("nsubj") for own in parse.dependents(word))
    ]
    return sharing[-1] if sharing else head
