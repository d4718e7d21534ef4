"""Tells the sentence that makes an order from the sentences around it."""

import re
from enum import IntEnum
from functools import lru_cache

from catchwords.core.brief.patterns import LONGEST_READ, one_of, pattern

PLAIN_ORDER = 130  # characters; a longer sentence is likely to be reasoning too


class Force(IntEnum):
    """How much of the result a sentence gives."""

    NONE = 0
    COSTS = 1
    RELIEF = 2  # a finding of liability, a sum to pay, a direction
    DISPOSAL = 3  # who won the claim, appeal or application; the verdict; the sentence


I_OR_WE = re.compile(r"\b(?:I|[Ww]e)\b")
_ASIDE = one_of(
    r"""\w+ly, therefore, thus, hereby, also, now, then, so, too, both, all, each, further, hence, however,
    in the result, instead, nevertheless, in each case, for my part, \([1ai]\), for (?:these|those|the above) reasons,
    in (?:my|our) (?:view|judgment|opinion)"""
)
_ASIDES = rf"(?:(?:, ?| ){_ASIDE}){{0,3}},?"
_MODAL = one_of(
    r"""would, will, shall, must, do, should, (?:propose|intend|have|decided) to, have(?: decided to)?,
    (?:am|are|would be) (?:prepared|bound|minded|inclined) to,
    ha(?:ve|d) no \w+ but to, exercise (?:my|our|the) discretion (?:to|and),
    ha(?:ve|d)(?:\W+therefore\W)? no hesitation in"""
)
# The court as a verb's subject: "I would, therefore,"
_COURT = rf"\b(?:I|we|(?:the|this) (?:supreme )?court(?! of)|the tribunal){_ASIDES}(?: {_MODAL})?{_ASIDES}"
# The same, or as the subject of a second verb: "I accept the evidence and would"
_COURT_AND = (
    rf"{_COURT}(?:(?<!court)(?<!tribunal) (?:(?! had )[^;:]){{3,160}}?(?:,| and| but)(?: would| will)?{_ASIDES})??"
)
_IS = (
    rf"\b(?:is|are|(?<!may )(?<!can )(?<!not )(?<!only )(?<!could )be|stands?|was|were){_ASIDES}"
    r"(?: (?:to be|liable to be|ordered to be))?"
)
_PROCEEDING = (
    r"\b(?:appeals?|(?:counter-?)?claims?|actions?|applications?|summons(?:es)?|petitions?|suits?|motions?"
    r"|proceedings?|writs?|complaints?|references?|party notice|judicial review|(?:plaintiff|claimant)\S{0,2} case"
    r"|prayers?|(?-i:(?:[A-Z]{2,4}|[BS]) ?(?:No\.? )?\d\d+(?![,.]\d)))\b"
)
_RULING = (
    r"\b(?:order|judge?ment|decision|determination|conviction|sentence|decree|award|verdict|interlocutor|notice)s?\b"
)
_RELIEF = (
    r"\b(?:(?<!sick )leave|permission|injunctions?|declarations?|stay|extension|relief|bail|certiorari"
    r"|orders? (?:in terms|sought))\b"
)
_ORDER = r"(?<!usual )(?<!consequential )\b(?:order|declaration|injunction)s?\b"
_JUDGMENT = r"judge?ment\b(?! rate)"
_NOT_MINE = "(?<!my )(?<!our )"  # "in my judgment" is no order
_A_POINT = r"(?:argument|submission|contention|ground|suggestion|evidence|point|possibilit|objection|allegation)"
_PARTY = r"\b(?:plaintiff|claimant|applicant|defendant)s?\b"
_DECIDES_THE_PROCEEDING = (
    # "I would dismiss the appeal"
    rf"{_COURT_AND} (?:dismiss|allow|refus|grant|den[yi]|str[iu]c?ke? out|stay)\w*~(?<!to )(?<! on ){_PROCEEDING}",
    # "The claim is hopeless and I dismiss it"
    rf"{_PROCEEDING}~(?:{_COURT}|and) (?:dismiss|allow|refus)\w*(?: it\b| them\b| the same\b|\.$)",
    # "The action against the driver is dismissed"
    rf"{_PROCEEDING}[^;:]{{0,160}}?{_IS} (?:rejected and{_ASIDES} )?"
    r"(?:dismissed|allowed|refused|granted|denied|struck out|stayed)\b",
    rf"\b(?:appeal|application|petition)s?\b~{_IS} ?(?:rejected|upheld)\b",
    # "The claim in nuisance must fail"
    rf"{_PROCEEDING}(?: (?:against|for|in|by|of) [^;:,]{{1,60}}?)?(?: must| will| should| cannot)?{_ASIDES} "
    r"(?:fail|succeed)s?\b",
    # "Appeal allowed"
    rf"^\W*(?:[\w’'.]+ ){{0,2}}{_PROCEEDING} (?:partly )?(?:dismissed|allowed|refused|granted)\b",
)
_GIVES_JUDGMENT = (
    # "I enter final judgment"
    rf"{_COURT_AND} (?:enter|give|gave|grant|award)\w* (?:(?!reasons|my|this)\w+ ){{0,3}}{_JUDGMENT}",
    # "Judgment is entered"
    rf"{_NOT_MINE}\b{_JUDGMENT}~{_IS} (?:entered|given (?:for|to|in|against)|granted|awarded)\b",
    # "There will be judgment"
    rf"\bthere(?: will| shall| should| would| must| is to)?{_ASIDES} (?:be|is) (?:a |final |summary )?judge?ment\b",
    rf"{_PARTY} (?:\w+,? ){{1,2}}(?:to have|have|entitled to) {_JUDGMENT}",
    # "Judgment for the defendant"
    r"(?:^\W*|, |\) )(?:final )?judge?ment (?:is |be |will be )?(?:for|in favour of|against|to) (?:the|D|P)",
)
_REVIEWS_A_RULING = (
    # "We quash the conviction"
    rf"{_COURT_AND} (?:set aside|quash|affirm|revers|vacat|restor|uph[oe]ld|confirm|var[yi]|discharg)\w*~{_RULING}",
    rf"{_COURT} recall~interlocutor",
    # "The order below is set aside"
    rf"{_NOT_MINE}{_RULING}[^;:]{{0,200}}?{_IS} "
    r"(?:set aside|quashed|affirmed|reversed|vacated|restored|upheld|varied)\b",
    r"\b(?:must|should|will) (?:\w+ )?be (?:quashed|set aside|wound up)\b",
    # "The fine is reduced"
    rf"\b(?:sentences?|term|fines?)\b~{_IS} (?:reduced|increased|enhanced|substituted)\b",
)
_GRANTS_RELIEF = (
    # "I refuse leave"
    rf"{_COURT_AND} (?:grant(?:ed)?|refused?)~{_RELIEF}",
    # "An injunction is granted"
    rf"{_RELIEF}~{_IS} (?:granted|refused)\b",
)
_VERDICT = (
    # "I convict"
    rf"{_COURT_AND} (?:convict|acquit|sentence)(?:e?d)?\b(?! (?:on|of|was|is|imposed)\b)",
    # "I impose a fine"
    rf"{_COURT_AND} (?:impose|pass)(?:e?d)?\b~(?:sentence|fine|penalt|imprisonment)",
    # "I find the accused guilty"
    rf"{_COURT} f(?:ind|ound)~guilty\b(?! of (?:any )?(?:contributory|neglig))",
    # "You are sentenced"
    rf"\b(?:you|defendants?|accused|offender|D\d|he|she) (?:is|are|will be){_ASIDES} "
    r"(?:sentenced|convicted|acquitted)\b",
)
_DISPOSAL = pattern(
    *_DECIDES_THE_PROCEEDING,
    *_GIVES_JUDGMENT,
    *_REVIEWS_A_RULING,
    *_GRANTS_RELIEF,
    *_VERDICT,
    # "AFFIRMED"
    r"^\W*(?:affirmed|reversed|vacated)\b",
    # "I set aside the subpoena"
    rf"{_COURT} (?:dismiss(?:ed)?|set aside|quash(?:ed)?) (?!(?:\S+ ){{0,3}}{_A_POINT}|it\b|them\b|this\b|that\b)\w+",
    # "The plaintiff fails in his claim"
    rf"{_PARTY} (?:\w+ )?(?:succeeds?|fails?|has proved \w+ claim~)(?: in \w+ {_PROCEEDING}|\.$| and is entitled)",
    # "They are dismissed"
    rf"{_IS} dismissed with\b~costs\b|\b(?:it|they) (?:is|are|must|should|will){_ASIDES}(?: be)? dismissed\b",
    # "We strike him off the roll"
    rf"{_COURT} (?:strike|struck|order)~(?:off the roll|be suspended from|wound up)",
)

_DIRECTS = (
    # "I declare that"
    rf"{_COURT} (?:order|declare|direct(?! my|.*interpret| (?:the )?parties| (?:that )?a copy)|remit|remand|impose"
    r"|answer|approve(?= the (?:\w+ )?(?:settlement|scheme|compromise))|extend(?= (?:the )?time))(?:e?d|s)?\b(?!\.?$)",
    # "I make the following orders"
    rf"(?:{_COURT_AND}|appropriate to) (?:make|made|grant)s? (?:\w+ ){{0,3}}(?:{_ORDER}|awards? (?:in favour|to)\b)",
    # "There will be a declaration"
    rf"\bthere (?:will|shall|should|must){_ASIDES} be (?:\w+ ){{0,2}}(?<!no ){_ORDER}",
    # "The proper order is that"
    rf"(?<!this )(?<!consent ){_ORDER}(?: of the court)? (?:is|are|(?:will|should) be){_ASIDES}(?: that| as follows|:)",
    rf"(?:{_ORDER}|\bwrits?\b)~(?:will|should){_ASIDES} (?:be made|issue)\b|\borders? (?:I|we) (?:\w+ )?make\b",
    # "I decline to grant"
    rf"{_COURT} (?:refuse|decline)s? to (?:make|grant|strike|set aside)\b",
)
_FINDS_LIABLE = (
    # "I find the driver liable"
    rf"{_COURT} (?:f(?:ind|ound)|h[oe]ld|conclude)s?(?: (?:for|against) the {_PARTY}|~(?:liable|(?:was|were) negligent"
    r"|in favour of|failed to (?:prove|establish) (?:his|her|its|their|liability))\b)",
    # "I apportion the blame"
    rf"{_COURT} apportion~(?:liability|blame|responsibility)\b",
    # "The driver is 80% liable"
    rf"\b(?:is|are|be) (?:held )?(?:\d\d+% liable\b|liable to the {_PARTY}~[$£€])",
    # "It follows that the defendant is not liable."
    r"^(?:\w+,? ){0,12}defendants? (?:is|are|should|must) (?:not |\w+ly |therefore )*(?:be )?(?:held )?liable\W*$",
)
_FIXES_THE_DAMAGES = (
    # "The defendant do pay the sum"
    r"\b(?:do|shall|must|should|is to|are to|ordered to|liable to|\d\. The \w+)"
    r" (?:\w+ly (?:and \w+ly )?)?(?:pay|provide security)~(?:damages|sum|\d{3}\b)",
    # "The net award comes to $9,000"
    r"\b(?:total|net|overall|final) (?:(?:amount|sum|quantum) of )?(?:damages|awards?|quantum|compensation)\b"
    r"~(?:is|are|be|at|comes? to|amounts? to|of)\b[^;]{0,40}[$£€]",
    # "The sum due is $9,000"
    r"\b(?:(?:(?:damages|sum|amount) (?:payable|due)|net (?:sum|amount))\b~|the total (?:\w+ awarded )?)"
    r"(?:is|are|be|comes to)\b[^;]{0,20}[$£€]",
    # "I award nominal damages of £1"
    rf"{_COURT} award (?:\w+ ){{0,3}}(?:(?<!special )(?<!general )damages\b~[$£€]|\S*\d\S* ~(?:as|in) damages\b)",
    # "I assess the damages at $9,000"
    rf"{_COURT} (?:assess|award)\w*~(?:total|damages (?:\w+ ){{0,5}}(?:at|in the sum|of))\b[^;]{{0,90}}\d{{3}}",
    # "Damages are assessed at $9,000"
    r"\bdamages~(?:is|are|be) (?:\w+ )?(?:assessed|awarded)~[$£€]|\bno damages (?:\w+ )?(?:be|are) awarded\W*$",
    # "The claimant is awarded £900"
    rf"{_PARTY} (?:is|are|will be|shall be) (?:\w+ )?(?:awarded|entitled to)~(?:relief|\d{{3}})",
    r"\bentitled to recover~[$£€]|[$£€][\d,.]+ to be paid by the defendant",
)
_RELIEF_GIVEN = pattern(
    *_DIRECTS,
    *_FINDS_LIABLE,
    *_FIXES_THE_DAMAGES,
    # "We refer the question to the Court of Justice"
    rf"(?:{_COURT} (?:\w+ ){{0,2}}(?:refers?|invite~reference)|should (?:\w+ )?be referred)\b"
    r"[^;:]{0,250}(?:Court of Justice|CJEU|preliminary ruling)",
    r"\bcourt refers the following\b|^the questions? (?:to be )?referred (?:is|are)(?::| whether)",
    # "The defendant is given leave to defend"
    r"\b(?:be|is|are) (?:granted|given) (?:\w+ )?leave to (?:defend|appeal|amend)\b",
    # "The sentence is four years' imprisonment"
    r"\b(?:sentence|term)~(?:is|be)\b~(?:months?|years?)\W{0,2} imprisonment",
    r"\b(?:sentence|term|fine|penalty) of\b~(?:is|be|was) (?:\w+ )?(?:appropriate|sufficient|imposed)\b",
    rf"{_PROCEEDING}~{_IS} disposed of\b",
    # "The case is remitted"
    r"\b(?:case|matter|cause)~(?:is|be) (?:\w+ )?(?:remitted|remanded)\b",
    r"\bit is (?:hereby )?(?:ordered|declared)\b(?!\W*$)",
    r"\b(?:questions?|reference)~(?:is|are|(?<!to )be) (?:\w+ )?answered\b",
)
_COSTS = pattern(
    # "He shall bear the costs"
    r"\b(?:no order (?:as to|for|on)|order nisi~|(?:pay|bear|have|entitled to|award\w*|reserve|assess)~) ?costs\b",
    # "Costs are reserved"
    r"\bcosts\b~(?:order nisi|be (?:to|paid|borne|in the cause|reserved|taxed)|(?:is|are) (?:reserved|awarded|fixed))",
    r"\bcosts\b~summarily assessed",
    r"\bcosts? (?:nisi |of (?:the|this) \w+ )?to (?:the|D|P)",
)
# Most sentences have none of these, and are spared the long patterns.
_DISPOSAL_HINT = re.compile(
    r"dismiss|allow|refus|grant|den[yi]|str[iu]c?ke? out|stay|reject|fails?\b|succeed|judge?ment|set aside|quash"
    "|affirm|proved|revers|vacat|restor|uph[oe]ld|confirm|var[yi]|discharg|recall|reduced|increased|enhanced|substituted"
    "|convict|acquit|sentence|guilty|off the roll|impose|suspended|wound up"
)
_RELIEF_HINT = re.compile(
    "order|apportion|declar|direct|remit|remand|impos|answer|award|liable|favour|nds? (?:for|against)|pay|total"
    "|damages|refus|declin|entitled|imprison|recover|paid by|quantum|net |leave to|court of justice|cjeu|preliminary"
    "|failed to|should issue|security|refer(?:s the|red)|disposed|injunction|approve|extend|negligent|penalty|fine of"
)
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
_COURT_DID = pattern(rf"{_COURT} (?:\w+ed|gave|made|found|held|upheld|struck)\b")


@lru_cache(maxsize=1024)
def _operative_words(sentence: str) -> re.Match[str] | None:
    """The words that would make an order, in the main clause if possible, or else in the judge's own mouth."""
    text = sentence[:LONGEST_READ]
    lowered = text.lower()
    kinds = ((_DISPOSAL_HINT, _DISPOSAL), (_RELIEF_HINT, _RELIEF_GIVEN))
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
    found = _operative_words(sentence) or (_COSTS.search(text) if "cost" in text.lower() else None)
    if not found or _HYPOTHETICAL.search(text[: found.end()]) or text.endswith("?"):
        return Force.NONE
    # What counsel said in an earlier clause does not colour the judge's own "and I dismiss the appeal".
    earlier = _EARLIER_CLAUSES.match(text[: found.start()]) if _speaker(found) else None
    if _ATTRIBUTED.search(text[earlier.end() if earlier and earlier.end() == found.start() else 0 : found.end()]):
        return Force.NONE
    one_item = _ALLOWS_AN_ITEM.search(text) or (_ONE_ITEM.search(text) and not _WHOLE_CASE.search(text))
    if found.re is _DISPOSAL and not one_item and not _is_about_costs(text, found):
        return Force.DISPOSAL
    ancillary = _ANCILLARY.search(text)
    if ancillary and not _SUBSTANCE.search(text[: ancillary.start()]):
        return Force.COSTS if _COSTS.search(text) else Force.NONE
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
