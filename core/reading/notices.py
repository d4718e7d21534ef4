"""Pages that a site serves in place of a judgement, often with status 200."""

import re
from collections.abc import Sequence

from catchwords.core.reading.cues import ROLES
from catchwords.core.reading.refusals import NotAJudgement

_CHALLENGE = re.compile(
    r"(?i)just a moment|making sure you.re not a bot|attention required|access denied"
    r"|checking (?:your browser|if the site)|verify(?:ing)? (?:that )?you are (?:a )?human|are you a (?:robot|human)"
    r"|enable javascript and cookies|captcha|403 forbidden|too many requests"
    r"|request (?:was |has been )?(?:rejected|blocked|unsuccessful)|unusual traffic"
    r"|please enable js|you have been blocked|security check\W*$"
)
_CHALLENGE_SCRIPT = re.compile(r"_cf_chl_opt|captcha-delivery\.com|anubis_challenge|_Incapsula_Resource")
_NOT_FOUND = re.compile(
    r"(?i)(?:page|file|document|judge?ment|case|decision|record|404)\W{1,4}(?:was |is )?not found"
    r"|^\W*(?:not found|404)\W*$|error\W{1,3}404|404\W{1,3}error|no such (?:page|document|file|judge?ment)"
    r"|(?:page|document|judge?ment|url)\b[^.]{0,50}"
    r"(?:(?:could not|cannot|can.t) be found|does not exist|was not found on)"
)
_MAINTENANCE = re.compile(
    r"(?i)(?:under(?:going)?|down for|closed for) (?:\w+ )?maintenance|(?:scheduled|system|site) maintenance"
    r"|maintenance (?:notice|page|mode|in progress)|^\W*maintenance\W*$|(?:service|temporarily) unavailable"
    r"|internal server error|bad gateway|gateway time-?out"
)
_WITHHELD = re.compile(r"(?i)decision restricted|decision number not in use")
_ATTACHED = re.compile(r"(?i)see attachment|only available (?:to download )?(?:as|in) (?:a )?pdf")
_EMBEDDED = re.compile(r"(?i)<(?:object|embed|iframe)\b[^<>]{0,300}\.pdf")
_OF_A_COURT = re.compile(rf"(?i)\b(?:{'|'.join(ROLES)}|accused|appeal|held|ordered)s?\b| v\.? ")

REFUSED = "The site refused to let a program in; open the page in your browser, save it or its PDF, and send that file."
_NOTICES = (
    (_CHALLENGE, REFUSED),
    (_NOT_FOUND, "The site says that the page was not found; check the link or citation."),
    (_MAINTENANCE, "The site is down for maintenance or unavailable just now; try again later."),
    (_WITHHELD, "The court has not published this decision: it is restricted, or its number is not in use."),
)
_LONGEST_NOTICE = 2500  # characters


def refuse_notice(titles: Sequence[str], text: str, markup: str = "") -> None:
    """A judgement may well discuss maintenance or denied access, so only a short page is judged by its words."""
    is_short = len(text) < _LONGEST_NOTICE
    is_judicial = len(_OF_A_COURT.findall(text[:20_000])) > (0 if is_short else 5)
    headlines = [title for title in titles if not _OF_A_COURT.search(title) and (is_short or not is_judicial)]
    for evidence in (headlines, [text] if is_short and not is_judicial else []):
        for pattern, message in _NOTICES:
            if any(pattern.search(each) for each in evidence):
                raise NotAJudgement(message)
    if is_short and not is_judicial and _CHALLENGE_SCRIPT.search(markup):
        raise NotAJudgement(REFUSED)
    if is_short and markup and (_ATTACHED.search(text) or _EMBEDDED.search(markup)):
        raise NotAJudgement("The page only links to the judgement as a PDF; download the PDF and send that.")
