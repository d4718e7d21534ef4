"""The injured people that a judgement describes: its own plaintiffs, and those of the cases that it compares."""

import re
from collections.abc import Iterator, Sequence

from catchwords.core.brief.awards import awards
from catchwords.core.brief.contribution import contributions
from catchwords.core.brief.damages.lines import Line, lines
from catchwords.core.brief.damages.money import home_currency
from catchwords.core.brief.damages.plaintiffs import plaintiffs
from catchwords.core.brief.patterns import pattern
from catchwords.core.brief.values import Award, Head
from catchwords.core.comparables.accidents import accident_in
from catchwords.core.comparables.cited import Description, award_in, descriptions
from catchwords.core.comparables.injuries import injuries_in, principal
from catchwords.core.comparables.passages import Passage, passage
from catchwords.core.comparables.person import about_a_person, age_in, birth_in, job_in
from catchwords.core.comparables.sick_leave import accepted_sick_leave, month_of_accident, sick_leave_in
from catchwords.core.comparables.treatment import surgery_in
from catchwords.core.comparables.values import Profile
from catchwords.core.concepts import ConceptTree
from catchwords.core.judgement import Judgement, Kind
from catchwords.core.voices import Voice

_ABOUT_THE_INJURY = (None, Head.PSLA, Head.GENERAL)
_INJURY_CLAIM = re.compile(
    r"PSLA|pain,? (?:and )?suffering|personal injur|contributory neglig|sick leave|loss of amenit", re.I
)
_ANOTHER_OCCASION = pattern(
    r"\b(?:pre-? ?existing|previous\w*|prior to|history of|old (?:injury|fracture)|degenerat\w+)\b",
    r"\b(?:unrelated|not (?:\w+ )?(?:related|caused))\b",
    r"\b(?:(?:before|earlier|another|subsequent|second) (?:the )?accident|(?:both|these|those|that) cases?)\b",
)


def profiles(judgement: Judgement, tree: ConceptTree) -> tuple[Profile, ...]:
    """Nothing, for a judgement that is not about a claim for an injury."""
    if not _INJURY_CLAIM.search(judgement.reasons):
        return ()
    read = lines(judgement)
    described = descriptions(judgement)
    currency = home_currency(judgement)
    compared = [(other, award) for other in described if (award := award_in(other, currency))]
    theirs = {index for other in described for index in other.indices if read[index].section is Head.PSLA}
    theirs.update(index for other, _ in compared for index in other.indices)
    cited = (_cited_profile(other, award, tree) for other, award in compared)
    every = [*_own_profiles(judgement, theirs, tree), *cited]
    return tuple(profile for profile in every if profile.harms or (profile.accident and not profile.cited))


def _own_profiles(judgement: Judgement, theirs: set[int], tree: ConceptTree) -> Iterator[Profile]:
    read = lines(judgement)
    claimants = plaintiffs(judgement)
    own = {
        index: passage(line.quotation, tree if line.section in _ABOUT_THE_INJURY else None)
        for index, line in enumerate(read)
        if index not in theirs and line.kind is Kind.PROSE and line.voice is not Voice.OTHER_CASE
    }
    accident = accident_in(list(own.values()), at_length=True)
    hurt_in = month_of_accident(list(own.values()))
    assessed = {a.party: a for head in (Head.GENERAL, Head.PSLA) for a in awards(judgement) if a.head is head}
    shares = {share.party: share for share in contributions(judgement)}
    for party in assessed or [None]:
        about = [(read[index], told) for index, told in own.items() if party is None or claimants.at(index) == party]
        passages = [told for _, told in about]
        hurt = _of_this_accident(about)
        injuries = principal([injury for told in hurt for injury in injuries_in(told, tree)], at_length=True)
        sick_leave = accepted_sick_leave(passages, hurt_in)
        personal = about_a_person(passages, judgement.case.title)
        age = age_in(personal) or birth_in(personal, hurt_in)
        job, surgery = job_in(passages), surgery_in(hurt)
        yield Profile(
            None, party, age, job, accident, injuries, surgery, sick_leave, assessed.get(party), shares.get(party)
        )


def _of_this_accident(about: Sequence[tuple[Line, Passage]]) -> list[Passage]:
    """What the judge says in assessing PSLA comes first and counts twice, since it is what the award is for."""
    told = [(line, told) for line, told in about if not _ANOTHER_OCCASION.search(told.text)]
    assessing = [told for line, told in told if line.section is Head.PSLA and line.voice is Voice.COURT]
    return [*assessing, *(passage for _, passage in told)]


def _cited_profile(description: Description, award: Award, tree: ConceptTree) -> Profile:
    told = [passage(line.quotation, tree) for line in description.lines]
    injuries = principal([injury for sentence in told for injury in injuries_in(sentence, tree)])
    age, job, accident = age_in(told), job_in(told), accident_in(told)
    return Profile(
        description.case, None, age, job, accident, injuries, surgery_in(told), sick_leave_in(told), award, None
    )
