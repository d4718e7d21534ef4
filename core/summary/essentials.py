"""The points that a lawyer looks for in even the shortest summary, and the words that show a sentence makes one."""

import re
from dataclasses import dataclass
from math import inf

from catchwords.core.analysis import Aspect

MAIN_POINT = 2.0  # the weight of a point that an injury case can hardly be told without


@dataclass(frozen=True)
class Essential:
    name: str
    aspect: Aspect
    weight: float
    needs: tuple[str, ...]  # patterns, every one of which a sentence must match
    likes: tuple[str, ...] = ()  # each match makes it a better statement of the point
    dislikes: tuple[str, ...] = ()
    bars: tuple[str, ...] = ()  # any match shows that the words are used of something else
    comes_early: bool = False  # the first statement is usually the fullest
    within: float = inf  # sentences from the start; the same words later are mostly of witnesses or other events
    may_be_alleged: bool = False
    under: str = ""  # a pattern for the heading, where that and not the sentence must name the subject
    is_the_award: bool = False  # for pain and suffering, whose sum the case note has read
    again: float = 0.0  # the share of its weight that is left each time that it is made

    def strength(self, text: str, heading: str) -> float:
        """0 where the sentence does not make the point."""
        if self.under and not (_has(self.under, heading) or _has(self.under, text)):
            return 0.0
        if not all(_has(sign, text) for sign in self.needs) or any(_has(sign, text) for sign in self.bars):
            return 0.0
        for_it, against = (sum(_has(sign, text) for sign in signs) for signs in (self.likes, self.dislikes))
        return self.weight * (1 + for_it / 2) / (1 + 2 * against)


def _has(sign: str, text: str) -> bool:
    return re.search(sign, text, re.IGNORECASE) is not None


_SUM = r"(?:[$£€]|\bHKD) ?\d"
_SUM_OR_NOTHING = rf"{_SUM}|\bno (?:award|damages)|\bnot (?:\w+ ){{0,3}}(?:award|allow|entitled|suffered)|\bdisallow"
_DATE = r"\b\d{1,2}(?:st|nd|rd|th)?(?: \w+,? |[./]\d\d?[./])\d{4}\b"
_I_AWARD = (
    r"\bI (?:\w+,? ){0,4}(?:award|allow|assess|disallow|make|give|fix|adjudge|order)"
    r"|\b(?:is|are|be) (?:awarded|allowed|assessed)"
)
_FINDS = (
    r"\b(?:I|we) (?:\w+,? ){0,4}(?:find|hold|rule|conclude|satisfied|conclusion|assess|view|consider|apportion)\b"
    r"|\bin (?:my|our) (?:\w+ )?(?:view|judge?ment(?! of)|opinion)\b"
    r"|\bth(?:is|e) court (?:\w+ )?(?:finds|rules|holds)\b|\bI have no (?:doubt|hesitation)\b"
)
_DECIDES = (
    rf"{_I_AWARD}|{_FINDS}|\bI (?:\w+ ){{0,3}}(?:accept|think|adopt|agree)"
    r"|\b(?:appropriate|proper|reasonable|fair|adequate)\b"
    r"|\b(?:therefore|thus|accordingly|comes? to|amounts? to|agreed?|entitled to|(?:should|would|will) be)\b|="
)
_SUPPOSES = r"\b(?:if|whether|unless|assuming)\b"
_SIDE_SUM = r"\binterest\b|\bmonthly\b|\bper month\b|(?<!head of )\bclaims?\b(?! for)|\bsubmi|\bpleaded"
_OTHER_HEAD = r"\bspecial damages|\bexpenses|\bloss of earnings"
_INJURED = r"\b(?:plaintiff|claimant|pursuer|deceased|(?-i:P\d?)|M(?:r|rs|s|iss|adam|dm))\b"
_MISHAP = (
    r"\b(?:slipp(?:ed|ing)|tripp(?:ed|ing)|fell(?! ill| short| below| within)|falling"
    r"|colli(?:ded|sion)|hit|struck|knocked|assaulted|bitten|bit"
    r"|crushed|scalded|attacked|trapped|thrown|rammed|lost (?:his|her) balance|sprained|twisted|collapsed"
    r"|(?:ran|drove) (?:\w+ ){0,3}(?:into|over)|toppled|punched|kicked|exploded|(?:was|were|got) (?:\w+ )?(?:burnt"
    r"|cut|caught|pushed|killed)"
    r"|causing (?:him|her|the \w+) to|injured (?:his|her)|(?:slip|trip) and fall)\b"
)
_HURT = r"\binjur(?:y|ies|ed)\b|\b(?:accident|killed|assault|abuse)\b"
_OF_THE_EVIDENCE = (
    r"\b(?:x-ray|MRI|consultation|clinic|photograph|implausible|exaggerat\w+|credib\w+|inconsisten\w+|submi\w+"
    r"|signed by|when asked|changed|complaints|told (?:him|her)|report(?:ed)? (?:recorded|stated|suggested))\b"
)
_THE_LAW = r"\b(?:authorit(?:y|ies)|principles?|the law|rule that|a (?:doctor|patient|plaintiff|claimant|person))\b"
_LESION = (
    r"(?<!\bno )(?<!\bor )(?<!\bnot )(?<!\bno bony )(?<!\bno obvious )\b(?:fractur|sprain|contusion|laceration|tear\b"
    r"|ruptur|dislocat|amputat|burns?\b|whiplash|soft tissue|prolaps|concussion|disorder|abrasion|wound|bruis"
    r"|tenderness|scar|(?:back|neck|head|eye|knee|shoulder|crush) (?:injury|pain)"
    r"|injur(?:y|ies) (?:to|over) (?:his|her|the (?:left|right))"
    r"|\w{4,}itis\b|crush|sever(?:ed|ance)|\bcut (?:injury|to)|dog bite|ha?ematoma)"
)
_PSLA = r"\bPSLA|\bpain\W+(?:and )?suffering|\bgeneral damages"
_PSLA_SUM = rf"(?:{_PSLA}).{{0,70}}{_SUM}|{_SUM}.{{0,50}}(?:{_PSLA})"
_HEAD = (
    r"\b(?:expense|fee|food|tonic|care|earning|income|wage|MPF|cost|treatment|travel|damage|loss|PSLA|suffering|leave"
    r"|surgery|bereavement|dependency)"
)
_BODY = r"\b(?:left|right|back|neck|head|spine|lumbar|cervical|face|chest|pelvi[sc]|eye)\b"


def names_a_sum(text: str) -> bool:
    return _has(_SUM_OR_NOTHING, text)


def _head(name: str, aspect: Aspect, weight: float, head: str) -> Essential:
    return Essential(name, aspect, weight, (head, _SUM_OR_NOTHING, _DECIDES), (_I_AWARD, _SUM), (_SIDE_SUM,))


ESSENTIALS = (
    Essential(
        "accident",
        Aspect.BACKGROUND,
        3,
        needs=(_MISHAP,),
        likes=(_DATE, _INJURED, r"\b(?:when|while|whilst|as)\b", r"\b(?:suddenly|causing|as a result|injur\w+)\b"),
        dislikes=(r"\b(?:not|no|never|if|whether|would|could|report|statement|cross-exam\w+)\b",),
        bars=(_OF_THE_EVIDENCE, r"\b(?:previous|earlier|another|subsequent) (?:accident|incident|fall)"),
        again=0.1,
        within=60,
        comes_early=True,
        may_be_alleged=True,
    ),
    # Where the accident is told only in sentences that cannot stand alone, its time and place must do.
    Essential(
        "occasion",
        Aspect.BACKGROUND,
        2,
        needs=(
            rf"{_HURT}|{_MISHAP}",
            rf"{_DATE}|\b(?:when|while|whilst|during|in the course of|(?:out|result) of an?|at work"
            r"|in an? \w* ?accident)\b",
        ),
        likes=(_DATE, r"\binjur", r"\b(?:when|while|whilst)\b", r"\b(?:suffered|sustained|happened|occurred)\b"),
        dislikes=(r"\b(?:not|no|if|whether|would|statement|writ|judge?ment|evidence|time of the accident)\b",),
        bars=(_OF_THE_EVIDENCE,),
        within=25,
        comes_early=True,
        may_be_alleged=True,
    ),
    Essential(
        "claim",
        Aspect.BACKGROUND,
        1.2,
        needs=(
            r"\b(?:action|claims?|assessment|trial|sues?|case)\b",
            r"\b(?:damages|compensation)\b",
            r"injur|accident",
        ),
        likes=(r"^This is|^In this action", _DATE),
        within=15,
        comes_early=True,
        may_be_alleged=True,
    ),
    Essential(
        "parties",
        Aspect.BACKGROUND,
        1.2,
        needs=(_INJURED, r"\b(?:employed|worked as|working as|aged \d|years? old|passenger|claims? (?:for )?damages)"),
        likes=(r"\bas an? ", r"\bdefendant", r"\baccident|\bmaterial time"),
        within=15,
        comes_early=True,
        may_be_alleged=True,
    ),
    Essential(
        "liability",
        Aspect.BACKGROUND,
        2.5,
        needs=(
            r"\b(?:liable|liability|negligen(?:t|ce)|in breach|breached|(?:failed to|not) (?:prove|establish)\w*"
            r"|to be assessed|(?:default|interlocutory) judge?ment|discharged? (?:\w+ )?duty|to blame|at fault)\b",
            rf"{_FINDS}|\b(?:interlocutory|default) judge?ment|\bjudge?ment (?:on liability|(?:was|has been) entered)"
            r"|\bliability (?:\w+ ){1,3}(?:admitted|conceded|entered|in (?:dispute|issue))"
            r"|\b(?:admit\w*|conced\w*|(?:not|no longer) (?:dispute|contest)\w*) (?:\w+ ){0,3}liab"
            r"|\bjudge?ment in default"
            r"|^The (?:\w+ )?defendants? (?:(?:is|are) (?:\w+ ){0,2}|accepts that [^,]{3,30})liable"
            r"|^The (?:plaintiff|claimant) has (?:\w+ )?failed to (?:prove|establish) "
            r"(?:\w+ ){1,3}(?:breach|neglig|liab)",
        ),
        likes=(r"\bdefendant", r"\bI (?:\w+ )?(?:find|hold)|\bentered|\badmit", r"\bliab", r"\b(?:in|by) \w+ing\b"),
        dislikes=(_SUPPOSES, r"\bcontributor"),
        bars=(r"\bhad (?:he|she|I|the \w+) (?:succeeded|found|been)|\bwrong on\b",),
    ),
    Essential(
        "finding",
        Aspect.BACKGROUND,
        0.7,
        again=0.6,
        needs=(_FINDS, r"\b(?:negligen\w+|breach\w*|duty|fail\w+|caused?|accident|foresee\w+|safe|reasonabl\w+)\b"),
        likes=(r"\bfail\w+ to|\bbecause\b|\bcaused by", r"\bdefendant"),
        dislikes=(_SUPPOSES,),
        bars=(_THE_LAW,),
    ),
    Essential(
        "blame",
        Aspect.BACKGROUND,
        1.5,
        needs=(r"\bcontributor|\bto blame", _FINDS, r"%|per ?cent|\bnot?\b"),
        likes=(r"%|per ?cent",),
    ),
    Essential(
        "diagnosis",
        Aspect.INJURY,
        2.5,
        needs=(
            _LESION,
            r"\b(?:diagnos\w+|injur\w+ (?:w\w+|includ\w+)|sustain\w+|suffer\w*|result(?:ed|ing) in|reveal\w+|show\w+"
            r"|found|confirmed|noted|had|there was|fractured|dislocated|sprained)\b",
        ),
        likes=(_BODY, _INJURED, r"\b(?:diagnos|sustained|suffered)", r"(?<!no )(?<!or )\bfractur|\bamputat|\bagree"),
        dislikes=(
            r"\b(?:not|no|if|whether|would|could|previous|prior)\b",
            r"\b(?:healed|residual|recover|degenerat|arthriti)",
        ),
        bars=(r"\b(?:study|receipt|literature)\b", _SUM),
        comes_early=True,
        may_be_alleged=True,
        again=0.2,
    ),
    Essential(
        "treatment",
        Aspect.INJURY,
        1,
        needs=(r"\b(?:operation|surgery|fixation|physiotherapy|hospitali[sz]ed|sutur\w+|plaster|arthroscop\w+)\b",),
        likes=(r"\b(?:underwent|performed|received|treated)\b", r"\b(?:operation|surgery|fixation)\b"),
        dislikes=(r"\b(?:not|no|if|report|would)\b",),
        again=0.4,
        comes_early=True,
    ),
    Essential(
        "recovery",
        Aspect.INJURY,
        1.2,
        needs=(
            r"\bsick leave|\bpermanent|\bresidual|\bimpairment|\brecover",
            rf"{_INJURED}|\d|\b(?:Dr|he|she|his|her)\b",
        ),
        likes=(r"\d+ (?:days|weeks|months)|%", rf"\bagree|{_FINDS}", _INJURED),
        dislikes=(_SUPPOSES,),
        bars=(_THE_LAW,),
        again=0.5,
    ),
    Essential(
        "general damages",
        Aspect.COMPENSATION,
        3,
        needs=(_SUM, _DECIDES),
        likes=(_I_AWARD, _PSLA, _PSLA_SUM, rf"{_FINDS}|\bappropriate", r"\baward"),
        dislikes=(
            _SIDE_SUM,
            _OTHER_HEAD,
            r"\b(?:between|range|exceeds|excessive|too (?:high|low)|respectively|suggest\w*)\b",
        ),
        under=_PSLA,
        is_the_award=True,
    ),
    # "I award $80,000 under this head" needs a sentence before it to say which head.
    Essential(
        "name of the head",
        Aspect.COMPENSATION,
        1.5,
        needs=(_PSLA,),
        likes=(_SUM, r"\bclaim|\bseek|\bask"),
        dislikes=(r"\binterest\b", r"\b(?:cases|authorities)\b"),
        bars=(_OF_THE_EVIDENCE,),
        comes_early=True,
        may_be_alleged=True,
    ),
    _head("total", Aspect.COMPENSATION, 1.2, r"\btotal (?:\w+ ){0,2}(?:award|damages|compensation)"),
    _head("earnings", Aspect.LOSSES, 2, r"\blosse?s? of (?:\S+ ){0,2}(?:earnings?|income|dependency)\b(?! cap)"),
    _head("earning capacity", Aspect.LOSSES, 1.3, r"\bearning capacity"),
    _head("expenses", Aspect.LOSSES, 1, r"\bspecial damages|\bexpenses"),
    Essential(
        "return to work",
        Aspect.LOSSES,
        0.6,
        needs=(
            rf"{_FINDS}|\bI (?:\w+ )?accept|\bagreed?\b",
            r"\b(?:return to|resume|monthly|per month|(?:un)?able to work)",
        ),
        likes=(_SUM,),
        dislikes=(_SUPPOSES,),
        bars=(_THE_LAW,),
    ),
    Essential("other loss", Aspect.LOSSES, 0.6, needs=(_I_AWARD, _SUM, _HEAD), dislikes=(_SIDE_SUM,), again=0.8),
    Essential(
        "issue",
        Aspect.ISSUES,
        1,
        again=0.25,
        needs=(r"\b(?:issues?|questions?|whether|concerns?|is about|raises?)\b",),
        likes=(r"\bwhether\b", r"\b(?:this|the) (?:appeal|case|application)|\b(?:main|central|principal|only|sole)\b"),
        comes_early=True,
    ),
    Essential(
        "proceedings",
        Aspect.FACTS,
        0.8,
        again=0.3,
        needs=(
            r"^Th(?:is|ese) (?:is|are|appeal|case|action|application)"
            r"|\b(?:sued?|sues|brought|commenced|applied for|applies"
            r"|seeks?|claim(?:s|ed)|filed (?:an? )?(?:suit|action)|charged with|pleaded guilty"
            r"|appeals? (?:against|from))\b",
        ),
        likes=(r"^Th(?:is|ese) ", r"\bagainst\b", r"\b(?:proceedings|action|claim|application) (?:for|to)\b"),
        dislikes=(r"\b(?:also|further|withdrawn)\b",),
        comes_early=True,
        may_be_alleged=True,
    ),
    Essential(
        "decision below",
        Aspect.FACTS,
        0.4,
        needs=(
            r"\b(?:dismissed|allowed|upheld|refused|convicted|sentenced|granted|quashed|reversed|affirmed"
            r"|struck out)\b",
            r"\b(?:judge|court|tribunal|master|magistrate|J|convicted)\b",
        ),
        comes_early=True,
    ),
    Essential(
        "holding",
        Aspect.REASONING,
        0.6,
        again=0.6,
        needs=(rf"{_FINDS}|\bit follows that|\bfor (?:all )?(?:these|those|the foregoing) reasons",),
        likes=(r"\b(?:conclude|conclusion|hold|find)\b|\breasons\b|\bfollows\b", r"\b(?:because|since|as it)\b"),
        dislikes=(_SUPPOSES, r"\b(?:un)?necessary to|\bagree with|\bcosts\b"),
    ),
)
