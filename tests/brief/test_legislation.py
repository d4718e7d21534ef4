import pytest

from catchwords.core.brief.legislation import legislation
from catchwords.core.brief.values import Enactment
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph


def enactments(*texts):
    paragraphs = (Paragraph(str(number), (Block(Kind.PROSE, text),)) for number, text in enumerate(texts, 1))
    return legislation(Judgement(Case(""), tuple(paragraphs)))


@pytest.mark.parametrize(
    ("text", "name", "provisions"),
    [
        (
            "under s.3(2) of the Occupiers Liability Ordinance, Cap. 314",
            "Occupiers Liability Ordinance (Cap 314)",
            ["s 3(2)"],
        ),
        ("Sections 9, 10 and 10A of the Evidence Ordinance apply", "Evidence Ordinance", ["s 9", "s 10", "s 10A"]),
        ("Under the Sale of Goods Act 1979, s 14(3), goods", "Sale of Goods Act 1979", ["s 14(3)"]),
        ("section 501 of the Migration Act 1958 (Cth)", "Migration Act 1958 (Cth)", ["s 501"]),
        ("s 6 of the Arbitration Act (Cap 10, 2002 Rev Ed)", "Arbitration Act (Cap 10)", ["s 6"]),
        (
            "reg 38B of the Quarries (Safety) Regulations",
            "Quarries (Safety) Regulations",
            ["reg 38B"],
        ),
        ("Order 18, rule 19 of the Rules of the High Court", "Rules of the High Court", ["O 18 r 19"]),
        ("The Health and Safety at Work Act 1974 is silent", "Health and Safety at Work Act 1974", []),
        ("Article 35 of the Basic Law", "Basic Law", ["art 35"]),
        ("relief under CPR r 3.9", "Civil Procedure Rules", ["r 3.9"]),
    ],
)
def test_an_enactment_and_its_provisions(text, name, provisions):
    assert enactments(text) == (Enactment(name, tuple(provisions), ("1",)),)


def test_short_names_lead_back_and_the_most_used_comes_first():
    assert enactments(
        "The Limitation Act 1980 and the Employees’ Compensation Ordinance, Cap 282 (“the ECO”) are pleaded.",
        "Section 9 of the ECO applies.",
        "So does s 10 of the Ordinance, and section 33 of the 1980 Act.",
    ) == (
        Enactment("Employees’ Compensation Ordinance (Cap 282)", ("s 9", "s 10"), ("1", "2", "3")),
        Enactment("Limitation Act 1980", ("s 33",), ("1", "3")),
    )


def test_a_provision_of_an_uncertain_act_is_not_guessed():
    found = enactments("The Theft Act 1968 and the Fraud Act 2006.", "Section 2 of the Act. Section 7 is repealed.")
    assert [(each.provisions, each.paragraphs) for each in found] == [((), ("1",))] * 2


@pytest.mark.parametrize("text", ["The Act says so.", "These Rules are clear.", "I make an Order.", "Word " * 5000])
def test_nothing_named_is_nothing_listed(text):
    assert enactments(text) == ()
