import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from shelves import tags_for, written

from catchwords.core.analysis import Aspect, Tag
from catchwords.core.recommendation.shelf import Block
from catchwords.core.recommendation.tag_matching import OTHER_ASPECT, scores, tag_vectors, text_of
from catchwords.core.vectors import embed

TEXTS = st.sampled_from(["back pain", "sick leave", "wet floor", "fracture of pelvis", "costs", "lorry", "zqxjk"])


def tag(text, aspect):
    return tags_for(written("It is so."), text, aspect=aspect)[0]


TAGS = st.builds(tag, TEXTS, st.sampled_from([Aspect.INJURY, Aspect.LOSSES]))


def block_of(judgements):
    rows = [tag_vectors(tags) for tags in judgements]
    return Block(np.arange(len(rows)), np.cumsum([0, *map(len, rows[:-1])]), np.concatenate(rows))


def plain_loop(asked, theirs):
    score = 0
    for one in asked:
        each_score = 0
        for other in theirs:
            first, second = embed([text_of(one), other.text])
            weight = OTHER_ASPECT if isinstance(one, Tag) and one.aspect != other.aspect else 1
            each_score = max(each_score, weight * first @ second)
        score += each_score
    return score


@given(st.lists(TEXTS | TAGS, max_size=3), st.lists(st.lists(TAGS, max_size=4), min_size=1, max_size=5))
def test_algorithm_2_agrees_with_a_plain_loop(asked, judgements):
    expected = [plain_loop(asked, tags) for tags in judgements]
    assert scores(tag_vectors(asked), block_of(judgements)) == pytest.approx(expected, abs=0.02)  # stored in 8 bits


def test_a_tag_of_the_same_aspect_counts_for_more():
    block = block_of([[tag("back pain", Aspect.INJURY)], [tag("back pain", Aspect.LOSSES)]])
    assert scores(tag_vectors([tag("back pain", Aspect.INJURY)]), block) == pytest.approx([1, OTHER_ASPECT])
    assert scores(tag_vectors(["back pain"]), block) == pytest.approx([1, 1])
