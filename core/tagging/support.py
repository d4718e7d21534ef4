"""The sentence that stands behind a tag."""

from dataclasses import dataclass

from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.negation import is_denial, is_denied
from catchwords.core.tagging.text import Place, Term, Text
from catchwords.core.tagging.wording import usual_places
from catchwords.core.voices import Voice

_STANDING = {Voice.COURT: 0, Voice.COURT_BELOW: 1, Voice.PARTY: 2}
_MOST_WEIGHED = 12
_SHORTEST, _LONGEST = 40, 450  # characters; below that it is mostly a line of a list of sums


@dataclass(frozen=True)
class Support:
    candidate: Candidate
    place: Place
    score: float
    negative: bool = False  # the judgement mostly has "no" before it, so the tag must too


def support(text: Text, candidate: Candidate, score: float) -> Support | None:
    """None where only a quotation, a cited case or a dissent has the words, or the judgement only denies them."""
    sentences, spoken = text.judgement.sentences, text.voices
    usual = set() if candidate.heading else set(usual_places(text, candidate))

    def fitness(place: Place) -> tuple[int, ...]:
        narrower = isinstance(place, Term) and place.concept is not candidate.concept
        bare = isinstance(place, Term) and place.concept.generic  # "the appellant" bears out no heading
        size, unnumbered = len(sentences[place.sentence].text), sentences[place.sentence].paragraph is None
        standing = _STANDING[spoken[place.sentence]]
        return place not in usual, bare, unnumbered, size < _SHORTEST, narrower, standing, size > _LONGEST

    places = sorted(filter(text.is_of_this_case, candidate.places), key=fitness)[:_MOST_WEIGHED]
    asserted = [place for place in places if is_asserted(text, place)]
    after_no = [place for place in places if text.shape[place.start - 1] == "n"]
    if len(after_no) > len(asserted) and not candidate.heading:
        found = [place for place in after_no if spoken[place.sentence] is not Voice.PARTY]
        return Support(candidate, found[0], score, negative=True) if found else None
    return Support(candidate, asserted[0], score) if asserted else None


def is_asserted(text: Text, place: Place) -> bool:
    sentence = text.judgement.sentences[place.sentence].text
    return is_denial(text.written(place)) or not is_denied(sentence, *text.offsets(place))
