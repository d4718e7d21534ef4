"""Tells the sentence that makes an order from the sentences around it."""

import re
from enum import IntEnum
from functools import lru_cache

from catchwords.core.brief.order_forms import COSTS, COURT, DISPOSAL, DISPOSAL_HINT, RELIEF_GIVEN, RELIEF_HINT
from catchwords.core.brief.patterns import LONGEST_READ, pattern

PLAIN_ORDER = 130  # characters; a longer sentence is likely to be reasoning too


class Force(IntEnum):
    """How much of the result a sentence gives."""

    NONE = 0
    COSTS = 1
    RELIEF = 2  # a finding of liability, a sum to pay, a direction
    DISPOSAL = 3  # who won the claim, appeal or application; the verdict; the sentence


I_OR_WE = re.compile(r"\b(?:I|[Ww]e)\b")
_HYPOTHETICAL = pattern(
    # "I would have allowed"
    r"\b(?:would|should|could|might) (?:\w+ )?have\b(?! (?:to (?!be)|the costs|his|her|its|their|judge?ment)\b)",
    # "Had it been in time"
    r"^\W*(?:\w+, )?(?:even )?(?:if|had|should|were|unless|assuming|where|when|whether|once)\b|\bhad (?:I|we)\b",
    r"\b(?:whether|even if|in the event|why)~(?:should|be|is)\b|\bin the event (?:I|we)\b",
    r"\b(?:I|we) (?:initially|originally|previously|(?:\w+ )?turn)\b",
)
_ATTRIBUTED = pattern(
    # "Counsel invites me"
    r"\b(?:submit|contend|argu|conced|maintain|suggest|urg|invit|ask|seek|sought|pray|appl(?:ies|ied))"
    r"(?:s|e?d|ted|es|ing)? (?:that|for|to|me|us|the court|this court|an order)\b",
    r"\b(?:bear in mind|starting point|it is (?:well )?(?:settled|trite)|agrees? to|I note that)\b",
    # "I am not persuaded that the claim should be dismissed"
    r"\b(?:I|we) (?:\w+,? ){1,3}not (?:convinced|satisfied|persuaded|think|sure)\b(?:(?!, (?:and|so) | and I ).)*$",
    # "The section provides that"
    r"\b(?:(?<!I )(?<!general )rule|principle|section|provides?)\b~that\b(?! costs)",
)
_CONCLUDES = pattern(
    r"\b(?:for (?:all )?(?:these|those|the|this) (?:\w+ )?reasons?|accordingly|therefore|consequently|thus|hence"
    r"|in (?:all )?the (?:result|premises|circumstances(?! of))|in (?:conclusion|sum(?:mary)?)|it follow(?:s|ed)"
    r"|as such|the (?:foregoing|result is))\b"
)
# The words just before "I dismiss", or in the same clause as "is dismissed", that make it a thing spoken of.
_HANGS_ON = pattern(r"\b(?:as|since|because|before|after|until|when|where|if|why|which|(?:given|fact) that) $")
_SUPPOSES = pattern(
    r"\b(?:if|when|where|whether|unless|until|once|each time|although|(?:failing|on) which|may|might|can|could"
    r"|(?<!I )(?<!we )(?<!there )would(?! be appropr)|for (?:an|the) order|(?:for|likely)\b.*\bto be(?= \w+$))\b"
)
_ON_CONDITION = pattern(r"[^,;]{0,30}\b(?:only (?:if|where|when)|if(?! not| any)|unless(?! agreed| otherwise)|where)\b")
_IN_GENERAL = pattern(r"(?:an?|any|such|it (?:is|was|would)|the court (?!order|declare))\b")
_THAT = re.compile(r"\bthat (?:the|this|an?|his|her|its|their|it|there|[A-Z]\w*)\b")
_ADOPTS = pattern(
    r"\b(?:follow|result|consequence|conclu|(?:is|be) (?:\w+ )?that|means?\b|orders? (?:is|are|that)|(?:my|our) )",
    r"\b(?:I|we)\b(?!~(?:submission|argument|contention) that)",
)
_EARLIER_CLAUSES = re.compile(r".*(?:[,;:]| and| but) ", re.DOTALL)
# An order about one head of damage is no result, unless it also speaks of the whole case.
_ONE_ITEM = pattern(
    r"\b(?:this|that|such|these) (?:\w+ )?(?:heads?|items?|sums|part of)\b",
    # "the claim for tonic food"
    r"\b(?:claims?|awards?|sum|damages|\d{3}) (?:for|of|as|on|under) (?:\w+ ){0,3}"
    r"(?:interest|PSLA|pain|loss of|tonic|travel\w*|medical|expenses|special damages)\b",
    # "I allow these claims in full."
    r"\ballow\w* (?:the|this|that|such|these) (?:\w+ ){0,2}claims?(?: in full| accordingly)?\W*$",
    # "I allow $200"
    r"\ballow(?:ed)?\b.*(?:[$£]|\bin full\b)|[$£].*\ballow(?:ed)?\b",
    r"\b(?:special damages|expenses|loss of earnings?|sick leave|employees. compensation (?:of|received))\b",
)
_ALLOWS_AN_ITEM = pattern(
    r"^th(?:is|at) claim (?:\w+ )?fails\b",
    r"\ballow~claims? (?:to receive|(?:of|for) interest)\b",
    # "I allow both claims"
    r"\ballow (?:an?|both|\d+) (?!appeal)~(?:claim|complaint)",
)
_WHOLE_CASE = pattern(
    r"\b(?:in summary|in conclusion|total (?:amount|sum) awarded|the total (?:is|comes))\b",
    r"\b(?:(?<!my )judge?ment(?! rate)|total (?:damages|award)(?! under| for| granted for| of special)|appeal|action"
    r"|application)\b",
    r"\b(?:do|to|shall) pay\b",
)
_ANCILLARY = pattern(
    r"\b(?:costs|(?<!cluding )(?<!clusive of )(?<!plus )interests?|taxed|taxation|absolute|certificate for counsel"
    r"|nisi|disbursements|liberty to (?:apply|file))\b"
)
# A direction for the parties' next step, or a pointer to an order that stands elsewhere.
_HOUSEKEEPING = pattern(
    r"\b(?:interpreter|translat\w+|(?:written|further|skeleton) (?:submissions?|arguments?)|draft (?:order|minutes)"
    r"|short minutes|minutes? of (?:\w+ )?orders?|for (?:further )?directions|name of the \w+ respondent)",
    r"\bparties (?:\w+ ){0,2}(?:confer|bring in|file|discuss|write|lodge|to agree)\b|\bhear~(?:parties|counsel)\b",
    r"\borders? (?:as )?(?:stated|set out|mentioned) (?:in|at) (?:para\w* )?\S+ above\W*$",
)
_EARLIER_JUDGEMENT = re.compile(r"\b[Ii]n the Judge?ment\b(?! of)")  # as a ruling on costs calls the trial's
_SUBSTANCE = pattern(
    r"\b(?:damages|(?:provide|give) (?:\w+ )?security|judge?ment (?:for|in|against)|liable(?! to pay $| for $))\b",
    r"[$£€](?![\d,. ]+(?:in |as |for |inclusive of )?$)",
)
_WAS = pattern(r"\b(?:was|were|had been|has been)\b")
_COURT_DID = pattern(rf"{COURT} (?:\w+ed|gave|made|found|held|upheld|struck)\b")


@lru_cache(maxsize=1024)
def _operative_words(sentence: str) -> re.Match[str] | None:
    """The words that would make an order, in the main clause if possible, or else in the judge's own mouth."""
    text = sentence[:LONGEST_READ]
    lowered = text.lower()
    kinds = ((DISPOSAL_HINT, DISPOSAL), (RELIEF_HINT, RELIEF_GIVEN))
    aside = None
    for found in (found for hint, words in kinds if hint.search(lowered) for found in words.finditer(text)):
        if _is_main_clause(found):
            return found
        aside = aside or (found if _speaker(found) else None)
    return aside


def _is_main_clause(found: re.Match[str]) -> bool:
    text = found.string[: found.end()]
    if speaker := _speaker(found):
        return not _HANGS_ON.search(text[: speaker.start()][-20:])
    clause = _EARLIER_CLAUSES.sub("", text, count=1)
    is_reported = _THAT.search(clause) and not _ADOPTS.search(text[: text.rfind("that ") + 4])
    return not (is_reported or _SUPPOSES.search(clause) or _ON_CONDITION.match(found.string, found.end()))


def _speaker(found: re.Match[str]) -> re.Match[str] | None:
    """The "I" or "we" that is the subject of the order."""
    return [*I_OR_WE.finditer(found.string, *found.span())][-1] if I_OR_WE.match(found[0]) else None


def force(sentence: str) -> Force:
    """What the sentence orders, supposing that this court is the speaker."""
    text = sentence[:LONGEST_READ]
    found = _operative_words(sentence) or (COSTS.search(text) if "cost" in text.lower() else None)
    if not found or _HYPOTHETICAL.search(text[: found.end()]) or text.endswith("?"):
        return Force.NONE
    # What counsel said in an earlier clause does not colour the judge's own "and I dismiss the appeal".
    earlier = _EARLIER_CLAUSES.match(text[: found.start()]) if _speaker(found) else None
    if _ATTRIBUTED.search(text[earlier.end() if earlier and earlier.end() == found.start() else 0 : found.end()]):
        return Force.NONE
    one_item = _ALLOWS_AN_ITEM.search(text) or (_ONE_ITEM.search(text) and not _WHOLE_CASE.search(text))
    if found.re is DISPOSAL and not one_item and not _is_about_costs(text, found):
        return Force.DISPOSAL
    ancillary = _ANCILLARY.search(text)
    if ancillary and not _SUBSTANCE.search(text[: ancillary.start()]):
        return Force.COSTS if COSTS.search(text) else Force.NONE
    return Force.NONE if one_item or _EARLIER_JUDGEMENT.search(text) or is_housekeeping(text) else Force.RELIEF


def _is_about_costs(text: str, disposal: re.Match[str]) -> bool:
    """In "the costs of the action be allowed", it is not the action that is allowed."""
    subject = re.search(r"\b(?:costs|interest) (?:(?:of|on|for) (?:\w+ ){0,3})?$", text[: disposal.start()], re.I)
    varied = re.match(r"s? (?:on|as to) (?:the )?costs", text[disposal.end() :])
    return bool(subject or ((varied or _ANCILLARY.search(disposal[0])) and "dismiss" not in disposal[0]))


def is_plain(sentence: str) -> bool:
    """The order is the point of the sentence: not deep in reasoning, nor an aside like "as I have allowed it"."""
    found = _operative_words(sentence)
    if not found or _speaker(found):
        return not found or _is_main_clause(found)
    opening = sentence[: found.end()]
    at_once = (found.start() < PLAIN_ORDER // 4 or found.end() < PLAIN_ORDER) and not _THAT.search(opening)
    is_bare = (at_once or len(sentence) < PLAIN_ORDER) and not _IN_GENERAL.match(sentence)
    return is_bare or is_concluding(sentence) or is_concluding(opening[-80:])


def is_housekeeping(sentence: str) -> bool:
    return bool(_HOUSEKEEPING.search(sentence)) and not _SUBSTANCE.search(sentence)


def is_concluding(sentence: str) -> bool:
    return bool(_CONCLUDES.search(sentence[:80]))


def is_ancillary(sentence: str) -> bool:
    """Costs, interest and the like, with nothing of the result itself."""
    return bool(_ANCILLARY.search(sentence)) and force(sentence) < Force.RELIEF


def is_narrated(sentence: str) -> bool:
    """In the past tense, and so more likely a step in the proceedings than today's order."""
    found = _operative_words(sentence)
    past = found and (_WAS.search(found[0][-60:]) or _COURT_DID.match(found[0]))
    is_anothers = found and found[0].lower().startswith(("the court", "the tribunal"))
    return bool(found and past and (is_anothers or not _CONCLUDES.search(sentence, 0, min(found.end(), 100))))
