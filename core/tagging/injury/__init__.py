"""What a personal injury lawyer looks for first: the liability, the injuries, the treatment and the heads of damage.

No reporter's catchwords teach these, so they are found by rule, and then graded like any other tag.
"""

import re
from collections import Counter

from catchwords.core.aspects import INJURY_ASPECTS, aspect_set
from catchwords.core.tagging.text import Text

_INJURIES_LIST = re.compile(r"[DH]CPI\b")  # Hong Kong's
_LEAST_SHARE = 0.02  # of all the terms in a judgement


def is_about_an_injury(text: Text) -> bool:
    """A trial of liability alone has no heads of damage, and so not the aspects of an injury case."""
    if aspect_set(text.judgement) == INJURY_ASPECTS or _INJURIES_LIST.match(text.judgement.case.action_number or ""):
        return True
    fields = Counter(name for term in text.terms for name in term.concept.path[:2])
    shares = (fields[name] / (1 + len(text.terms)) for name in ("Accident", "Tort"))
    return min(shares) > _LEAST_SHARE and fields["Accident"] >= 5
