"""Tells the sentence that makes an order from the sentences around it."""

import re
from enum import IntEnum


class Force(IntEnum):
    """How much of the result a sentence gives."""

    NONE = 0
    COSTS = 1
    RELIEF = 2  # a finding of liability, a sum to pay, a direction
    DISPOSAL = 3  # who won the claim, appeal or application; the verdict; the sentence


def pattern(*alternatives: str) -> re.Pattern[str]:
    """Any of the alternatives, in any case. `~` stands for a few words of the same clause."""
    return re.compile("|".join(alternatives).replace("~", r"\b[^;:]{0,90}?(?:\b|(?=[$£€]))"), re.IGNORECASE)


_ADVERBS = (
    r"(?:,? (?:\w+ly|therefore|thus|hereby|also|now|then|so|too|both|all|each|further|hence|however|in the result"
    r"|instead|nevertheless|in each case|for my part|\([1ai]\)"
    r"|for (?:these|those|the above) reasons|in (?:my|our) (?:view|judgment|opinion))){0,3},?"
)
_COURT = (
    rf"\b(?:I|we|(?:the|this) court|the tribunal){_ADVERBS}"
    rf"(?: (?:would|will|shall|must|do|should|propose to|have to|have decided to|am (?:prepared|bound|minded) to"
    rf"|ha(?:ve|d) no \w+ but to|exercise (?:my|our|the) discretion (?:to|and)|ha(?:ve|d) no hesitation in))?{_ADVERBS}"
)
_COURT_AND = rf"{_COURT}(?: [^;:]{{3,160}}?(?:,| and| but)(?: would| will)?{_ADVERBS})??"
_IS = (
    rf"\b(?:is|are|(?<!may )(?<!can )(?<!not )(?<!only )(?<!could )be|stands?|was|were){_ADVERBS}"
    r"(?: (?:to be|liable to be|ordered to be))?"
)
_PROCEEDING = (
    r"\b(?:appeals?|(?:counter-?)?claims?|actions?|applications?|summons(?:es)?|petitions?|suits?|motions?"
    r"|proceedings?|writs?|complaints?|references?|party notice|judicial review|(?:plaintiff|claimant)\S{0,2} case)\b"
)
_RULING = (
    r"\b(?:orders?|judge?ments?|decisions?|convictions?|sentences?|decrees?|awards?|verdicts?|interlocutors?"
    r"|notices?)\b"
)
_RELIEF = (
    r"\b(?:(?<!sick )leave|permission|injunctions?|declarations?|stay|extension|relief|bail|certiorari"
    r"|order in terms)\b"
)
_DISPOSAL = pattern(
    rf"{_COURT_AND} (?:dismiss|allow|refus|grant|den[yi]|str[iu]c?ke? out|stay)\w*~(?<!to ){_PROCEEDING}",
    rf"{_PROCEEDING}~{_COURT} (?:dismiss|allow|refus)\w* (?:it|them|the same)\b",
    rf"{_PROCEEDING}[^;:]{{0,160}}?{_IS} (?:dismissed|allowed|refused|granted|denied|struck out|stayed|disposed of)\b",
    rf"{_PROCEEDING}(?: (?:against|for|in|by|of) [^;:,]{{1,60}}?)?(?: must| will| should)?{_ADVERBS} "
    r"(?:fail|succeed)s?\b",
    rf"^\W*(?:[\w’']+ ){{0,2}}{_PROCEEDING} (?:partly )?(?:dismissed|allowed|refused|granted)\b",
    rf"{_COURT_AND} (?:enter|give|gave|grant|award)\w* (?:(?!reasons|my|this)\w+ ){{0,3}}judge?ment\b(?! rate)",
    rf"(?<!my )(?<!our )\bjudge?ment\b(?! rate)~{_IS} (?:entered|given (?:for|to|in|against)|granted|awarded)\b",
    rf"\bthere(?: will| shall| should| would| must| is to)?{_ADVERBS} (?:be|is) (?:a |final |summary )?judge?ment\b",
    r"(?:^\W*|, |\) )(?:final )?judge?ment (?:is |be |will be )?(?:for|in favour of|against|to) (?:the|D|P)",
    rf"{_COURT_AND} (?:set aside|quash|affirm|revers|vacat|restor|uph[oe]ld|confirm|var[yi]|discharg)\w*~{_RULING}",
    rf"(?<!my )(?<!our ){_RULING}[^;:]{{0,200}}?{_IS} "
    r"(?:set aside|quashed|affirmed|reversed|vacated|restored|upheld|varied)\b",
    rf"\b(?:sentences?|term|fines?)\b~{_IS} (?:reduced|increased|enhanced|substituted)\b",
    rf"{_COURT_AND} (?:grant(?:ed)?|refused?)~{_RELIEF}",
    rf"{_RELIEF}~{_IS} (?:granted|refused)\b",
    rf"{_COURT_AND} (?:convict|acquit|sentence)(?:e?d)?\b",
    rf"{_COURT} f(?:ind|ound)~guilty\b(?! of (?:any )?(?:contributory|neglig))",
    rf"\b(?:you|defendants?|accused|offender|D\d|he|she) (?:is|are|will be){_ADVERBS} "
    r"(?:sentenced|convicted|acquitted)\b",
    r"^\W*(?:affirmed|reversed|vacated)\b",
    r"\b(?:plaintiff|claimant)s? (?:\w+ )?(?:succeeds?|ha(?:s|ve) proved \w+ claim~) and (?:is|are) entitled\b",
    rf"{_COURT} dismiss(?:ed)? (?:the )?(?-i:[A-Z]{{2,4}})\b(?! \w+ (?:argument|submission))(?![’'])",
    rf"\b(?:plaintiff|claimant|defendant|applicant)s? (?:\w+ )?(?:succeed|fail)s? in \w+ {_PROCEEDING}",
    rf"{_IS} dismissed with\b~costs\b",
    r"\b(?:plaintiff|claimant|defendant)s? (?:\w+ ){1,2}(?:to have|shall have|entitled to) judge?ment\b(?! rate)",
    rf"{_COURT} (?:strike|struck)~off the roll",
)
_RELIEF_GIVEN = pattern(
    rf"{_COURT} (?:order|declare|direct(?! my|.*interpret| (?:the )?parties| (?:that )?a copy)|remit|remand|impose"
    rf"|answer)(?:e?d|s)?\b(?!\W*$)",
    rf"{_COURT} (?:make|made|grant)s? (?:an?|the|no) (?:\w+ )?(?:orders?|declarations?|awards? (?:in favour|to))\b",
    rf"{_COURT} (?:refuse|decline)s? to (?:make any|grant|strike|set aside)\b",
    rf"{_COURT} (?:f(?:ind|ound)|h[oe]ld|conclude)s?~(?:liable|in favour of|failed to (?:prove|establish) "
    r"(?:his|her|its|their|liability))\b",
    rf"{_COURT} f(?:inds?|ound) (?:for|against) the (?:plaintiff|claimant|defendant|applicant|respondent)",
    rf"{_COURT} apportion~(?:liability|blame|responsibility)\b",
    r"\b(?:is|are|be) (?:held )?\d{2,3}% liable\b|\bno damages (?:\w+ )?(?:be|are) awarded\W*$",
    r"\b(?:do|shall|must|should|is to|are to|ordered to|liable to) (?:\w+ly (?:and \w+ly )?)?pay~"
    r"(?:damages|sum|\d{3}\b)",
    r"\b(?:total|net|overall|final) (?:(?:amount|sum|quantum) of )?(?:damages|awards?|quantum|compensation)\b"
    r"~(?:is|are|be|at|comes? to|amounts? to|of)\b[^;]{0,40}[$£€]",
    r"\bthe total (?:(?:amount|sum) awarded )?(?:is|comes to)\b[^;]{0,20}[$£€]",
    rf"{_COURT} award (?:\w+ ){{0,3}}(?<!special )(?<!general )damages\b[^;]{{0,60}}[$£€]",
    r"\b(?:damages|sum|amount) (?:payable|due)\b~(?:is|are|be)\b[^;]{0,20}[$£€]",
    r"\bentitled to recover~[$£€]|[$£€][\d,.]+ to be paid by the defendant",
    r"^(?:\w+,? ){0,12}defendants? (?:is|are|should|must) (?:not |\w+ly |therefore )*(?:be )?(?:held )?liable\W*$",
    rf"{_COURT} award the (?:\w+ )?(?:plaintiff|claimant) \S{{4,20}} (?:as|in) damages\b",
    r"\bnet (?:sum|amount)~(?:is|be|comes to)\b[^;]{0,20}[$£€]",
    rf"{_COURT} (?:assess|award)\w*~(?:total|damages (?:\w+ ){{0,5}}(?:at|in the sum|of))\b[^;]{{0,90}}\d{{3}}",
    rf"{_COURT} (?:\w+ ){{0,2}}(?:refer|invite~reference)~(?:Court of Justice|CJEU|preliminary ruling)",
    r"\b(?:be|is|are) (?:granted|given) (?:\w+ )?leave to (?:defend|appeal|amend)\b",
    r"\bdamages~(?:is|are|be) (?:\w+ )?(?:assessed|awarded)~[$£€]",
    r"\b(?:plaintiff|claimant)s? (?:is|are|will be|shall be) (?:\w+ )?(?:awarded|entitled to)~(?:judge?ment|\d{3})",
    r"\b(?:sentence|term)~(?:is|be|of)~(?:months?|years?)\W{0,2} imprisonment",
    r"\b(?:case|matter|cause)~(?:is|be) (?:\w+ )?(?:remitted|remanded)\b",
    r"\bit is (?:hereby )?(?:ordered|declared)\b(?!\W*$)",
    r"\b(?:questions?|reference)~(?:is|are|be) (?:\w+ )?answered\b",
    r"\borders? (?:I|we) make\b",
)
_COSTS = pattern(
    r"\b(?:no order (?:as to|for|on)|order nisi~|(?:pay|bear|have|entitled to|award\w*|reserve|assess)~) ?costs\b",
    r"\bcosts\b~(?:order nisi|be (?:to|paid|borne|in the cause|reserved|taxed)|(?:is|are) (?:reserved|awarded|fixed))",
    r"\bcosts\b~summarily assessed",
    r"\bcosts? (?:nisi |of (?:the|this) \w+ )?to (?:the|D|P)",
)
# Most sentences have none of these, and are spared the long patterns.
_DISPOSAL_HINT = re.compile(
    "dismiss|allow|refus|grant|den[yi]|str[iu]c?ke? out|stay|disposed|fails?\\b|succeed|judge?ment|set aside|quash"
    "|affirm|proved|revers|vacat|restor|uph[oe]ld|confirm|var[yi]|discharg|reduced|increased|enhanced|substituted|convict|acquit"
    "|sentence|guilty"
)
_RELIEF_HINT = re.compile(
    "order|apportion|declar|direct|remit|remand|impos|answer|award|liable|favour|nds? (?:for|against)|pay|total"
    "|damages|refus|declin|entitled|imprison|recover|paid by|quantum|net |leave to|court of justice|cjeu|preliminary"
    "|failed to"
)
_NOT_AN_ORDER = pattern(
    r"\b(?:would|should|could|might) (?:\w+ )?have\b(?! (?:to (?!be)|the costs|his|her|its|their)\b)",
    r"^\W*(?:\w+, )?(?:even )?(?:if|had|should I|were|unless|assuming|where|when|whether|once)\b",
    r"\b(?:whether|even if|in the event that|why)~(?:should|be|is)\b",
    r"\b(?:submit|contend|argu|urg|invit|ask|seek|sought|pray|appl(?:ies|ied))(?:s|e?d|ted|es|ing)? "
    r"(?:that|for|to|me|us|the court|this court|an order)\b",
    r"\b(?:bear in mind|in the event (?:I|we)|starting point|it is (?:well )?(?:settled|trite)|suggested that"
    r"|agrees? to|I note that|(?:court|judge) had (?:imposed|sentenced|ordered))\b",
    r"\bI (?:am|was) (?:\w+,? )?not (?:convinced|satisfied|persuaded)\b(?:(?!, (?:and|so) | and I ).)*$",
    r"\bif (?:this|the) (?:action|claim|appeal|application) (?:is|was|were)\b",
    r"\b(?:(?<!I )(?<!general )rule|principle|section|provides?)\b~that\b(?! costs)",
    r"\bif\b[^,;]{0,40}\b(?:succeed|fail)s?$",
    r"\b(?:I|we) (?:\w+ )?turn\b|\bthe court would (?:grant|refuse)",
)
_CONCLUDES = pattern(
    r"\b(?:for (?:all )?(?:these|those|the|this) (?:\w+ )?reasons?|accordingly|therefore|in the (?:result|premises"
    r"|circumstances(?! of))|in conclusion|it follows|consequently)\b"
)
_ONE_ITEM = pattern(
    r"\b(?:this|that|such|these) (?:\w+ )?(?:heads?|items?|sums|part of)\b",
    r"\b(?:claims?|awards?|sum|damages|\d{3}) (?:for|of|as|on|under) (?:\w+ ){0,3}"
    r"(?:interest|PSLA|pain|loss of|tonic|travel\w*|medical|expenses|special damages)\b",
    r"\ballow\w* (?:the|this|that|such|these) (?:\w+ ){0,2}claims?(?: in full| accordingly)?\W*$",
    r"\ballow(?:ed)?\b.*(?:[$£]|\bin full\b)|[$£].*\ballow(?:ed)?\b",
    r"\b(?:special damages|expenses|loss of earnings?|sick leave|employees. compensation (?:of|received))\b",
)
_ALLOWS_AN_ITEM = pattern(
    r"^th(?:is|at) claim (?:\w+ )?fails\b",
    r"\ballow~claims? (?:to receive|(?:of|for) interest)\b",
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
_SUBSTANCE = pattern(r"\b(?:damages|judge?ment (?:for|in|against)|liable)\b", r"[$£€]")
_WAS = pattern(r"\b(?:was|were|had been|has been)\b")
_COURT_DID = pattern(rf"{_COURT} (?:\w+ed|gave|made|found|held|upheld|struck)\b")
_LONGEST = 1500


def force(sentence: str) -> Force:
    """What the sentence orders, supposing that this court is the speaker."""
    text = sentence[:_LONGEST]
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
    return Force.NONE if one_item else Force.RELIEF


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
    found = _DISPOSAL.search(sentence[:_LONGEST]) or _RELIEF_GIVEN.search(sentence[:_LONGEST])
    past = found and (_WAS.search(found[0][-60:]) or _COURT_DID.match(found[0]))
    return bool(found and past and not _CONCLUDES.search(sentence, 0, min(found.end(), 100)))
