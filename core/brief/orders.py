"""Tells the sentence that makes an order from the sentences around it."""

import re
from enum import IntEnum

from catchwords.core.brief.patterns import LONGEST_READ, one_of, pattern

PLAIN_ORDER = 130  # characters; a longer sentence is likely to be reasoning too


class Force(IntEnum):
    """How much of the result a sentence gives."""

    NONE = 0
    COSTS = 1
    RELIEF = 2  # a finding of liability, a sum to pay, a direction
    DISPOSAL = 3  # who won the claim, appeal or application; the verdict; the sentence


_ASIDE = one_of(
    r"""\w+ly, therefore, thus, hereby, also, now, then, so, too, both, all, each, further, hence, however,
    in the result, instead, nevertheless, in each case, for my part, \([1ai]\), for (?:these|those|the above) reasons,
    in (?:my|our) (?:view|judgment|opinion)"""
)
_ASIDES = rf"(?:,? {_ASIDE}){{0,3}},?"
_MODAL = one_of(
    r"""would, will, shall, must, do, should, propose to, have to, have decided to, am (?:prepared|bound|minded) to,
    ha(?:ve|d) no \w+ but to, exercise (?:my|our|the) discretion (?:to|and),
    ha(?:ve|d)(?:\W+therefore\W)? no hesitation in"""
)
# The court as a verb's subject: "I would, therefore,"
_COURT = rf"\b(?:I|we|(?:the|this) court|the tribunal){_ASIDES}(?: {_MODAL})?{_ASIDES}"
# The same, or as the subject of a second verb: "I accept the evidence and would"
_COURT_AND = rf"{_COURT}(?: [^;:]{{3,160}}?(?:,| and| but)(?: would| will)?{_ASIDES})??"
_IS = (
    rf"\b(?:is|are|(?<!may )(?<!can )(?<!not )(?<!only )(?<!could )be|stands?|was|were){_ASIDES}"
    r"(?: (?:to be|liable to be|ordered to be))?"
)
_PROCEEDING = (
    r"\b(?:appeals?|(?:counter-?)?claims?|actions?|applications?|summons(?:es)?|petitions?|suits?|motions?"
    r"|proceedings?|writs?|complaints?|references?|party notice|judicial review|(?:plaintiff|claimant)\S{0,2} case)\b"
)
_RULING = (
    r"\b(?:order|judge?ment|decision|determination|conviction|sentence|decree|award|verdict|interlocutor|notice)s?\b"
)
_RELIEF = (
    r"\b(?:(?<!sick )leave|permission|injunctions?|declarations?|stay|extension|relief|bail|certiorari"
    r"|order in terms)\b"
)
_JUDGMENT = r"judge?ment\b(?! rate)"
_NOT_MINE = "(?<!my )(?<!our )"  # "in my judgment" is no order
_SUM_FOLLOWS = r"\b[^;]{0,20}[$£€]"
_DECIDES_THE_PROCEEDING = (
    # "I would dismiss the appeal"
    rf"{_COURT_AND} (?:dismiss|allow|refus|grant|den[yi]|str[iu]c?ke? out|stay)\w*~(?<!to )(?<! on ){_PROCEEDING}",
    # "The claim is hopeless and I dismiss it"
    rf"{_PROCEEDING}~{_COURT} (?:dismiss|allow|refus)\w* (?:it|them|the same)\b",
    # "The action against the driver is dismissed"
    rf"{_PROCEEDING}[^;:]{{0,160}}?{_IS} (?:rejected and{_ASIDES} )?"
    r"(?:dismissed|allowed|refused|granted|denied|struck out|stayed|disposed of)\b",
    # "The claim in nuisance must fail"
    rf"{_PROCEEDING}(?: (?:against|for|in|by|of) [^;:,]{{1,60}}?)?(?: must| will| should)?{_ASIDES} "
    r"(?:fail|succeed)s?\b",
    # "Appeal allowed"
    rf"^\W*(?:[\w’']+ ){{0,2}}{_PROCEEDING} (?:partly )?(?:dismissed|allowed|refused|granted)\b",
)
_GIVES_JUDGMENT = (
    # "I enter final judgment"
    rf"{_COURT_AND} (?:enter|give|gave|grant|award)\w* (?:(?!reasons|my|this)\w+ ){{0,3}}{_JUDGMENT}",
    # "Judgment is entered"
    rf"{_NOT_MINE}\b{_JUDGMENT}~{_IS} (?:entered|given (?:for|to|in|against)|granted|awarded)\b",
    # "There will be judgment"
    rf"\bthere(?: will| shall| should| would| must| is to)?{_ASIDES} (?:be|is) (?:a |final |summary )?judge?ment\b",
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
    rf"{_COURT_AND} (?:convict|acquit|sentence)(?:e?d)?\b",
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
    # "The plaintiff succeeds and is entitled"
    r"\b(?:plaintiff|claimant)s? (?:\w+ )?(?:succeeds?|ha(?:s|ve) proved \w+ claim~) and (?:is|are) entitled\b",
    # "I dismiss OS 9001"
    rf"{_COURT} dismiss(?:ed)? (?:the )?(?-i:[A-Z]{{2,4}})\b(?! \w+ (?:argument|submission))(?![’'])",
    # "The plaintiff fails in his claim"
    rf"\b(?:plaintiff|claimant|defendant|applicant)s? (?:\w+ )?(?:succeed|fail)s? in \w+ {_PROCEEDING}",
    # "OS 9001 is dismissed with costs"
    rf"{_IS} dismissed with\b~costs\b",
    # "The claimant is entitled to judgment"
    rf"\b(?:plaintiff|claimant|defendant)s? (?:\w+ ){{1,2}}(?:to have|shall have|entitled to) {_JUDGMENT}",
    # "We strike him off the roll"
    rf"{_COURT} (?:strike|struck)~off the roll",
)

_DIRECTS = (
    # "I declare that"
    rf"{_COURT} (?:order|declare|direct(?! my|.*interpret| (?:the )?parties| (?:that )?a copy)|remit|remand|impose"
    r"|answer)(?:e?d|s)?\b(?!\W*$)",
    # "I make the following orders"
    rf"{_COURT} (?:make|made|grant)s? (?:an?|the|no) (?:\w+ )?(?:orders?|declarations?|awards? (?:in favour|to))\b",
    # "I decline to grant"
    rf"{_COURT} (?:refuse|decline)s? to (?:make any|grant|strike|set aside)\b",
)
_FINDS_LIABLE = (
    # "I find the driver liable"
    rf"{_COURT} (?:f(?:ind|ound)|h[oe]ld|conclude)s?~(?:liable|in favour of|failed to (?:prove|establish) "
    r"(?:his|her|its|their|liability))\b",
    # "I find for the plaintiff"
    rf"{_COURT} f(?:inds?|ound) (?:for|against) the (?:plaintiff|claimant|defendant|applicant|respondent)",
    # "I apportion the blame"
    rf"{_COURT} apportion~(?:liability|blame|responsibility)\b",
    # "The driver is 80% liable"
    r"\b(?:is|are|be) (?:held )?\d{2,3}% liable\b",
    # "It follows that the defendant is not liable."
    r"^(?:\w+,? ){0,12}defendants? (?:is|are|should|must) (?:not |\w+ly |therefore )*(?:be )?(?:held )?liable\W*$",
)
_FIXES_THE_DAMAGES = (
    # "No damages are awarded."
    r"\bno damages (?:\w+ )?(?:be|are) awarded\W*$",
    # "The defendant do pay the sum"
    r"\b(?:do|shall|must|should|is to|are to|ordered to|liable to) (?:\w+ly (?:and \w+ly )?)?pay~"
    r"(?:damages|sum|\d{3}\b)",
    # "The net award comes to $9,000"
    r"\b(?:total|net|overall|final) (?:(?:amount|sum|quantum) of )?(?:damages|awards?|quantum|compensation)\b"
    r"~(?:is|are|be|at|comes? to|amounts? to|of)\b[^;]{0,40}[$£€]",
    # "The total is $9,000"
    rf"\bthe total (?:(?:amount|sum) awarded )?(?:is|comes to){_SUM_FOLLOWS}",
    # "I award nominal damages of £1"
    rf"{_COURT} award (?:\w+ ){{0,3}}(?<!special )(?<!general )damages\b[^;]{{0,60}}[$£€]",
    # "The sum due is $9,000"
    rf"\b(?:damages|sum|amount) (?:payable|due)\b~(?:is|are|be){_SUM_FOLLOWS}",
    # "She is entitled to recover $9,000"
    r"\bentitled to recover~[$£€]|[$£€][\d,.]+ to be paid by the defendant",
    # "I award the plaintiff $9,000 as damages"
    rf"{_COURT} award the (?:\w+ )?(?:plaintiff|claimant) \S{{4,20}} (?:as|in) damages\b",
    # "The net sum is $9,000"
    rf"\bnet (?:sum|amount)~(?:is|be|comes to){_SUM_FOLLOWS}",
    # "I assess the damages at $9,000"
    rf"{_COURT} (?:assess|award)\w*~(?:total|damages (?:\w+ ){{0,5}}(?:at|in the sum|of))\b[^;]{{0,90}}\d{{3}}",
    # "Damages are assessed at $9,000"
    r"\bdamages~(?:is|are|be) (?:\w+ )?(?:assessed|awarded)~[$£€]",
    # "The claimant is awarded £900"
    r"\b(?:plaintiff|claimant)s? (?:is|are|will be|shall be) (?:\w+ )?(?:awarded|entitled to)~(?:judge?ment|\d{3})",
)
_RELIEF_GIVEN = pattern(
    *_DIRECTS,
    *_FINDS_LIABLE,
    *_FIXES_THE_DAMAGES,
    # "We refer the question to the Court of Justice"
    rf"{_COURT} (?:\w+ ){{0,2}}(?:refer|invite~reference)~(?:Court of Justice|CJEU|preliminary ruling)",
    r"\b(?:the|this) (?:supreme )?court refers the following\b",
    # "The defendant is given leave to defend"
    r"\b(?:be|is|are) (?:granted|given) (?:\w+ )?leave to (?:defend|appeal|amend)\b",
    # "The sentence is four years' imprisonment"
    r"\b(?:sentence|term)~(?:is|be|of)~(?:months?|years?)\W{0,2} imprisonment",
    # "The case is remitted"
    r"\b(?:case|matter|cause)~(?:is|be) (?:\w+ )?(?:remitted|remanded)\b",
    r"\bit is (?:hereby )?(?:ordered|declared)\b(?!\W*$)",
    r"\b(?:questions?|reference)~(?:is|are|be) (?:\w+ )?answered\b",
    r"\borders? (?:I|we) make\b",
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
    r"dismiss|allow|refus|grant|den[yi]|str[iu]c?ke? out|stay|disposed|fails?\b|succeed|judge?ment|set aside|quash"
    "|affirm|proved|revers|vacat|restor|uph[oe]ld|confirm|var[yi]|discharg|recall|reduced|increased|enhanced|substituted"
    "|convict|acquit|sentence|guilty|off the roll"
)
_RELIEF_HINT = re.compile(
    "order|apportion|declar|direct|remit|remand|impos|answer|award|liable|favour|nds? (?:for|against)|pay|total"
    "|damages|refus|declin|entitled|imprison|recover|paid by|quantum|net |leave to|court of justice|cjeu|preliminary"
    "|failed to|refers the"
)
_NOT_AN_ORDER = pattern(
    # "I would have allowed"
    r"\b(?:would|should|could|might) (?:\w+ )?have\b(?! (?:to (?!be)|the costs|his|her|its|their)\b)",
    # "Had it been in time"
    r"^\W*(?:\w+, )?(?:even )?(?:if|had|should I|were|unless|assuming|where|when|whether|once)\b",
    # "whether the claim should"
    r"\b(?:whether|even if|in the event that|why)~(?:should|be|is)\b",
    # "Counsel invites me"
    r"\b(?:submit|contend|argu|urg|invit|ask|seek|sought|pray|appl(?:ies|ied))(?:s|e?d|ted|es|ing)? "
    r"(?:that|for|to|me|us|the court|this court|an order)\b",
    r"\b(?:bear in mind|in the event (?:I|we)|starting point|it is (?:well )?(?:settled|trite)|suggested that"
    r"|agrees? to|I note that|(?:court|judge) had (?:imposed|sentenced|ordered))\b",
    # "I am not persuaded that the claim should be dismissed"
    r"\bI (?:am|was),? (?:\w+,? )?not (?:convinced|satisfied|persuaded)\b(?:(?!, (?:and|so) | and I ).)*$",
    r"\bif (?:this|the) (?:action|claim|appeal|application) (?:is|was|were)\b",
    # "The section provides that"
    r"\b(?:(?<!I )(?<!general )rule|principle|section|provides?)\b~that\b(?! costs)",
    r"\bif\b[^,;]{0,40}\b(?:succeed|fail)s?$",
    r"\blikely to be (?:dismissed|allowed|refused|granted)$",
    # an order of this court, but not today's
    r"^\W*after (?:I|we)\b|\b(?:I|we) (?:initially|originally|previously)\b",
    r"\b(?:I|we) (?:\w+ )?turn\b|\bthe court would (?:grant|refuse)",
)
_CONCLUDES = pattern(
    r"\b(?:for (?:all )?(?:these|those|the|this) (?:\w+ )?reasons?|accordingly|therefore|in the (?:result|premises"
    r"|circumstances(?! of))|in conclusion|it follows|consequently)\b"
)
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
    r"|liberty to (?:apply|file))\b"
)
# A direction for the parties' next step, or a pointer to an order that stands elsewhere.
_HOUSEKEEPING = pattern(
    r"\b(?:interpreter|translat\w+|(?:written|further|skeleton) (?:submissions?|arguments?)|draft (?:order|minutes))\b",
    r"\b(?:direct|order|invite)s? (?:that )?(?:the )?parties (?:to|do|shall) (?:discuss|agree|confer|write|file|lodge)",
    r"\borders? (?:as )?(?:stated|set out|mentioned) (?:in|at) (?:para\w* )?\S+ above\W*$",
)
_EARLIER_JUDGEMENT = re.compile(r"\b[Ii]n the Judge?ment\b(?! of)")  # as a ruling on costs calls the trial's
_SUBSTANCE = pattern(r"\b(?:damages|judge?ment (?:for|in|against)|liable)\b", r"[$£€]")
_WAS = pattern(r"\b(?:was|were|had been|has been)\b")
_COURT_DID = pattern(rf"{_COURT} (?:\w+ed|gave|made|found|held|upheld|struck)\b")


def force(sentence: str) -> Force:
    """What the sentence orders, supposing that this court is the speaker."""
    text = sentence[:LONGEST_READ]
    lowered = text.lower()
    disposal = _DISPOSAL.search(text) if _DISPOSAL_HINT.search(lowered) else None
    found = disposal or (_RELIEF_GIVEN.search(text) if _RELIEF_HINT.search(lowered) else None)
    found = found or (_COSTS.search(text) if "cost" in lowered else None)
    if not found or _NOT_AN_ORDER.search(text[: found.end()]) or text.endswith("?"):
        return Force.NONE
    one_item = _ALLOWS_AN_ITEM.search(text) or (_ONE_ITEM.search(text) and not _WHOLE_CASE.search(text))
    if disposal and not one_item and not _is_about_costs(text, disposal):
        return Force.DISPOSAL
    ancillary = _ANCILLARY.search(text)
    if ancillary and not _SUBSTANCE.search(text[: ancillary.start()]):
        return Force.COSTS if _COSTS.search(text) else Force.NONE
    is_aside = _EARLIER_JUDGEMENT.search(text) or (_HOUSEKEEPING.search(text) and not _SUBSTANCE.search(text))
    return Force.NONE if one_item or is_aside else Force.RELIEF


def _is_about_costs(text: str, disposal: re.Match[str]) -> bool:
    """In "the costs of the action be allowed", it is not the action that is allowed."""
    subject = re.search(r"\b(?:costs|interest) (?:of|on|for) (?:\w+ ){0,3}$", text[: disposal.start()], re.I)
    return bool(subject or (_ANCILLARY.search(disposal[0]) and "dismiss" not in disposal[0]))


def is_concluding(sentence: str) -> bool:
    return bool(_CONCLUDES.search(sentence[:80]))


def is_ancillary(sentence: str) -> bool:
    """Costs, interest and the like, with nothing of the result itself."""
    return bool(_ANCILLARY.search(sentence)) and force(sentence) < Force.RELIEF


def is_narrated(sentence: str) -> bool:
    """In the past tense, and so more likely a step in the proceedings than today's order."""
    found = _DISPOSAL.search(sentence[:LONGEST_READ]) or _RELIEF_GIVEN.search(sentence[:LONGEST_READ])
    past = found and (_WAS.search(found[0][-60:]) or _COURT_DID.match(found[0]))
    return bool(found and past and not _CONCLUDES.search(sentence, 0, min(found.end(), 100)))
