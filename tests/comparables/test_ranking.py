"""Every name in the small judgements is invented."""

from functools import cache

import pytest
from injury_cases import judgement
from outside import SHARED, needs_shared

from catchwords.core.analysis import Filters
from catchwords.core.comparables.profiles import profiles
from catchwords.core.comparables.ranking import ComparablesIndex
from catchwords.core.comparables.values import Entry, Spread
from catchwords.core.concepts import concept_tree
from catchwords.core.reading import read_file

WRIST, BACK = "She fractured her left wrist.", "She sprained her back."
SLIP, LADDER = "She slipped on a wet floor.", "She fell from a ladder."
WINS, LOSES = "There will be judgment for the plaintiff.", "The claim is dismissed."


def entry(case):
    return Entry(case.id, case.case, profiles(case, concept_tree()))


@cache
def made(name, facts, award="$200,000", order=WINS, cites="No case was cited.", year=2023):
    paragraphs = (facts, "#PSLA", cites, f"I award {award} for PSLA.", "#Conclusion", order)
    return entry(
        judgement(*paragraphs, title=(name, "HERON LIMITED"), number=9000 + sum(map(ord, name)) % 999, year=year)
    )


def rank(entries, description, **options):
    return ComparablesIndex(entries).rank(description, concept_tree(), **options)


def names(found):
    return [row.name.partition(" v ")[0] for row in found.rows]


def test_the_same_injury_and_operation_come_first_and_another_injury_not_at_all():
    entries = [
        made("TEAL", f"{SLIP} {WRIST}"),
        made("LARK", f"{LADDER} {WRIST} She underwent internal fixation."),
        made("SNIPE", f"{SLIP} {BACK}"),
    ]
    found = rank(entries, "slipped on a wet floor, broken wrist, plate and screws")
    assert names(found) == ["LARK", "TEAL"]
    assert [(reason.asked, reason.found.text, reason.found.paragraph) for reason in found.rows[0].because] == [
        ("broken wrist", "fractured her left wrist", "3"),
        ("plate and screws", "internal fixation", "3"),
    ]
    assert rank(reversed(entries), "slipped on a wet floor, broken wrist, plate and screws") == found


def test_asked_about_the_accident_it_ranks_on_the_accident():
    found = rank([made("LARK", f"{LADDER} {WRIST}"), made("SNIPE", f"{SLIP} {BACK}")], "wet floor")
    assert (names(found), found.on_accident) == (["SNIPE"], True)


def test_a_fall_is_no_road_accident_though_the_plaintiff_kept_no_lookout():
    fall = made("SNIPE", f"{SLIP} Her failure to keep a proper lookout is pleaded. {BACK}")
    assert rank([fall], "road traffic accident").rows == ()


def test_nothing_close_is_an_empty_table():
    assert rank([made("TEAL", WRIST)], "amputated toe").rows == ()


def test_a_described_case_is_listed_once_and_not_when_it_is_there_itself():
    cites = "In Avocet Mei v Heron Ltd (DCPI 9900/2015) the plaintiff broke her wrist. The court awarded $150,000."
    citing = [made("TEAL", BACK, cites=cites), made("LARK", BACK, cites=cites.replace("Mei v", "Mui v"))]
    (described,) = rank(citing, "broken wrist").rows
    assert (described.profile.cited.reference, described.profile.cited.source.paragraph) == ("DCPI 9900/2015", "4")
    (itself,) = rank([citing[0], made("AVOCET MEI", WRIST, "$150,000")], "broken wrist").rows
    assert itself.profile.cited is None


def test_a_namesake_with_the_same_award_is_another_person():
    cites = "In Avocet Mei Ling v Plover Ltd the plaintiff broke her wrist. The court awarded $200,000."
    assert len(rank([made("AVOCET MEI", WRIST, cites=cites)], "broken wrist").rows) == 2


@pytest.mark.parametrize(
    ("fifth", "expected"),
    [
        ({"award": "$900,000"}, Spread("HKD", 5, 100000, 300000, 900000)),
        ({"award": "$900,000", "order": LOSES}, None),
        ({"award": "£9,000"}, None),
    ],
)
def test_a_range_needs_five_decided_sums_in_one_currency(fifth, expected):
    four = [made(name, WRIST, f"${at}00,000") for at, name in enumerate(["TEAL", "LARK", "SNIPE", "WREN"], 1)]
    found = rank([*four, made("PIPIT", WRIST, **fifth)], "broken wrist")
    assert (len(found.rows), found.spread) == (5, expected)


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        (Filters(first_year=2020), ["LARK"]),
        (Filters(last_year=2019), ["TEAL"]),
        (Filters(court="district"), ["LARK", "TEAL"]),
        (Filters(court="Court of Appeal"), []),
    ],
)
def test_filters(filters, expected):
    assert (
        names(rank([made("TEAL", WRIST, year=2015), made("LARK", WRIST)], "broken wrist", filters=filters)) == expected
    )


@needs_shared
def test_the_best_comparable_may_be_known_only_from_another_judgement():
    actions = ("DCPI000501_2005", "DCPI000066_2004", "DCPI000529_2011", "DCPI001929_2018", "DCPI000245_2019")
    entries = [entry(read_file(SHARED / "data" / "hk-injury" / f"{action}.docx")) for action in actions]
    found = rank(entries, "52-year-old cleaner, slipped on a wet floor, fractured left wrist, plate and screws")
    best = found.rows[0]
    assert (best.profile.cited.reference, best.case.action_number) == ("DCPI 1675/2012", "DCPI 1929/2018")
    own = {row.case.action_number for row in found.rows if not row.profile.cited}
    assert {"DCPI 501/2005", "DCPI 66/2004", "DCPI 529/2011"} <= own
    assert "DCPI 245/2019" not in own
