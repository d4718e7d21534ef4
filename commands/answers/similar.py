"""Judgements in the library that are like some tags, a description or another judgement, or that cite one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from catchwords.commands.answers.comparables import comparables
from catchwords.commands.answers.library import EMPTY, records_table
from catchwords.commands.fields import case_fields, match_fields
from catchwords.commands.line import asked_tags, unquoted
from catchwords.commands.reply import CaseHeader, MatchList, Note, Reply
from catchwords.commands.sources import is_source, opened
from catchwords.commands.turn import Turn
from catchwords.commands.wording import counted, pinpoints, shortened
from catchwords.core.analysis import Filters, SearchMethod, Tag
from catchwords.core.engine import require_reasons
from catchwords.core.errors import Misuse
from catchwords.core.judgement import Judgement
from catchwords.core.updating import catch_up

if TYPE_CHECKING:
    from catchwords.core.recommendation.recommender import Recommendation

_COUNT = 10
_NUMBERS = re.compile(r"(?:tags? )?\d+(?:(?:[\s,&]|and)+\d+)*")
_YEARS = re.compile(r"(\d{4})?(?:(-|–|\.\.)(\d{4})?)?")


def similar(turn: Turn) -> Reply:
    filters = _filters(turn)
    updated = catch_up(turn.engine, turn.request.progress)
    reply = _search(turn, turn.options.get("count", _COUNT), turn.options.get("method"), filters)
    return replace(reply, sections=(*reply.sections, *_update_notes(turn, updated)))


def _update_notes(turn: Turn, updated: int) -> Iterator[Note]:
    if updated:
        yield Note(
            f"The models or concepts have changed, so this search first analysed {counted(updated, 'judgement')} again."
        )
    if stale := turn.engine.library.count_stale(turn.engine.version):
        yield Note(
            f"Earlier models or concepts analysed {counted(stale, 'judgement')} here. “library update” does it again: "
            "it takes as long as adding them, and can be stopped and resumed."
        )


def _search(turn: Turn, count: int, method: SearchMethod | None, filters: Filters) -> Reply:
    if not turn.argument or is_source(turn, turn.argument):
        judgement = opened(turn, turn.argument)
        tags = _tags_of(turn, judgement, method)
        turn.say("Searching")
        found = turn.engine.recommender.similar_to_judgement(judgement, tags, count, method, filters)
        return _matches(turn, found, judgement.case.name, judgement)

    turn.say("Searching")
    if _NUMBERS.fullmatch(turn.argument):
        return _like_tags_shown(turn, count, method, filters)
    if not method and (table := comparables(turn, unquoted(turn.argument), count, filters)):
        return table
    if not (asked := asked_tags(unquoted(turn.argument) if _is_one_quotation(turn.argument) else turn.argument)):
        raise Misuse("Say what to look for, as in “similar to back pain, sick leave”.")
    found = turn.engine.recommender.similar_to_tags(asked, count, method, filters)
    return _matches(turn, found, ", ".join(asked))


def _is_one_quotation(text: str) -> bool:
    return not re.search(r'["“”]', text[1:-1])


def _like_tags_shown(turn: Turn, count: int, method: SearchMethod | None, filters: Filters) -> Reply:
    """The judgement that the tags came from would always be the best match, and is no news."""
    tags = [turn.tag(number) for number in dict.fromkeys(re.findall(r"\d+", turn.argument))]
    found = turn.engine.recommender.similar_to_tags(tags, count, method, filters, turn.judgement(turn.state.tagged))
    return _matches(turn, found, ", ".join(tag.text for tag in tags))


def _tags_of(turn: Turn, judgement: Judgement, method: SearchMethod | None) -> Sequence[Tag]:
    if turn.engine.library.record(judgement.id):
        return turn.engine.library.tags(judgement.id)
    require_reasons(judgement)
    turn.say("Tagging")
    return () if method is SearchMethod.FULLTEXT else turn.engine.tags(judgement)


def _filters(turn: Turn) -> Filters:
    years = _YEARS.fullmatch(turn.options.get("years", ""))
    if not years or (years[0] and not (years[1] or years[3])) or (years[1] and years[3] and years[1] > years[3]):
        raise Misuse("--years takes a year or a range: 2019, 2015-2020, 2015- or -2020.")
    first, last = years[1], years[3] if years[2] else years[1]
    return Filters(turn.options.get("court"), int(first) if first else None, int(last) if last else None)


def _matches(turn: Turn, found: "Recommendation", asked: str, judgement: Judgement | None = None) -> Reply:
    looked = f"Looked through {counted(found.searched, 'judgement')}"
    if found.matches:
        said = f"{looked} for cases like “{shortened(asked, 200)}”."
    elif turn.engine.library.count():
        said = f"{looked}, and nothing is close to “{shortened(asked, 200)}”."
    else:
        said = f"{looked}. {EMPTY}"
    data = {"matches": list(map(match_fields, found.matches)), "searched": found.searched}
    return Reply((Note(said), MatchList(found.matches)) if found.matches else (Note(said),), data, judgement)


def cited_by(turn: Turn) -> Reply:
    from catchwords.core.brief.authorities import authorities, is_same_case

    library, judgement = turn.engine.library, opened(turn, turn.argument)
    turn.say("Searching")
    citing = {}
    for record in library.citing(judgement.case):
        uses = [cited for cited in authorities(library.judgement(record.id)) if is_same_case(cited, judgement.case)]
        if uses and record.id != judgement.id:
            citing[record] = [number for cited in uses for number in cited.paragraphs]
    searched = library.count()
    said = f"Looked through {counted(searched, 'judgement')}: cited by {len(citing) or 'none'}."
    table = [records_table(list(citing), "Cites it at", list(map(pinpoints, citing.values())))] if citing else []
    data = {
        "judgement": case_fields(judgement.case),
        "cited_by": [case_fields(record.case) | {"paragraphs": numbers} for record, numbers in citing.items()],
        "searched": searched,
    }
    return Reply((CaseHeader(judgement.case), Note(said if searched else f"{said} {EMPTY}"), *table), data, judgement)
