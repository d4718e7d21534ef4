"""Every name in these judgements is invented."""

import pytest
from injury_cases import judgement

from catchwords.core.brief.contribution import contributions
from catchwords.core.brief.values import Basis


@pytest.mark.parametrize(
    ("passage", "shares"),
    [
        ("I assess her contributory negligence at 20%.", [20]),
        ("I find the plaintiff one-third to blame.", [33.3]),
        ("Mr Finch submits that contributory negligence should be 50%. I find 25% appropriate.", [25]),
        ("I find the defendant 70% liable and the plaintiff 30% contributorily negligent.", [30]),
        ("I find no contributory negligence.", [0]),
        ("I do not find that she was guilty of contributory negligence.", [0]),
        ("The defendant contends that contributory negligence should be 50%.", []),
        ("In Lark v Plover [2001] HKCFI 9003 the plaintiff was held 40% contributorily negligent.", []),
        ("There is no need for me to decide contributory negligence.", []),
    ],
)
def test_the_share_that_this_court_found(passage, shares):
    case = judgement("#Contributory negligence", passage, "#Conclusion", "There will be judgment for the plaintiff.")
    assert [share.percent for share in contributions(case)] == shares


def test_a_share_in_a_claim_that_failed_is_in_the_alternative():
    case = judgement("Had she succeeded, I would have found 50% contributory negligence.", "The claim is dismissed.")
    assert [(share.percent, share.basis) for share in contributions(case)] == [(50, Basis.ALTERNATIVE)]
