"""On the shipped parser, since the guards exist to survive its mistakes. The sentences are invented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from parses import fixed_parse

from catchwords.cache.store import Cache
from catchwords.core.home import Home
from catchwords.core.syntax.parser import Parser
from catchwords.core.syntax.simplify import MOST_SENTENCES, simplify

# Each sentence, then what it splits into.
EXAMPLES = """\
Drive the lorry for loading and unloading goods
Drive the lorry for loading goods.
Drive the lorry for unloading goods.

His duties included loading and unloading goods.
His duties included loading goods.
His duties included unloading goods.

She did not want to go, so she pushed him away.
She did not want to go.
So she pushed him away.

The point was not argued, but it would have failed if it had been raised.
The point was not argued.
It would have failed if it had been raised.

The witness gave an explanation, which the judge rejected.
The witness gave an explanation.
The judge rejected the explanation.

However, he signed the form and paid the fee.
However, he signed the form.
He paid the fee.

He filed a counterclaim against the owner and the builder.
He filed a counterclaim against the owner.
He filed a counterclaim against the builder.

At the time of the accident, he was 38 years old and was 43 years old at the date of hearing.
At the time of the accident, he was 38 years old.
He was 43 years old at the date of hearing.

The contract between the plaintiff and the defendant was signed in May and was terminated in June.
The contract between the plaintiff and the defendant was signed in May.
The contract between the plaintiff and the defendant was terminated in June.

The plaintiff was admitted to Queen Mary Hospital, where he underwent surgery.
The plaintiff was admitted to Queen Mary Hospital.
He underwent surgery there.

The plaintiff and the defendant were both injured.
The plaintiff was injured.
The defendant was injured.

She suffered a fracture of the superior and inferior pubic rami of the right pelvis.
She suffered a fracture of the superior pubic ramus of the right pelvis.
She suffered a fracture of the inferior pubic ramus of the right pelvis.

He injured his left and right knees.
He injured his left knee.
He injured his right knee.

As mentioned by Dr Heron, the wound had healed, and the plaintiff could walk.
As mentioned by Dr Heron, the wound had healed.
As mentioned by Dr Heron, the plaintiff could walk.

According to the driver, the light was green and the road was clear.
According to the driver, the light was green.
According to the driver, the road was clear.

The plaintiff alleged that the floor was wet and the lighting was poor.
The plaintiff alleged that the floor was wet.
The plaintiff alleged that the lighting was poor.

He claimed that the man was a contractor and was paid by the day.
He claimed that the man was a contractor.
He claimed that the man was paid by the day.

The van approached the crossing at ten miles an hour, which is a modest speed.
The van approached the crossing at ten miles an hour.
This is a modest speed.

The plaintiff injured his back when he was lifting a box.
The plaintiff injured his back.
He was lifting a box.

Mr Heron and Mr Wren were arrested.
Mr Heron was arrested.
Mr Wren was arrested.

The driver braked and the passenger fell.
The driver braked.
The passenger fell.

The floor was wet; the light was off.
The floor was wet.
The light was off.

The plaintiff, who was a cleaner, slipped on the floor and broke her wrist.
The plaintiff was a cleaner.
The plaintiff slipped on the floor.
The plaintiff broke her wrist.

The plaintiff slipped and fell on the wet floor.
The plaintiff slipped.
The plaintiff fell on the wet floor.

The defendant signed and returned the form.
The defendant signed the form.
The defendant returned the form.

The plaintiff was taken to hospital and treated with analgesics.
The plaintiff was taken to hospital.
The plaintiff was treated with analgesics.

A taxi crossed the line and hit the bus.
A taxi crossed the line.
The taxi hit the bus.

He injured his back, neck and left knee.
He injured his back.
He injured his neck.
He injured his left knee.

His mental condition was bad and unstable.
His mental condition was bad.
His mental condition was unstable.

The plaintiff and her husband were injured.
The plaintiff was injured.
Her husband was injured.

Johnson and Johnson made the powder and sold it in Hong Kong.
Johnson and Johnson made the powder.
Johnson and Johnson sold it in Hong Kong.

The contract between the owner and the builder was terminated, and the builder sued.
The contract between the owner and the builder was terminated.
The builder sued.

He sued the driver, who denied liability.
He sued the driver.
The driver denied liability.

The man who drove the lorry was drunk.
The man drove the lorry.
The man was drunk.

Although the floor was wet, the defendant put up no sign.
The floor was wet.
The defendant put up no sign.

The judge dismissed the claim because the plaintiff had lied.
The judge dismissed the claim.
The plaintiff had lied.

When he reached the door, he slipped.
He reached the door.
He slipped.

He alleged that the floor was wet and that the light was off.
He alleged that the floor was wet.
He alleged that the light was off.

The plaintiff’s X-ray (taken on 3.4.2019) was normal and she was paid HK$1,500.
The plaintiff’s X-ray (taken on 3.4.2019) was normal.
She was paid HK$1,500."""
SPLIT = {sentence: parts for sentence, *parts in map(str.splitlines, EXAMPLES.split("\n\n"))}

WHOLE = [
    "The plaintiff fell.",
    "Johnson and Johnson made the powder.",
    "She worked for Marks and Spencer.",
    "He stood between the lorry and the wall.",
    "The lorry and the bus collided.",
    "He accepted the terms and conditions.",
    "She claimed damages for pain and suffering.",
    "He complained of neck and back pain.",
    "He paid $500 for food and travel.",
    "The issues are liability and quantum.",
    "He slipped or tripped.",
    "The driver was asleep or the brakes failed.",
    "If the floor was wet and the light was off, the defendant is liable.",
    "The claim will be dismissed unless he pays the costs and files a defence.",
    "Had he looked, he would have seen the van and stopped.",
    "Where the tenant leaves and the rent is unpaid, the landlord may enter.",
    "He may stay provided that he pays the rent and keeps the peace.",
    "He will pay the rent, and she will leave if he asks.",
    "The issue is whether he slipped and fell.",
    "The issue is whether the floor was wet, and the light was off.",
    "The plaintiff sustained head and left shoulder contusion injuries as a result of the accident.",
    "His appeal must be allowed and his case remitted to a fresh tribunal.",
    "The property was a gift to him and his sister.",
    "When the accident happened, he was 30.",
    "The doctor examined him and found that:-",
    "Did he slip and fall?",
    "He did not stop and look.",
    "Nobody saw the spill and cleaned it.",
    "There was no fracture and dislocation.",
    "He failed to clean the floor and put up a sign.",
    "It is not true that he slipped and fell.",
    "He denied that he drove the van and hit the boy.",
    "He was not dismissed because he was late.",
    "A driver who drinks is liable.",
    "He felt pain when he walked.",
    "He took a knife which was on the table and stabbed her.",
    "On that day he said he fell.",
    "He drove a red and white van.",
    "The rule requires that the plan and the report must be published.",
    "He said the floor and the stairs were wet.",
    "The costs follow the event, where the claim fails.",
    "He not only drove the van but also owned it or leased it.",
    "No witness saw the spill and was able to describe it.",
    "It was dismissed not because he was late.",
    "He wrote “I slipped and I fell” on the form.",
]

REPORTED = [
    ("The plaintiff alleged that the floor was wet and the lighting was poor.", "alleged"),
    ("The plaintiff alleged that the driver, who was drunk, hit her.", "alleged"),
    ("He said he slipped and broke his wrist.", "said"),
    ("Counsel submitted that the claim failed because the plaintiff had lied.", "submitted"),
    ("According to the driver, the light was green and the road was clear.", "According"),
    ("The judge held that the driver was negligent and dismissed the counterclaim.", "held that the driver was"),
    ("The tribunal decided that, because the rules gave a discretion, they did not confer a right.", "decided"),
    ("The plaintiff alleged that the ladder was broken, which was the cause of his fall.", "alleged"),
    ("In the doctor’s opinion, the wound had healed and the plaintiff could walk.", "opinion"),
    ("On the plaintiff’s case, the floor was wet and the light was off.", "case"),
    ("In his statement, the floor was wet and the light was off.", "statement"),
    ("As pleaded in the defence, the floor was dry because it had been mopped.", "pleaded"),
    ("The light was green and the road was clear, he said.", "said"),
    ("It is the plaintiff’s case that the ladder was broken, and he fell from it.", "case"),
]


@pytest.fixture(scope="module")
def parser(tmp_path_factory):
    home = Home.at(tmp_path_factory.mktemp("home"))
    parser = Parser(Cache(home.cache), home)
    parser.parse([*SPLIT, *WHOLE, *(sentence for sentence, _ in REPORTED)])  # one batch is quicker
    return parser


def simple(parser, sentence):
    return [part.text for part in simplify(parser.parse([sentence])[0])]


@pytest.mark.parametrize("sentence", SPLIT)
def test_a_sentence_is_split(parser, sentence):
    assert simple(parser, sentence) == SPLIT[sentence]


@pytest.mark.parametrize("sentence", WHOLE)
def test_a_sentence_stays_whole_where_a_split_would_change_it(parser, sentence):
    assert simple(parser, sentence) == [sentence]


@pytest.mark.parametrize(("sentence", "attribution"), REPORTED)
def test_a_report_never_becomes_an_assertion(parser, sentence, attribution):
    assert all(attribution in part for part in simple(parser, sentence))


def test_each_part_knows_its_words():
    parse = fixed_parse(
        "(S (NP (PRP He)) (VP (VP (VBD slipped)) (CC and) (VP (VBD fell))) (. .))",
        "2:nsubj 0:root 4:cc 2:conj 2:punct",
    )
    assert [(part.text, part.indices) for part in simplify(parse)] == [("He slipped.", (0, 1)), ("He fell.", (0, 3))]


def test_nothing_is_split_where_the_two_parses_disagree():
    parse = fixed_parse(
        "(S (NP (PRP He)) (VP (VP (VBD slipped)) (CC and) (VP (VBD fell))) (. .))",
        "2:nsubj 0:root 4:cc 1:acl 2:punct",
    )
    assert [part.text for part in simplify(parse)] == ["He slipped and fell."]


@pytest.mark.parametrize("text", ["and", "…", ", and ;", "he slipped and " * 2000], ids=lambda text: text[:12])
def test_text_that_is_no_sentence_comes_back_as_it_is(parser, text):
    assert simple(parser, text) == [text.strip()]


def test_no_words_give_no_sentences(parser):
    assert simple(parser, " ") == []


PIECES = ["the driver", "a van", "he", "and", "and", "but", ",", ";", "who", "which", "because", "although", "that"]
PIECES += ["was hit", "fell", "signed", "saw the bus", "was wet", "in the road", "loading and unloading", "(", "said"]


@settings(max_examples=10)
@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=3, max_size=14).map(" ".join), min_size=8, max_size=8))
def test_any_parse_gives_a_few_sentences_made_of_its_own_words(parser, sentences):
    for parse in parser.parse(sentences):
        parts = simplify(parse)
        assert 1 <= len(parts) <= MOST_SENTENCES
        assert all(part.text and set(part.indices) <= set(range(len(parse.words))) for part in parts)
