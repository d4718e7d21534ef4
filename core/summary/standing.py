"""Whether a sentence can be read on its own, and how well."""

import re
from math import prod

from catchwords.core.voices import Voice, named_voice

UNFIT = 0.0

_FEWEST_WORDS, _WORDY, _MOST_WORDS = 5, 110, 200
_WHOLE = re.compile(r"[“\"‘']?[A-Z]")
_LABEL = re.compile(r"\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})[.)] ")
_ENDS = re.compile(r"[.?!][”\"’')\]]*(?:\s?\[?\d{1,3}\]?)?$")
_LINK = (
    r"(?:However|Nevertheless|Nonetheless|Moreover|Further(?:more)?|Also|Again|Indeed|Thus|Hence|Therefore|Accordingly"
    r"|Consequently|Similarly|Likewise|Instead|Rather|Equally|Then|Thereafter|Finally|Lastly|Next|First(?:ly)?"
    r"|In (?:addition|particular|any event|other words|fact|short|contrast)|For (?:example|instance)|By contrast"
    r"|On the (?:other hand|contrary)|As (?:a result|such)|Besides|It follows|Incidentally|Specifically|Subsequently"
    r"|Afterwards|Ultimately|To the contrary|As (?:I|we) have|As can be seen|More importantly|For completeness"
    r"|Otherwise|Conversely|Alternatively|Perhaps|In the meantime|Meanwhile)\b"
)
_CONJUNCTION = re.compile(r"(?:But|And|So|Yet)\b,? ")
_OPENS_ON_LINK = re.compile(_LINK)
_LEAD_IN = rf"(?:(?:{_LINK}|In (?:my|our) (?:view|judge?ment|opinion)|For the reasons [^,]{{3,40}}),? )?"
_POINTS_BACK = re.compile(
    rf"{_LEAD_IN}(?i:he|she|they|his|her|their|its|these|those|such|that|both(?! parties"
    rf"| experts| doctors| the \w+(?:[’']s)? and)|neither(?! party)"
    r"|each of th[eo]\w+|all (?:of )?th(?:is|at|ese|ose)|the (?:former|latter|same|other|rest|answer|reason)|there(?=,)"
    r"|none of th(?:is|at|ese|em)|another|(?:the )?(?:second|third|fourth|fifth)(?:ly|(?=,)| is| was)"
    r"|the first (?:is|was)|ibid|id(?=\.)|figure(?= \d)|or|nor"
    r"|if (?:so|not|that|this|it|they|he|she)|see|this|it)\b"
    r"|(?:In|On|At|For|By|Under|While|Whilst|To|From|With|Against|Given|Despite|After|Applying|As to|During"
    r"|In (?:view|light) of) (?:all )?(?:that|those|such|these"
    r"|this(?! (?:case|appeal|action|judgment|application|court|trial))"
    r"|doing so|so doing|its|their)\b"
    r"|(?:As|Since|When|While|Whilst|Because|Although|Though|After|Before|Once) (?:he|she|they)\b"
    r"|As such\b|In (?:one|the other|the course of th(?:is|at)),|Suppose,? then\b|(?:Is|Was) it\b|The first part is\b"
    r"|[A-Z]\w+ing [^,]{3,60}, (?:he|she|they) (?:held|said|found|considered|concluded)\b"
)
_EXPLAINS_ITSELF = re.compile(
    rf"{_LEAD_IN}(?i:this|these) (?:\w+ ){{0,2}}(?:appeals?|actions?|applications?|proceedings?|litigation|suit"
    r"|petitions?)\b"
    r"|This [Cc]ourt\b|This (?:case|claim|matter|judgment|trial|dispute) (?:is about|concerns"
    r"|ar[io]ses?|raises|involves|relates)"
    r"|Th(?:is|ese) (?:is|was|are) (?:an?|the|my|two|three) (?:\S+ ){0,3}(?:appeals?|action|applications?|claim"
    r"|assessment|trial|petition|suit|proceedings?|case(?= (?:of|about|in which|involv|concern|aris))|injur(?:y"
    r"|ies) case)\b"
    rf"|{_LEAD_IN}(?i:it) (?:is|was) (?:\w+ ){{0,2}}(?:ground|(?:un)?disputed?|agreed|clear|established|settled"
    r"|accepted"
    r"|held|submitted|argued|contended|alleged|law|principle|apparent|plain|true|obvious|likely) that\b"
    rf"|{_LEAD_IN}(?i:it) (?:is|was|would be) (?:\w+ ){{0,2}}(?:necessary|possible|impossible|open|wrong|right"
    r"|difficult|enough"
    r"|sufficient|reasonable|lawful|unlawful|appropriate|important|an offence) (?:for|to|that)\b"
    r"|It follows that (?!(?:it|this|these|he|she|they)\b)"
    r"|Given that\b|For (?:all )?th[eo]se reasons"
    r"|(?:In|On) (?:all )?(?:th\w+|such) (?:circumstances|basis),? (?:I|we)\b"
)
_LEANS = re.compile(
    r"\b(?:(?<!reasons )(?<!set out )(?<!For the )(?<!mentioned )above(?! reasons)|the said"
    r"|below(?<!court below)(?<!courts below)"
    r"|aforesaid(?! reasons)|the latter|the former|as follows|the following|supra"
    r"|ibid|(?:this|that|these|those) (?:\w+ )?(?:submission|argument|point|reason(?!s)|conclusion|view|approach"
    r"|passage|question|issue|ground|basis|regard|respect|head|item|figure|sum|amount|period|evidence|proposition"
    r"|context|finding|case(?=s))s?|than (?:\w+ ){1,5}in [A-Z]\w+)\b"
)
_DEMONSTRATIVE = re.compile(
    r"\b(?:this|these|(?<!all )those)\b(?! (?:\w+ )?(?i:cases?|appeals?|court|actions?|applications?|judge?ment"
    r"|proceedings?"
    r"|trial|claim|accident|matter|assessment|country|year|head|reasons|circumstances|who|which|of|in)\b)"
    r"|\bAs in the case of\b|\bthe answer\b|\b(?:[Gg]round|[Ii]ssue) \d|\balso\b"
)
_PRONOUN = re.compile(
    r"\b(?:he|she|him|they|them|(?<!As )such(?! as| that)|(?:this|these|it) (?:is|was|are|were) (?:an?|the))\b"
)
_REFERENT = re.compile(
    r"\b(?:M(?:r|rs|s|iss|dm|adam)|Dr|[PD]\d?)\b|(?<![Tt]he)(?<![Oo]n)(?<![Ii]n)(?<!\d) [A-Z][a-z]"
    r"|^[A-Z][a-z]+ (?:\w+ed|was|had|has)\b|(?i:plaintiff|defendant|claimant|appellant|respondent|applicant|accused"
    r"|deceased|judge|person|employe[er]|part(?:y|ies)|experts|doctors?|witness|driver|worker|tenant|landlord|wife"
    r"|husband|arbitrator)"
)
_WORKING = re.compile(r"\d\)? ?[x×*] ?\(?\d")
_SIGNPOST = re.compile(
    r"\b(?:I|[Ww]e) (?:\w+ ){0,3}(?:turn|deal with|come (?:back )?to(?! the (?:concl|view))|return to|set out|begin"
    r"|start|proceed to|go on to|move on)\b|\b(?:I|[Ww]e) (?:shall|will|now|need to) (?:\w+ )?(?:consider|address|refer"
    r"|discuss|examine|canvass)|\bhad the (?:\w+ )?(?:advantage|benefit|opportunity) of reading"
    r"|\b(?:grateful|indebted) to|^(?:I|We) (?:\w+ )?agree with (?:the (?:\w+ )?(?:judgments?|reasons)|Lord|Lady)\b"
    r"|\bI (?:provide|reproduce|quote|append)\b|do not (?:intend|propose) to|https?://"
    r"|\b(?:next|now) be considered|^Next,|\b(?:I|[Ww]e) next\b|\bthe following (?:paragraphs|reasons)"
    r"|\b[Ff]or completeness|\b[Jj]udge?ment of the Court was delivered by"
    r"|\b[Ii]t is (?:\w+ )?(?:necessary|helpful|convenient|useful) (?:\w+ )?to (?:look|identify|set out|refer|summari"
    r"|give an? (?:\w+ )?(?:outline|account|summary))"
)
_OF_THE_HEARING = re.compile(
    r"\b(?:[Bb]undle|[Ee]xhibit|[Pp]ages? \d|paragraphs? \d|cross-examin\w+|[Cc]ounsel|witness statement|testified"
    r"|hearing|adjourn|[DP]W\d)"
)
_ONLY_A_STEP = re.compile(
    r"\bI (?:have )?(?:heard|said|mentioned|read)\b|\bgave (?:\w+ )?(?:evidence|testimony)\b(?! that)"
    r"|\bwas (?:\w+ )?examined by\b|\b(?:is|are) set out (?:in|at)\b"
    r"|^(?:Turning to|When asked|For (?:example"
    r"|instance))\b"
    r"|\bcall(?:ed)? (?:M(?:r|rs|s|adam)\b|(?:\w+ ){1,2}witness)|\bthe witness\b"
    r"|\bnotice of (?:trial|hearing)|\bqualified to give|\bI (?:note|would adopt the opinion)\b"
)
_ANCILLARY = re.compile(
    r"\bbe taxed\b|\border nisi\b|\bjudgment rate\b|\bLegal Aid Reg|\bdate of (?:the )?(?:service|writ)"
    r"|\bduly (?:served|notified)\b|\bnotice of appointment",
    re.IGNORECASE,
)
_CLOSES_A_QUOTATION = re.compile(r"[(\[](?:\w+ )?[Ee]mphasis\b")
_ALSO_DECIDES = re.compile(r"to be assessed|\bI award (?!interest|costs)")


def standing(text: str, voice: Voice, at_length: bool = False) -> float:
    """From UNFIT to 1. A long summary can give the sentence that this one points back to, or a list's whole item."""
    text = _unlabelled(text) if at_length else text
    if not is_whole(text) or (points_back(text) and not at_length) or not is_attributed(text, voice):
        return UNFIT
    if not at_length and _CLOSES_A_QUOTATION.search(text):
        return UNFIT
    if _SIGNPOST.search(text) or (_ANCILLARY.search(text) and not _ALSO_DECIDES.search(text)):
        return UNFIT
    faults = (
        (_OPENS_ON_LINK.match(text), 0.75),
        (_OF_THE_HEARING.search(text), 0.7),
        (_ONLY_A_STEP.search(text), 0.2),
        (text.endswith("?"), 0.7),
        (_WORKING.search(text), 0.7),
        (_LEANS.search(text), 0.55),
        (_DEMONSTRATIVE.search(text), 0.7),
        (voice is Voice.OTHER_CASE, 0.3),
        (_CONJUNCTION.match(text), 0.2),
        (len(text.split()) > _WORDY, 0.1),
        (_has_stray_pronoun(text), 0.25),
    )
    return prod((share for found, share in faults if found), start=1.0)


def _has_stray_pronoun(text: str) -> bool:
    """One that nobody earlier in the sentence explains."""
    pronoun = _PRONOUN.search(text)
    return pronoun is not None and not _REFERENT.search(text, 0, pronoun.start())


def is_attributed(text: str, voice: Voice) -> bool:
    """Whether a reader of this sentence alone would know whose words they are."""
    return voice is Voice.COURT or named_voice(text) is voice


def is_whole(text: str) -> bool:
    """Not a list's item or its lead-in, and not a piece of a longer quotation."""
    return (
        _FEWEST_WORDS <= len(text.split()) <= _MOST_WORDS
        and bool(_WHOLE.match(text) and _ENDS.search(text[-12:]))
        and text.count("“") == text.count("”")
        and text.count("(") <= text.count(")")
        and not text.isupper()
    )


def _unlabelled(text: str) -> str:
    return text[label.end() :] if (label := _LABEL.match(text)) else text


def points_back(text: str) -> bool:
    text = _unlabelled(text)
    if conjunction := _CONJUNCTION.match(text):
        text = text[conjunction.end() :]
        text = text[:1].upper() + text[1:]
    return bool(_POINTS_BACK.match(text)) and not _EXPLAINS_ITSELF.match(text)
