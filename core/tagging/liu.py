"""Liu's system: the key sentences of each aspect, simplified, and a tag for each legal term in them."""

from collections.abc import Iterator
from itertools import zip_longest

from catchwords.core.analysis import Aspect, Tag, TagMethod
from catchwords.core.aspects import key_sentences
from catchwords.core.concepts import Concept, ConceptTree
from catchwords.core.judgement import Judgement, Quotation
from catchwords.core.syntax.parse import Parse
from catchwords.core.syntax.parser import Parser
from catchwords.core.syntax.simplify import simplify
from catchwords.core.tagging.hybrid import phrase
from catchwords.core.words import stems

_SENTENCES_PER_ASPECT = 3


def liu_tags(judgement: Judgement, parser: Parser, tree: ConceptTree, count: int, method: TagMethod) -> tuple[Tag, ...]:
    """The paper does not rank its tags. Here the aspects take turns, each starting from its best sentence."""
    keys = _in_turn(key_sentences(judgement, _SENTENCES_PER_ASPECT))
    parses = parser.parse([judgement.sentences[index].text for _, index in keys], judgement.id)
    simple = [[simple.text for simple in simplify(parse)] for parse in parses]
    simple_parses = iter(parser.parse([text for texts in simple for text in texts], judgement.id))
    tags: dict[frozenset[str], Tag] = {}
    for (aspect, index), texts in zip(keys, simple, strict=True):
        sentence = judgement.sentences[index]
        support = Quotation(sentence.text, sentence.paragraph, sentence.position)
        for _ in texts:
            for text, concept in generate_tags(next(simple_parses), tree, method):
                tags.setdefault(frozenset(stems(text)), Tag(text, concept.path, aspect, 1 / (1 + len(tags)), support))
    return tuple(tags.values())[:count]


def generate_tags(parse: Parse, tree: ConceptTree, method: TagMethod) -> Iterator[tuple[str, Concept]]:
    for mention in tree.find(parse.text):
        if not mention.concept.generic and (text := phrase(parse, parse.covering(mention.start, mention.end), method)):
            yield text, mention.concept


def _in_turn(keys: dict[Aspect, tuple[int, ...]]) -> list[tuple[Aspect, int]]:
    return [
        (aspect, index)
        for turn in zip_longest(*keys.values())
        for aspect, index in zip(keys, turn, strict=True)
        if index is not None
    ]
