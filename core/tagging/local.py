"""A heading as the law reports of the judgement's own country print it."""

from catchwords.core.courts import AUSTRALIAN_COURTS
from catchwords.core.judgement import Judgement
from catchwords.core.tagging.candidates import Candidate

_IN_AUSTRALIA = {
    "Civil procedure": "Practice and procedure",
    "Companies": "Corporations",
    "Immigration": "Migration",
    "Industrial relations": "Industrial law",
    "Taxation": "Taxation",
}


def local_heading(judgement: Judgement, heading: Candidate) -> str:
    wording = heading.heading or ""
    return (
        _IN_AUSTRALIA.get(heading.concept.name, wording) if heading.concept and _is_australian(judgement) else wording
    )


def _is_australian(judgement: Judgement) -> bool:
    if citation := judgement.case.citation:
        return not AUSTRALIAN_COURTS.keys().isdisjoint(citation.split())
    return "(Cth)" in judgement.reasons
