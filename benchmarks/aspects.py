"""Check aspects on held-out judgements, against the judges' own headings and against labelled roles."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import GENERAL_ASPECTS, INJURY_ASPECTS, aspect_set, aspects_of, key_sentences
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph
from catchwords.core.summary import summarise
from training.aspects import by_headings, by_roles, injury_cases

Verdicts = Iterable[tuple[Aspect, Aspect | None]]  # what the program said, and the label where there is one


def without_headings(judgement: Judgement) -> Judgement:
    return replace(judgement, paragraphs=tuple(replace(each, headings=()) for each in judgement.paragraphs))


def judgement_from(sentences: Iterable[str]) -> Judgement:
    return Judgement(Case(""), tuple(Paragraph(None, (Block(Kind.PROSE, each, (each,)),)) for each in sentences))


def report(name: str, verdicts: Verdicts) -> None:
    right: dict[str, list[bool]] = defaultdict(list)
    for said, label in verdicts:
        if label:
            right[said].append(said == label)
            right["all"].append(said == label)
    print(name, {str(aspect): f"{sum(each) / len(each):.0%} of {len(each)}" for aspect, each in sorted(right.items())})


def injury_verdicts(judgement: Judgement, shown: Judgement) -> dict[str, Verdicts]:
    labels = by_headings(judgement).labels
    label_of = {(each.position, each.text): label for each, label in zip(judgement.sentences, labels, strict=True)}
    summary = [each for each in summarise(shown) if each.aspect in INJURY_ASPECTS]
    return {
        "every sentence": list(zip(aspects_of(shown), labels, strict=True)),
        "key sentences": [(aspect, labels[i]) for aspect, best in key_sentences(shown, 3).items() for i in best],
        "summary sentences": [(each.aspect, label_of.get((each.position, each.text))) for each in summary],
    }


def main(data: Path) -> None:
    cases = list(injury_cases(data, held_out=True))
    for name, shown in (("hidden", map(without_headings, cases)), ("shown", iter(cases))):
        results = list(map(injury_verdicts, cases, shown))
        for check in results[0]:
            report(f"{len(cases)} injury cases, headings {name}, {check}:", (v for r in results for v in r[check]))
    verdicts: list[tuple[Aspect, Aspect | None]] = []
    for case in by_roles(data, held_out=True):
        judgement = judgement_from(case.texts)
        if aspect_set(judgement) == GENERAL_ASPECTS:
            verdicts += zip(aspects_of(judgement), case.labels, strict=True)
    report("other cases, every sentence:", verdicts)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
