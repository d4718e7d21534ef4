"""The network that appraises sentences. Every name and case here is invented."""

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from reasons import judgement, sample

from catchwords.core.appraisal import LIKELY, Source, appraise
from catchwords.core.appraisal.signs import Signs
from training.appraisal import fit, lessons_of
from training.labelled import checksum, located
from training.network import Learner

OPENING = "This is a claim by the landlord for possession of a shop. The lease was granted in 2019 for five years."
CLOSE = "In my judgment the notice gave a full month and was valid. The claim for possession is therefore allowed."


@pytest.mark.parametrize(
    ("passage", "source"),
    [
        (
            "Counsel for the tenant submitted that the notice was bad. It gave too little time. "
            "The landlord had also waived the breach by taking rent.",
            Source.PARTY,
        ),
        (
            "In Elm v Oak [1985] AC 1 the plaintiff was a farmer who had let a barn to a miller. "
            "The miller had stored grain there. The court held that the barn was a factory.",
            Source.OTHER_CASE,
        ),
        (
            "Clause 7 of the lease provides as follows:\nThe Tenant shall keep the Premises in repair. "
            "The Tenant shall not assign the Premises without the written consent of the Landlord.",
            Source.QUOTATION,
        ),
    ],
)
def test_a_passage_keeps_its_source_to_the_end_and_no_further(passage, source):
    case = judgement(OPENING, passage, CLOSE)
    appraisal = appraise(case)
    assert appraisal.sources[-3].argmax() == source
    assert (appraisal.chance_of(Source.COURT)[[0, 1, -2, -1]] > LIKELY).all()


def test_a_main_point_is_told_from_filler_and_from_a_sentence_that_leans():
    point = "I find that the defendant was negligent in leaving the floor of the kitchen wet."
    appraisal = appraise(judgement(OPENING, point, "The video was played on the second day.", "That is also so here."))
    assert appraisal.key.argmax() in (0, 2)
    assert appraisal.filler[3] > LIKELY > appraisal.filler[2]
    assert appraisal.leans[4] > LIKELY > appraisal.leans[2]


@given(st.lists(st.text("aZ 9.“…中_", min_size=1).filter(str.strip).map(str.strip), max_size=5))
def test_every_sentence_gets_its_chances(paragraphs):
    case = judgement(*paragraphs)
    appraisal = appraise(case)
    assert np.allclose(appraisal.sources.sum(axis=1), np.ones(len(case.sentences)))
    assert all(((each >= 0) & (each <= 1)).all() for each in (appraisal.key, appraisal.filler, appraisal.leans))


def test_the_arrays_compute_what_torch_does():
    torch.manual_seed(0)
    signs = Signs.of(sample("ladder"))
    learner = Learner(signs.layout.shape[1]).eval()
    sources, merits = learner.network().read(signs)
    assert np.allclose(sources, learner.source_odds(signs).softmax(1).detach(), atol=1e-5)
    assert np.allclose(merits, learner.merit_odds(signs).sigmoid().detach(), atol=1e-5)


def test_labels_find_their_sentences_in_order_and_can_be_learnt():
    case = judgement("It rained. The roof leaked. It rained. The tenant left.")
    labels = [
        (checksum(text), letter) for text, letter in [("The roof leaked.", "P"), ("Gone.", "O"), ("It rained.", "Q")]
    ]
    assert located(case, labels) == {1: "P", 2: "Q"}
    lessons = list(lessons_of(case, labels, []))
    assert fit(lessons, epochs=200).read(lessons[0].signs)[0].argmax(axis=1).tolist() == [
        Source.PARTY,
        Source.QUOTATION,
    ]
