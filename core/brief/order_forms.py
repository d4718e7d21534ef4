"""The forms of words in which courts dispose of a case, give relief and order costs."""

import re

from catchwords.core.brief.patterns import one_of, pattern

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
COURT = rf"\b(?:I|we|(?:the|this) (?:supreme )?court(?! of)|the tribunal){_ASIDES}(?: {_MODAL})?{_ASIDES}"
# The same, or as the subject of a second verb: "I accept the evidence and would"
_COURT_AND = (
    rf"{COURT}(?:(?<!court)(?<!tribunal) (?:(?! had )[^;:]){{3,160}}?(?:,| and| but)(?: would| will)?{_ASIDES})??"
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
    rf"{_PROCEEDING}~(?:{COURT}|and) (?:dismiss|allow|refus)\w*(?: it\b| them\b| the same\b|\.$)",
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
    rf"{COURT} recall~interlocutor",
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
    rf"{COURT} f(?:ind|ound)~guilty\b(?! of (?:any )?(?:contributory|neglig))",
    # "You are sentenced"
    rf"\b(?:you|defendants?|accused|offender|D\d|he|she) (?:is|are|will be){_ASIDES} "
    r"(?:sentenced|convicted|acquitted)\b",
)
DISPOSAL = pattern(
    *_DECIDES_THE_PROCEEDING,
    *_GIVES_JUDGMENT,
    *_REVIEWS_A_RULING,
    *_GRANTS_RELIEF,
    *_VERDICT,
    # "AFFIRMED"
    r"^\W*(?:affirmed|reversed|vacated)\b",
    # "I set aside the subpoena"
    rf"{COURT} (?:dismiss(?:ed)?|set aside|quash(?:ed)?) (?!(?:\S+ ){{0,3}}{_A_POINT}|it\b|them\b|this\b|that\b)\w+",
    # "The plaintiff fails in his claim"
    rf"{_PARTY} (?:\w+ )?(?:succeeds?|fails?|has proved \w+ claim~)(?: in \w+ {_PROCEEDING}|\.$| and is entitled)",
    # "They are dismissed"
    rf"{_IS} dismissed with\b~costs\b|\b(?:it|they) (?:is|are|must|should|will){_ASIDES}(?: be)? dismissed\b",
    # "We strike him off the roll"
    rf"{COURT} (?:strike|struck|order)~(?:off the roll|be suspended from|wound up)",
)

_DIRECTS = (
    # "I declare that"
    rf"{COURT} (?:order|declare|direct(?! my|.*interpret| (?:the )?parties| (?:that )?a copy)|remit|remand|impose"
    r"|answer|approve(?= the (?:\w+ )?(?:settlement|scheme|compromise))|extend(?= (?:the )?time))(?:e?d|s)?\b(?!\.?$)",
    # "I make the following orders"
    rf"(?:{_COURT_AND}|appropriate to) (?:make|made|grant)s? (?:\w+ ){{0,3}}(?:{_ORDER}|awards? (?:in favour|to)\b)",
    # "There will be a declaration"
    rf"\bthere (?:will|shall|should|must){_ASIDES} be (?:\w+ ){{0,2}}(?<!no ){_ORDER}",
    # "The proper order is that"
    rf"(?<!this )(?<!consent ){_ORDER}(?: of the court)? (?:is|are|(?:will|should) be){_ASIDES}(?: that| as follows|:)",
    rf"(?:{_ORDER}|\bwrits?\b)~(?:will|should){_ASIDES} (?:be made|issue)\b|\borders? (?:I|we) (?:\w+ )?make\b",
    # "I decline to grant"
    rf"{COURT} (?:refuse|decline)s? to (?:make|grant|strike|set aside)\b",
)
_FINDS_LIABLE = (
    # "I find the driver liable"
    rf"{COURT} (?:f(?:ind|ound)|h[oe]ld|conclude)s?(?: (?:for|against) the {_PARTY}|~(?:liable|(?:was|were) negligent"
    r"|in favour of|failed to (?:prove|establish) (?:his|her|its|their|liability))\b)",
    # "I apportion the blame"
    rf"{COURT} apportion~(?:liability|blame|responsibility)\b",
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
    rf"{COURT} award (?:\w+ ){{0,3}}(?:(?<!special )(?<!general )damages\b~[$£€]|\S*\d\S* ~(?:as|in) damages\b)",
    # "I assess the damages at $9,000"
    rf"{COURT} (?:assess|award)\w*~(?:total|damages (?:\w+ ){{0,5}}(?:at|in the sum|of))\b[^;]{{0,90}}\d{{3}}",
    # "Damages are assessed at $9,000"
    r"\bdamages~(?:is|are|be) (?:\w+ )?(?:assessed|awarded)~[$£€]|\bno damages (?:\w+ )?(?:be|are) awarded\W*$",
    # "The claimant is awarded £900"
    rf"{_PARTY} (?:is|are|will be|shall be) (?:\w+ )?(?:awarded|entitled to)~(?:relief|\d{{3}})",
    r"\bentitled to recover~[$£€]|[$£€][\d,.]+ to be paid by the defendant",
)
RELIEF_GIVEN = pattern(
    *_DIRECTS,
    *_FINDS_LIABLE,
    *_FIXES_THE_DAMAGES,
    # "We refer the question to the Court of Justice"
    rf"(?:{COURT} (?:\w+ ){{0,2}}(?:refers?|invite~reference)|should (?:\w+ )?be referred)\b"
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
COSTS = pattern(
    # "He shall bear the costs"
    r"\b(?:no order (?:as to|for|on)|order nisi~|(?:pay|bear|have|entitled to|award\w*|reserve|assess)~) ?costs\b",
    # "Costs are reserved"
    r"\bcosts\b~(?:order nisi|be (?:to|paid|borne|in the cause|reserved|taxed)|(?:is|are) (?:reserved|awarded|fixed))",
    r"\bcosts\b~summarily assessed",
    r"\bcosts? (?:nisi |of (?:the|this) \w+ )?to (?:the|D|P)",
)
# Most sentences have none of these, and are spared the long patterns.
DISPOSAL_HINT = re.compile(
    r"dismiss|allow|refus|grant|den[yi]|str[iu]c?ke? out|stay|reject|fails?\b|succeed|judge?ment|set aside|quash"
    "|affirm|proved|revers|vacat|restor|uph[oe]ld|confirm|var[yi]|discharg|recall|reduced|increased|enhanced|substituted"
    "|convict|acquit|sentence|guilty|off the roll|impose|suspended|wound up"
)
RELIEF_HINT = re.compile(
    "order|apportion|declar|direct|remit|remand|impos|answer|award|liable|favour|nds? (?:for|against)|pay|total"
    "|damages|refus|declin|entitled|imprison|recover|paid by|quantum|net |leave to|court of justice|cjeu|preliminary"
    "|failed to|should issue|security|refer(?:s the|red)|disposed|injunction|approve|extend|negligent|penalty|fine of"
)
