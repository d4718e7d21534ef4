"""Tells whether what a sentence says of a list of nouns, adjectives or prepositional phrases, it says of each."""

from catchwords.core.concepts import concept_tree
from catchwords.core.concepts.spelling import fold
from catchwords.core.syntax.clauses import Clause, Path, child
from catchwords.core.syntax.lists import Coordination
from catchwords.core.syntax.parse import Word
from catchwords.core.syntax.scope import COLLECTIVE, NEGATIVE, has, is_title, word_set

SINGULAR = {"were": "was", "are": "is", "have": "has"}

_DETERMINERS = {"DT", "PRP$"}
# Not a predicate, since "the issues are liability and quantum" lists them all.
_ROLES = {"nsubj", "nsubj:pass", "obj", "obl", "obl:agent", "nmod", "advcl", "acl"}
_SET_PAIRS = """terms+conditions fact+degree null+void true+correct fit+proper loss+damage each+every any+all ways+means
    metes+bounds law+order black+white husband+wife bed+breakfast bread+butter fish+chips research+development
    health+safety profit+loss supply+demand trial+error part+parcel checks+balances pros+cons goods+services"""
_SIDES = word_set("left right upper lower superior inferior anterior posterior medial lateral proximal distal")
_DOUBLETS = {tuple(map(fold, pair.split("+"))) for pair in _SET_PAIRS.split()}


def stand_alone(clause: Clause, path: Path, found: Coordination) -> bool:
    context = clause.before(found.first) + clause.after(found.last)
    is_counted = any(_is_quantity(clause, word) for word in context)
    if has(clause.words(clause.tree), NEGATIVE) or has(context, COLLECTIVE) or is_counted:
        return False
    if found.opposites:
        return True
    if names_sides(clause, found):
        return child(path[0], "NP") not in path  # the verb would disagree
    if _is_set_phrase(clause, found):
        return False
    if found.kind == "adjective":
        return path[-2].label == "VP" and not found.opening and not _trails(found) and clause.ends_with(found.last)
    if found.kind == "preposition":
        alike = len({clause.first(item[-1]) for item in found.items}) == 1
        listing = has(clause.before(found.first)[-1:], word_set("be"))
        return alike and not listing and clause.ends_with(found.last) and (not found.opening or path[-1].label == "VP")
    return _nouns_stand_alone(clause, path, found)


def names_sides(clause: Clause, found: Coordination) -> bool:
    """A red and white van is one van, but no knee is both left and right."""
    sides = [clause.words(*item) for item in found.items]
    is_before_noun = any(word.upos in {"NOUN", "ADJ"} for word in clause.after(found.last)[:1])
    return is_before_noun and all(len(side) == 1 and has(side, _SIDES) for side in sides)


def _is_quantity(clause: Clause, word: Word) -> bool:
    """The sum in "$500 for food and travel" is not for each. The day in "3 May" counts nothing."""
    counts = word.relation == "nummod" and word.head is not None and clause.parse.words[word.head].upos != "PROPN"
    return word.text in {"$", "£", "€"} or word.text.endswith("%") or counts


def _is_set_phrase(clause: Clause, found: Coordination) -> bool:
    """A name, a doublet such as "terms and conditions", or a term of art such as "pain and suffering"."""
    left, link, right = clause.parse.words[found.link.start - 1 : found.link.start + 2]
    is_name = left.text[0].isupper() and right.text[0].isupper() and not _are_people(clause, found)
    if is_name or (fold(left.text), fold(right.text)) in _DOUBLETS:
        return True
    return any(term.start < link.start < term.end for term in concept_tree().find(clause.parse.text))


def _are_people(clause: Clause, found: Coordination) -> bool:
    return all(len(words := clause.words(*item)) > 1 and is_title(words[0]) for item in found.items)


def _nouns_stand_alone(clause: Clause, path: Path, found: Coordination) -> bool:
    head = clause.head(found.first)
    if head is None or head.relation not in _ROLES or found.closing or _may_join_inner_noun(clause, found):
        return False
    if head.relation.startswith("nsubj"):
        return _are_separate_subjects(clause, path, found)
    phrase = path[-1] if path[-1].label == "NP" else path[-2]
    shared = [node for node in phrase.children if node.end <= found.first.start]
    endings = [clause.words(*item)[-1] for item in found.items[:-1]]
    return (
        all(node.label in _DETERMINERS for node in shared)
        and not any(word.xpos == "PRP" for word in endings)  # "a gift to him and his sister" is one gift
        and not any(word.upos in {"NUM", "PROPN", "ADJ", "VERB"} for word in endings)
        and not has(clause.words(found.last), word_set("other its their"))
        and _is_parallel(clause, found)
        and not _may_share_ending(clause, found)
    )


def _may_join_inner_noun(clause: Clause, found: Coordination) -> bool:
    """As in "a claim against the owner and the builder", which is not a claim and a builder."""
    previous, last = clause.words(*found.items[-2]), clause.words(found.last)
    parallel = last[0].xpos in _DETERMINERS and child(found.last, "PP") is not None
    return any(word.upos == "ADP" for word in previous) and not parallel


def _are_separate_subjects(clause: Clause, path: Path, found: Coordination) -> bool:
    following = clause.after(found.last)
    return (
        len(path) == 2
        and any(word.xpos in {"VBD", "MD"} or word.text in SINGULAR for word in following[:1])
        and (all(clause.words(*item)[0].xpos in _DETERMINERS for item in found.items) or _are_people(clause, found))
        and not _trails(found)
        and not has(following, word_set("their they them themselves both"))
        and not any(word.upos in {"NOUN", "PROPN"} and word.relation == "root" for word in following)
    )


def _is_parallel(clause: Clause, found: Coordination) -> bool:
    """Whether the words around the list belong to all of it: not so in "broken ribs and bruising on his chest"."""
    items = [clause.words(*item) for item in found.items]
    determined = [item[0].xpos in _DETERMINERS for item in items]
    if any(word.xpos in {"POS", "PRP$"} for word in items[0]) and not all(determined[1:]):
        return False
    return clause.ends_with(found.last) or all(determined) or all(len(item) == 1 for item in items)


def _trails(found: Coordination) -> bool:
    return bool(found.closing) or any(node.label in {"PP", "S", "SBAR", "VP"} for node in found.last.children)


def _may_share_ending(clause: Clause, found: Coordination) -> bool:
    """In "neck and back pain" or "pain and swelling in the knee", the ending may go with both."""
    previous, last = clause.words(*found.items[-2]), clause.words(found.last)
    if _trails(found):
        return child(found.items[-2][-1], "PP") is None
    compound = len(last) > 1 and last[0].xpos not in _DETERMINERS and last[0].text not in {"left", "right"}
    return compound and len([word for word in previous if word.upos != "DET"]) == 1
