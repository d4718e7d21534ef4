"""Completes each of a list of verbs with the words that it shares with the others."""

from itertools import pairwise

from catchwords.core.syntax.clauses import FINITE, Clause, Path, branch, child, leaves
from catchwords.core.syntax.lists import Coordination, Item
from catchwords.core.syntax.parse import Constituent, Word
from catchwords.core.syntax.scope import NEGATIVE, has, is_one_of, word_set

INTRANSITIVE = word_set(
    """slip trip fall stumble stop turn brake swerve skid come go arrive stand sit kneel wait run walk rise wake panic
    faint collapse die recover return resign retire appeal agree disagree object apologise cry scream shout laugh bleed
    work become remain continue live proceed fail flee sue"""
)
_TRANSITIVE = word_set(
    """sign read write draft prepare file serve buy sell own occupy manage operate control maintain repair clean wash
    inspect examine treat assess review consider hear see accept adopt approve supply install deliver design build
    make import export lift carry push pull open punch kick hit arrest charge receive store pack cut use"""
)
_SAME_IN_PAST = {"cut", "hit", "hurt", "let", "put", "quit", "read", "set", "shut"}
_TWO_OBJECTS = word_set("give grant award pay prescribe offer tell show send fine refuse deny charge allow")


def whole_verbs(clause: Clause, path: Path, found: Coordination) -> list[Item] | None:
    """Each verb, fit to follow the shared subject; or None where it cannot be told what they share."""
    if _is_unfinished(clause, found) or _may_be_main_verb(clause, path, found):
        return None
    items = with_shared_object(clause, found)
    if items is None:
        return None
    if path[-2].label != "S" or child(path[-2], "NP") is None:
        return items if _follow_one_auxiliary(clause, found) else None
    if _has_own_setting(clause, path, found):
        return None
    later = [_tensed(clause, items[0], item) for item in items[1:]]
    return [items[0], *filter(None, later)] if all(later) else None


def with_shared_object(clause: Clause, found: Coordination) -> list[Item] | None:
    """Parsers read "loading and unloading goods" as "[loading] and [unloading goods]": give "goods" to both."""
    ending = found.closing or found.last.children[1:]
    if found.closing and found.closing[0].label == "PP" and clause.first(found.first).endswith("ing"):
        return None  # "procuring and paying for it"
    if not ending or not (found.opposites or ending[0].label.startswith(("N", "SBAR", "JJ", "DT"))):
        return list(found.items)
    items = []
    for item in found.items[:-1]:
        verb, *complement = clause.words(*item)
        if complement or (is_one_of(verb, INTRANSITIVE) and not found.closing):
            items.append(item)
        elif found.opposites or is_one_of(verb, _TRANSITIVE):
            items.append(item if found.closing else (branch(found.last.label, [*item, *ending]),))
        else:
            return None
    return [*items, found.items[-1]]


def lacks_auxiliary(clause: Clause, sentence: Constituent) -> bool:
    """Whether a clause leans on the one before it, as in "the appeal is allowed and the case remitted"."""
    verbs = child(sentence, "VP")
    if verbs is None or not any(word.relation == "aux:pass" for word in clause.before(sentence)):
        return False
    verb = _verb_of(clause, (verbs,))
    return verb.upos == "VERB" and verb.xpos in {"VBD", "VBN"} and not _is_active(clause, (verbs,))


def _verb_of(clause: Clause, item: Item) -> Word:
    words = clause.words(*item)
    return next((word for word in words if word.upos != "ADV"), words[0])


def _has_object(clause: Clause, item: Item) -> bool:
    return bool(child(item[-1], "NP") or child(item[-1], "SBAR")) and not is_one_of(
        _verb_of(clause, item), _TWO_OBJECTS
    )


def _is_active(clause: Clause, item: Item) -> bool:
    return _has_object(clause, item) or is_one_of(_verb_of(clause, item), INTRANSITIVE)


def _may_be_main_verb(clause: Clause, path: Path, found: Coordination) -> bool:
    """As "awarded" is in "held that he was liable and awarded costs". A change of tense rules that out."""
    outer = [parent for parent, node in pairwise(path) if node.label == "SBAR"]
    later = _verb_of(clause, found.items[-1])
    return any(later.xpos != "VBD" or _verb_of(clause, (parent,)).xpos not in {"VBZ", "VBP"} for parent in outer)


def _has_own_setting(clause: Clause, path: Path, found: Coordination) -> bool:
    """In "at the time he was 38 and is 43 at trial", the opening words are not for the second verb."""
    adverb = any(word.upos == "ADV" and word.text.endswith("ly") for word in clause.before(found.first)[-1:])
    if adverb and (clause.first(found.link) == "but" or clause.words(*found.items[-1])[0].upos == "ADV"):
        return True
    openers = {clause.first(node) for node in path[-2].children if node.label == "PP"} - {"in"}
    return any(node.label == "PP" and clause.first(node) in openers for node in found.last.walk())


def _is_unfinished(clause: Clause, found: Coordination) -> bool:
    """Whether a verb may wait for words that follow another, as in "is entitled to, and should, consider it"."""
    earlier = [item[-1] for item in found.items[:-1]]
    if any(node.label == "SBAR" for top in earlier for node in top.walk()):
        return True  # the next verb may belong to that clause
    if len(leaves(found.first)) == 1 and _verb_of(clause, found.items[0]).upos == "VERB":
        return not found.closing and not clause.ends_with(found.last)
    endings = [clause.words(top)[-1] for top in earlier]
    waiting = any(
        word.xpos in {"TO", "IN", "MD", "VB", "VBZ", "VBP"} and not is_one_of(word, INTRANSITIVE) for word in endings
    )
    return waiting or not clause.ends_with(found.last)


def _follow_one_auxiliary(clause: Clause, found: Coordination) -> bool:
    """As in "had stopped and looked", but not in "was hit and fell"."""
    forms = {_verb_of(clause, item).xpos for item in found.items}
    passive = forms == {"VBN"} and has(clause.before(found.first), word_set("be"))
    return (
        len(forms) == 1
        and not has(clause.words(found.first), NEGATIVE)
        and not (passive and any(_is_active(clause, item) for item in found.items[1:]))
    )


def _tensed(clause: Clause, first: Item, item: Item) -> Item | None:
    """A later verb, with the first one's "was" if it needs it: "was admitted and treated" is not "he treated"."""
    opening, verb = _verb_of(clause, first), _verb_of(clause, item)
    if verb.text == "left" and any(word.xpos in {"NN", "JJ"} for word in clause.words(*item)[1:2]):
        return None  # "sustained head and left shoulder injuries"
    if verb.xpos in FINITE and (verb.upos == "AUX" or verb.xpos == "VBZ"):
        return item
    if opening.upos != "AUX":
        past = all(word.xpos in {"VBD", "VBN"} or word.text in _SAME_IN_PAST for word in (opening, verb))
        past &= not has(clause.words(*item)[1:2], word_set("by"))
        return item if past or {opening.xpos, verb.xpos} <= {"VBP", "VB"} else None
    if verb.xpos == "VBD" and _is_active(clause, item):
        return item
    passive = opening.lemma == "be" and [word.xpos for word in clause.words(*first)[1:2]] == ["VBN"]
    if passive and (verb.xpos == "VBN" or verb.text in {"granted", "prescribed"}) and not _is_active(clause, item):
        return (first[-1].children[0], *item)
    return None
