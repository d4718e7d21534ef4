"""The litigants and citations here are invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchwords.core.brief.authorities import authorities, is_same_case
from catchwords.core.brief.values import Authority
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph, Part
from catchwords.core.reading import read_file
from catchwords.core.samples import SAMPLES

OWN = Case("Lam Siu Fong v Golden Heron Ltd", "[2023] HKDC 9001", action_number="DCPI 9001/2021")


def judgement(*texts, back=()):
    reasons = (Paragraph(str(number), (Block(Kind.PROSE, text),)) for number, text in enumerate(texts, 1))
    return Judgement(OWN, (*reasons, *back))


def found(*texts):
    return [(each.name, each.citation, *each.parallel) for each in authorities(judgement(*texts))]


@pytest.mark.parametrize(
    ("lead", "name", "cited", "citation"),
    [
        ("In ", "Ho Wing v Bright Ltd", " [2021] HKDC 9002, it was held", "[2021] HKDC 9002"),
        ("See ", "Tsang v Arcade Co. Ltd.", " (2009) 19 HKCFAR 902 at 910.", "(2009) 19 HKCFAR 902"),
        ("the case of ", "Mak v Tide & Anor", " (unreported, DCPI No. 9090 of 2011, 3 May 2012)", "DCPI 9090/2011"),
        ("It failed. ", "Mak On To v Lee", ", unrep., 3 May 2012, HCPI9090/2011.", "HCPI 9090/2011"),
        ("the Court of Appeal in ", "Quill plc v Darrow (No 2)", " [2009] EWCA Civ 9060", "[2009] EWCA Civ 9060"),
        ("per Ash LJ in ", "R (Oke) v Secretary of State for Fish", " [2019] UKSC 901", "[2019] UKSC 901"),
        ("as in ", "Okonjo v Minister for Ports", " (2014) 299 CLR 907", "(2014) 299 CLR 907"),
        ("Cf ", "Halcyon (S) Pte Ltd v Koh and another", " [2011] 9 SLR(R) 904", "[2011] 9 SLR(R) 904"),
        ("relies on ", "The Grey Petrel", " [1985] 9 Lloyd’s Rep 901", "[1985] 9 Lloyd's Rep 901"),
        ("said in ", "In re Tolliver Ltd", " [1995] 9 WLR 974.", "[1995] 9 WLR 974"),
        ("in ", "Kwok v 99 Holdings Ltd", " [2013] 9 HKC 901", "[2013] 9 HKC 901"),
        ("in ", "Yu trading as Yu Kee v Poon", " HCA 9001/2004", "HCA 9001/2004"),
        ("DCPI 9050/2016, ", "Kwan v Bluebell Ltd", ", was a washroom case.", "DCPI 9050/2016"),
        ("the rule in ", "Marchbanks v Tolliver", ". The landlord lost.", ""),
        ("the Court of Appeal ", "", "[1998] 9 HKLRD 958 agreed", "[1998] 9 HKLRD 958"),
    ],
)
def test_a_case_is_read_with_its_name_and_citation(lead, name, cited, citation):
    assert found(lead + name + cited) == [(name, citation)]


@pytest.mark.parametrize(
    "text",
    [
        "This judgment, [2023] HKDC 9001, follows the trial of DCPI 9001/2021.",
        "The case is listed as Lam Siu Fong v Golden Heron.",
        "She received compensation in DCEC 9171/2016.",
        "See Professor Oke’s article at (2017) 133 LQR 991.",
        "He was paid $12,000 in 2019 and [sic] 40 days of leave.",
    ],
)
def test_what_is_not_an_authority_is_left_out(text):
    assert found(text) == []


def test_parallel_citations_are_one_case_and_a_list_is_several():
    text = "Okonjo v Ports (2014) 299 CLR 907; [2014] HCA 9061 at [29]; Brandt v Board (2011) 299 FCR 908."
    assert found(text, "See again (2014) 299 CLR 907.") == [
        ("Okonjo v Ports", "[2014] HCA 9061", "(2014) 299 CLR 907"),
        ("Brandt v Board", "(2011) 299 FCR 908"),
    ]


@pytest.mark.parametrize(
    ("later", "counted"),
    [
        ("As in Yeung Kit Man, the risk was plain.", True),
        ("Yeung Kit Man’s case is different.", True),
        ("Yeung v Pearl Lantern was followed.", True),
        ("Pearl Lantern is binding.", True),
        ("See Yeung at [18].", True),
        ("The Kitchen Case decides it.", True),
        ("Mr Yeung gave evidence.", False),
        ("Yeung J dissented.", False),
        ("The cook, Yeung Siu Ming, saw it.", False),
        ("Lam Siu Fong was a cleaner.", False),
    ],
)
def test_short_references_back(later, counted):
    first = "Yeung Kit Man v Pearl Lantern Catering Ltd [2012] 9 HKLRD 901 (“Kitchen Case”) applies."
    (authority,) = authorities(judgement(first, later))
    assert authority.paragraphs == (("1", "2") if counted else ("1",))


def test_a_citation_in_a_footnote_joins_the_name_in_the_text():
    note = Paragraph(None, (Block(Kind.PROSE, "[1] (2013) 19 HKCFAR 963"),), Part.BACK, note_on="in Kwok v Tide Ltd")
    cited = authorities(judgement("It is settled.", "So it was held in Kwok v Tide Ltd, on appeal.", back=[note]))
    assert cited == (Authority("(2013) 19 HKCFAR 963", "Kwok v Tide Ltd", ("2",)),)


def test_the_most_used_comes_first():
    assert [(each.name.split(" v ")[0], each.paragraphs) for each in authorities(read_file(SAMPLES[11]))] == [
        ("Marchbanks", ("5", "6", "10")),
        ("Verity Wharf Ltd", ("10", "11")),
    ]


@pytest.mark.parametrize(
    ("name", "citation", "same"),
    [
        ("Lam Siu-fong v Golden Heron Limited", "[2023] HKDC 9001", True),
        ("Lam Sui Fong v Golden Heron", "DCPI 9001/2021", True),
        ("Wong Ching v Manly Ltd", "DCPI 9001/2021", False),
        ("Lam Ka Yee v Silver Heron Ltd", "DCPI 9001/2021", False),
        ("Lam Siu Fong v Golden Heron Ltd", "DCPI 9002/2021", False),
        ("", "[2023] HKDC 9001", False),
    ],
)
def test_a_link_needs_both_name_and_number(name, citation, same):
    assert is_same_case(Authority(citation, name, ()), OWN) is same


def test_a_shared_prosecutor_is_not_a_shared_name():
    cited = Authority("[2022] HKCA 9011", "HKSAR v Lau Tin Yau", ())
    assert not is_same_case(cited, Case("HKSAR v So Chun Ming", "[2022] HKCA 9011"))


@given(st.lists(st.sampled_from(["Ho", " v ", "(", ")", " ", "Re ", "[2012] 9 HKC 901", "DCPI 1/2001", ".", "“", "R"])))
def test_any_jumble_gives_each_citation_once(pieces):
    citations = [each.citation for each in authorities(judgement("".join(pieces))) if each.citation]
    assert len(citations) == len(set(citations))
