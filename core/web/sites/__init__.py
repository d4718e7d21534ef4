"""The court sites. A citation is tried at each that carries it, in this order."""

from catchwords.core.web.site import Site
from catchwords.core.web.sites.courtlistener import CourtListener
from catchwords.core.web.sites.elitigation import ELitigation
from catchwords.core.web.sites.federal_court import FederalCourt
from catchwords.core.web.sites.find_case_law import FindCaseLaw
from catchwords.core.web.sites.hk_judiciary import HongKongJudiciary
from catchwords.core.web.sites.hklii import Hklii
from catchwords.core.web.sites.nsw_caselaw import NswCaselaw
from catchwords.core.web.sites.nz_courts import CourtsOfNewZealand
from catchwords.core.web.sites.uk_supreme_court import UkSupremeCourt

SITES: tuple[Site, ...] = (
    Hklii(),
    HongKongJudiciary(),
    FindCaseLaw(),
    UkSupremeCourt(),
    FederalCourt(),
    NswCaselaw(),
    CourtsOfNewZealand(),
    ELitigation(),
    CourtListener(),
)
