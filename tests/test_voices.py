"""Who speaks. Every name and case here is invented."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reasons import judgement

from catchwords.core.opinions import opinions
from catchwords.core.voices import Voice, named_voice, quoted, voices

LETTERS = {Voice.COURT: "C", Voice.PARTY: "P", Voice.OTHER_CASE: "O", Voice.COURT_BELOW: "B", Voice.DISSENT: "D"}


def spoken(*paragraphs, **more):
    return "".join(LETTERS[voice] for voice in voices(judgement(*paragraphs, **more)))


@pytest.mark.parametrize(
    ("text", "voice"),
    [
        ("Mr Fenn submitted that the floor was dry.", Voice.PARTY),
        ("It is said that the notice was late.", Voice.PARTY),
        ("The defendant’s case is that nobody fell.", Voice.PARTY),
        ("The plaintiff claims $300,000 under this head.", Voice.PARTY),
        ("Ms Orr submits that I should find the driver negligent.", Voice.PARTY),
        ("The plaintiff says “I was pushed from behind”.", Voice.PARTY),
        ("I reject the submission that the floor was dry.", Voice.COURT),
        ("In my view counsel argued the point too late.", Voice.COURT),
        ("I follow Elm v Oak [2001] 2 HKC 1 and award $90,000.", Voice.COURT),
        ("In Elm v Oak, the plaintiff broke his wrist.", Voice.OTHER_CASE),
        ("The next one is Elm –v- Oak, where a cook fell.", Voice.OTHER_CASE),
        ("In Elm-v-Oak a horse reared.", Voice.OTHER_CASE),
        ("In the Elm Case, the injured was a waiter.", Voice.OTHER_CASE),
        ("In Elm (supra) a cook fell.", Voice.OTHER_CASE),
        ("The second authority concerned a loan.", Voice.OTHER_CASE),
        ("Mr Fenn referred me to the following cases: Elm v Oak and Yew v Fir.", Voice.OTHER_CASE),
        ("This Court finds that the submission is that of a desperate man.", Voice.COURT),
        ("The defendant says that even if this Court finds a risk, it was slight.", Voice.PARTY),
        ("Mr Fenn also relies on the lease.", Voice.PARTY),
        ("In the Plaintiff’s case the wrist healed.", None),
        ("Yarrow LJ said: I would dismiss the appeal.", Voice.OTHER_CASE),
        ("Lord Yarrow said that the rule was an old one.", Voice.OTHER_CASE),
        ("The learned judge found that the notice was valid.", Voice.COURT_BELOW),
        ("The plaintiff submitted a claim form in May.", None),
        ("The accused pleaded guilty to the charge.", None),
        ("The alleged defect was in the brake.", None),
        ("According to Dr Pell, the bone has healed.", None),
        ("An occupier must take reasonable care: see Elm v Oak [2001] 2 HKC 1.", None),
        ("Part I of the Act applies to leases.", None),
        ("The particulars of negligence are these:", Voice.PARTY),
        ("It is pleaded that the floor was wet.", Voice.PARTY),
        ("The submission of Mr Fenn, who appears for the tenant, was that the rent was paid.", Voice.PARTY),
        ("According to Mr Orr, the lift had stopped.", Voice.PARTY),
        ("The foreman testified that the guard was on.", Voice.PARTY),
        ("Under cross-examination she said that she ran.", Voice.PARTY),
        ("The plaintiff said that the light was red.", Voice.PARTY),
        ("The plaintiff gave evidence at the trial.", None),
        ("According to the plaintiff’s medical records, the bone has healed.", None),
        ("I was also referred to Elm v Oak, where a cook fell.", Voice.OTHER_CASE),
        ("In Elm Wing See v Oak a cook fell.", Voice.OTHER_CASE),
    ],
)
def test_a_sentence_names_its_speaker(text, voice):
    assert named_voice(text) is voice


@pytest.mark.parametrize(
    ("paragraphs", "expected"),
    [
        (["Mr Fenn submits that the floor was dry. No sign was needed. I disagree. It was wet."], "PPCC"),
        (["Mr Fenn submits that the floor was dry. That submission is hopeless."], "PC"),
        (["Mr Fenn submits that the floor was dry.", "The floor was wet."], "PC"),
        (
            ["Mr Fenn submits as follows:\n(a) The floor was dry.\n(b) No sign was needed.", "The floor was wet."],
            "PPPC",
        ),
        (["The plaintiff claims $5,000 for taxis. The receipts come to $3,000."], "PC"),
        (["The plaintiff says that he slipped. He was carrying a tray."], "PP"),
        (["In Elm v Oak a cook fell. The plaintiff claimed $9. The judge awarded $8. I award $7."], "OOOC"),
        (["In Elm v Oak a cook broke a leg. In the present case nothing was broken."], "OC"),
        (["In Elm v Oak the court said:\n> I find the driver liable. He was drunk.", "The lorry was red."], "OOOC"),
        (["In Elm v Oak the court said: “The rule is old.\nI would keep it.\nIt works.”"], "OOO"),
        (["The rule is old: see Elm v Oak.", "The lease in Elm was for a year."], "CO"),
        (["The rule is old: see Yuen Ka Ho v Oak.", "The plaintiff fell in Yuen Long."], "CC"),
        (["I was shown Elm Ka Ho v Oak.", "The plaintiff in Elm’s case broke a leg. It healed badly."], "COO"),
        (["In Elm’s case a cook fell.", "In Ash’s case the wrist healed."], "OC"),
        (["I also take into account Elm v Oak. The plaintiff was kicked. He broke a rib. I award $7."], "COOC"),
        (["Having considered Elm v Oak, I award $7. The plaintiff was lucky."], "CC"),
        (["I accept that Elm v Oak is close. The plaintiff there fell from a ladder."], "CO"),
        (["The driver was taken to the station. There, a test was made."], "CC"),
        (["(1) Elm v Oak (HCPI 1/2000). In this case, a cook hurt his back. He was off work."], "OOO"),
        (["Counsel gave me the following cases:\n> Male, aged 35.\n> Broken wrist.", "The wrist healed."], "COOC"),
        (["Mr Fenn submits that $9 is right:\n> Elm v Oak.\n> A cook broke a leg."], "POO"),
        (["In Elm v Oak a lorry braked.", "The facts were these. A van hit it.", "The bus was red."], "OOOC"),
        (["In Elm v Oak a cook fell.", "He was awarded $9."], "OO"),
        (["Mr Fenn submits that the floor was dry.", "He also points to the sign."], "PP"),
        (["Her injuries are less serious than those in Elm v Oak. The wrist has healed."], "OC"),
        (["In Elm v Oak a cook fell. A reasonable award would be $7."], "OC"),
        (["The judge held that the notice was bad. It gave too few days. In my view it was good."], "BBC"),
        (["According to the plaintiff, the floor was wet. No sign stood there. I accept that."], "PPC"),
        (["Mr Orr testified that he saw nothing. The lamp was out. There is no evidence of a lamp."], "PPC"),
        (["The particulars of negligence are:\n(a) Failing to mop.\n(b) Failing to warn.", "It rained."], "PPPC"),
        (["Mr Orr said that the price was too high. The sale went off."], "PC"),
        (["In Elm v Oak a cook fell.", "The leg was broken.", "PSLA was fixed at $9.", "The wrist healed."], "OOOC"),
        (["In Elm v Oak a cook was awarded $9.", "The leg was broken.", "The plaintiff was awarded $2."], "OCC"),
        (["A case similar to this is Elm v Oak, where a cook fell. The ankle was swollen."], "OO"),
        (["I was shown Elm Ka Ho and Another v Oak.", "In Elm Ka, a cook fell."], "CO"),
    ],
)
def test_a_voice_runs_on_until_the_court_speaks(paragraphs, expected):
    assert spoken(*paragraphs) == expected


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("The Plaintiff’s Case", "PPCC"),
        ("Evidence of the 1st defendant", "PPCC"),
        ("Assessment of the plaintiff’s evidence", "CCCC"),
        ("The plaintiff’s medical evidence", "CCCC"),
    ],
)
def test_a_partys_heading_holds_until_the_court_weighs_the_evidence(heading, expected):
    made = judgement("The floor was wet.", "No sign stood there.", "I do not accept that.", "The floor was dry.")
    made = replace(made, paragraphs=tuple(replace(each, headings=(heading,)) for each in made.paragraphs))
    assert "".join(LETTERS[voice] for voice in voices(made)) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            ["Mr Fenn contended that the tax was void.", "No notice was given.", "None was sent.", "A tax is a debt."],
            "PPPC",
        ),
        (["In Elm v Oak a ship sank.", "The owner sued.", "The rule is an old one."], "OOC"),
    ],
)
def test_a_voice_runs_on_in_a_text_that_has_lost_its_paragraphs(lines, expected):
    made = judgement(*lines)
    made = replace(made, paragraphs=tuple(replace(each, number=None) for each in made.paragraphs))
    assert "".join(LETTERS[voice] for voice in voices(made)) == expected


def test_an_unclosed_quotation_mark_does_not_swallow_the_paragraph():
    assert quoted(judgement("The sign said “wet floor. The floor was dry. Nobody fell.")) == (False,) * 3


LEAD = "The lease ran for a year. The notice gave a month. That was enough. It was valid. I would dismiss the appeal."
ALLOWS = "The notice was short. I would allow the appeal."
AGREES = "I too would dismiss the appeal."


@pytest.mark.parametrize(
    ("paragraphs", "authors", "dissents"),
    [
        ([LEAD, "The notice was short."], ["Lord Ash", "Lord Elm (dissenting)"], [False, True]),
        ([LEAD, ALLOWS], ["Lord Ash", "Lord Elm"], [False, True]),
        ([LEAD, AGREES], ["Lord Ash", "Lord Elm"], [False, False]),
        ([ALLOWS, LEAD, AGREES], ["Ash LJ", "Elm LJ", "Oak LJ"], [True, False, False]),
        ([LEAD, ALLOWS, ALLOWS], ["Lord Ash (with whom two agree)", "Lord Elm", "Lord Oak"], [False, True, True]),
        (
            [LEAD, "The notice was short.", "By a majority (Mr Justice Elm PJ dissenting), the appeal is dismissed."],
            ["Mr Justice Ash PJ", "Mr Justice Elm PJ", "Chief Justice Oak"],
            [False, True, False],
        ),
        ([LEAD, f"I regret that I cannot agree with Lord Ash. {ALLOWS}"], None, [False, True]),
        ([LEAD, "The notice was short. It was bad. I respectfully dissent."], None, [False, True]),
        ([LEAD, f"I agree with Lord Ash. {AGREES}"], None, [False, False]),
        ([LEAD, ALLOWS], None, [False, True]),
        ([LEAD, "LORD ELM: (with whom Lady Oak agrees) The notice was short."], None, [False, False]),
        ([LEAD, "I would allow the appeal on the second issue."], None, [False]),
        ([LEAD, "The majority hold it good. The majority say so twice."], ["Lord Ash", "Lord Elm"], [False, True]),
        ([LEAD, "The majority held it good. The majority said so twice."], ["Lord Ash", "Lord Elm"], [False, False]),
        ([LEAD, "I regret my inability to agree. The notice was short."], ["Ash J", "Elm J"], [False, True]),
        (
            [
                LEAD,
                f"ELM J. The lease was long. It was old. {ALLOWS}",
                "In view of the majority opinion, it is allowed.",
            ],
            None,
            [True, False, False],
        ),
        ([LEAD, "I agree."], None, [False, False]),
        (["It rained. A van came. It skidded. Mr Fenn says that it sped. I agree. It did."], None, [False]),
        ([LEAD, "Had the notice been short, I would have allowed the appeal."], None, [False]),
    ],
)
def test_dissents(paragraphs, authors, dissents):
    assert [opinion.dissents for opinion in opinions(judgement(*paragraphs, authors=authors))] == dissents


def test_a_single_judge_writes_one_opinion():
    made = judgement(LEAD, "I agree with Lord Ash that a notice must be clear.")
    assert len(opinions(made)) == 2
    assert len(opinions(replace(made, case=replace(made.case, judges=("Elm J",))))) == 1


def test_all_of_a_dissent_is_in_its_voice():
    assert spoken(LEAD, ALLOWS, authors=["Lord Ash", "Lord Elm"]) == "CCCCCDD"


PIECES = ["I agree.", "I would allow the appeal.", "He submits that", "“", "”", "Elm v Oak", "I dissent.", "(a)", ":"]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map(" ".join), max_size=8))
def test_every_sentence_has_one_voice_and_one_opinion(paragraphs):
    made = judgement(*paragraphs)
    assert len(voices(made)) == len(made.sentences)
    assert [index for opinion in opinions(made) for index in opinion.sentences] == list(range(len(made.sentences)))
