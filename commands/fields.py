"""The objects that `--json` prints. Scripts rely on these names."""

from typing import Any

from catchwords.core.analysis import Match, Reason, SummarySentence, Tag
from catchwords.core.judgement import Case, Quotation

Fields = dict[str, Any]


def case_fields(case: Case) -> Fields:
    return {name: getattr(case, name) for name in ("title", "citation", "court", "date", "source", "action_number")}


def quotation_fields(quotation: Quotation) -> Fields:
    return {"text": quotation.text, "paragraph": quotation.paragraph}


def sentence_fields(sentence: SummarySentence) -> Fields:
    return quotation_fields(sentence) | {"aspect": sentence.aspect}


def tag_fields(tag: Tag) -> Fields:
    return {
        "text": tag.text,
        "concept": list(tag.concept),
        "aspect": tag.aspect,
        "paragraph": tag.sentence.paragraph,
        "score": round(tag.score, 4),
    }


def reason_fields(reason: Reason) -> Fields:
    return {"asked": reason.asked, "found": reason.found.text, "paragraph": reason.found.paragraph}


def match_fields(match: Match) -> Fields:
    return case_fields(match.case) | {
        "score": round(match.score, 4),
        "because": list(map(reason_fields, match.because)),
    }
