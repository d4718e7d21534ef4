"""Whether a tag only says again what an earlier one has said."""

from catchwords.core.comparables.body import neighbours, site_named
from catchwords.core.concepts import Mention
from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.features import overlap
from catchwords.core.tagging.injury.accidents import things
from catchwords.core.tagging.injury.harms import gist, is_medical
from catchwords.core.tagging.injury.tellings import Kind, has_site, kind_of
from catchwords.core.tagging.text import Text
from catchwords.core.vectors import embed

_NEAR = 0.78
# As stems, the words for one kind of harm.
_BROKEN, _SOFT = {"fractur", "broke", "broken"}, "tissu"
_SPRAINED, _BRUISED = {"sprain", "strain", "twist", "whiplash"}, {"contus", "bruis"}
_HARMS = (_BROKEN, _SPRAINED, _BRUISED, {"lacer", "cut", "wound"})


def repeats(text: Text, candidate: Candidate, earlier: Candidate) -> bool:
    own, other = set(candidate.stems), set(earlier.stems)
    same_concept = candidate.concept is not None and candidate.concept is earlier.concept
    if candidate.heading:
        # A report may go from "Contract" to "Breach of contract", but not from "Injunction" to "Interim injunction".
        fields = [each for each in (candidate, earlier) if each.concept and len(each.concept.path) == 1]
        return same_concept or overlap(own, other) >= 0.8 or ((own < other or other < own) and not fields)
    if earlier.heading:
        adds_little = same_concept and len(own) <= min(2 * len(other), len(other) + 2)
        if adds_little and kind_of(candidate) is Kind.MISHAP:  # "tripped over kerb" under "Trip and fall"
            return things(text, candidate) <= other
        return own <= other or overlap(own, other) >= 0.8 or adds_little
    telling = gist(candidate) if is_medical(candidate) else own
    if telling <= other or overlap(own, other) >= 0.55 or len(telling & other) >= 3:
        return True
    if telling & other and _means_much_the_same(text, candidate, earlier):
        return True
    return _is_named_by(text, candidate, earlier) or _is_the_same_injury(text, candidate, earlier)


def _means_much_the_same(text: Text, phrase: Candidate, earlier: Candidate) -> bool:
    """As "slippery floor" and "wet floor" do. Word vectors put an ankle as near to a knee, so the sites must agree."""
    own, other = embed(text.written(each.places[0]) for each in (phrase, earlier))
    return bool(own @ other > _NEAR) and _sites(text, phrase) <= _sites(text, earlier)


def _is_named_by(text: Text, phrase: Candidate, earlier: Candidate) -> bool:
    """As "head trauma" is by "head injury", and "hip fracture" by "fracture of femoral neck"."""
    said = {name for term in text.terms_in(earlier.places[0]) for name in term.concept.path}
    return any(concept.name in said for concept in text.concepts_named_by(phrase.places[0]))


def _is_the_same_injury(text: Text, phrase: Candidate, earlier: Candidate) -> bool:
    """One kind of harm at one site, or a mere "injury" or "pain" at a site that has its diagnosis."""
    if not (is_medical(phrase) and is_medical(earlier) and phrase.concept):
        return False
    own, other = _sites(text, phrase), _sites(text, earlier)
    vague = "Symptom" in phrase.concept.path or phrase.concept.name.lower().endswith("injury")
    shared = [harm for harm in _HARMS if harm.intersection(phrase.stems) and harm.intersection(earlier.stems)]
    soft = _SOFT in phrase.stems and not (_SPRAINED | _BRUISED).isdisjoint(earlier.stems)
    if (shared or soft) and not (own or _names_a_part(text, phrase)):  # "soft tissue sprain" after "neck sprain"
        return True
    if shared and not (other or _names_a_part(text, earlier)):
        return True
    if _BROKEN in shared:  # a bone lies between two sites: the distal radius is in the forearm and in the wrist
        other = other.union(*map(neighbours, other))
    return own <= other and (phrase.concept is earlier.concept or (bool(own) and (vague or soft or bool(shared))))


def _names_a_part(text: Text, phrase: Candidate) -> bool:
    """Some bones and tendons are at none of the sites, and soft tissue is everywhere."""
    return _SOFT not in phrase.stems and has_site(text, phrase.places[0])


def _sites(text: Text, phrase: Candidate) -> set[str]:
    place = phrase.places[0]
    sentence = text.judgement.sentences[place.sentence].text
    mentions = (Mention(term.concept, *text.offsets(term)) for term in text.terms_in(place))
    return {site for mention in mentions if (site := site_named(sentence, mention, text.tree))}
