"""Algorithm 1 on fixed parses: Liu's own examples, and one for each of his heuristics."""

import pytest
from parses import fixed_parse

from catchwords.core.analysis import TagMethod
from catchwords.core.tagging.hybrid import phrase

CONDITION = fixed_parse(
    "(S (NP (PRP$ His) (JJ mental) (NN condition)) (VP (VBZ is) (ADJP (JJ bad) (CC and) (JJ unstable))) (. .))",
    "3:nmod:poss 3:amod 5:nsubj 5:cop 0:root 7:cc 5:conj 5:punct",
)
PELVIS = fixed_parse(
    """(S (NP (PRP She)) (VP (VBD suffered) (NP (NP (DT a) (NN fracture)) (PP (IN of) (NP (NP (DT the)
    (ADJP (JJ superior) (CC and) (JJ inferior)) (JJ pubic) (NNS rami))
    (PP (IN of) (NP (DT the) (JJ right) (NN pelvis))))))) (. .))""",
    "2:nsubj 0:root 4:det 2:obj 11:case 11:det 11:amod 9:cc 7:conj 11:amod 4:nmod 15:case 15:det 15:amod 11:nmod "
    "2:punct",
)
LINK_VERB = fixed_parse(
    "(S (NP (EX There)) (VP (VBD was) (NP (JJ severe) (NN swelling))))", "2:expl 0:root 4:amod 2:nsubj"
)
INFINITIVE = fixed_parse(
    "(S (NP (PRP He)) (VP (VBD had) (S (VP (TO to) (VP (VB walk) (PP (IN with) (NP (NNS crutches))))))))",
    "2:nsubj 0:root 4:mark 2:xcomp 6:case 4:obl",
)
RELATIVE = fixed_parse(
    "(NP (NP (DT a) (NN wound)) (SBAR (WHNP (WDT which)) (S (VP (VBD bled)))))", "2:det 0:root 4:nsubj 2:acl:relcl"
)
NO_FRACTURE = fixed_parse(
    "(S (NP (NNS Scans)) (VP (VBD showed) (NP (DT no) (NN fracture))))", "2:nsubj 0:root 4:det 2:obj"
)
NOT_SUFFERED = fixed_parse(
    "(S (NP (PRP He)) (VP (VBD did) (RB not) (VP (VB suffer) (NP (DT a) (NN fracture)))))",
    "4:nsubj 4:aux 4:advmod 0:root 6:det 4:obj",
)


@pytest.mark.parametrize(
    ("parse", "term", "method", "expected"),
    [
        (CONDITION, "condition", "hybrid", "His mental condition bad and unstable"),
        (CONDITION, "condition", "dependency", "condition bad and unstable"),
        (CONDITION, "condition", "constituency", "His mental condition"),
        (CONDITION, "condition", "words", "condition"),
        (PELVIS, "pelvis", "dependency", "fracture of rami of pelvis"),
        (PELVIS, "pelvis", "hybrid", "fracture of rami of the right pelvis"),
        (LINK_VERB, "swelling", "hybrid", "severe swelling"),  # heuristic 1
        (PELVIS, "fracture", "hybrid", "fracture"),  # heuristic 2
        (INFINITIVE, "crutches", "hybrid", "to walk with crutches"),  # heuristic 3
        (RELATIVE, "bled", "dependency", "bled"),
        (NO_FRACTURE, "fracture", "hybrid", "no fracture"),
        (NO_FRACTURE, "fracture", "dependency", "no fracture"),
        (NO_FRACTURE, "fracture", "constituency", "no fracture"),
        (NO_FRACTURE, "fracture", "words", None),
        *((NOT_SUFFERED, "fracture", method, None) for method in TagMethod),
    ],
)
def test_a_term_becomes_a_phrase(parse, term, method, expected):
    start = parse.text.index(term)
    assert phrase(parse, parse.covering(start, start + len(term)), TagMethod(method)) == expected
