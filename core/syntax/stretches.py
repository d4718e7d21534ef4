"""Runs of a sentence's words, made into clauses where the parser's tree does not hold them as one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from catchwords.core.syntax.clauses import FINITE, Clause, branch, leaves
from catchwords.core.syntax.parse import Constituent, Word
from catchwords.core.syntax.scope import has, word_set
from catchwords.core.syntax.verb_lists import INTRANSITIVE

NOMINAL = {"DET", "ADJ", "NOUN", "PROPN", "PRON", "PART", "NUM"}
_SUBORDINATORS = {"WDT", "WP", "WP$", "WRB"}
_NOT_AN_ENDING = {"ADP", "AUX", "CCONJ", "SCONJ", "DET", "PART"}
_NOT_AN_OPENING = {*_NOT_AN_ENDING, "VERB"}


@dataclass(frozen=True)
class Stretch:
    clause: Clause
    indices: tuple[int, ...]

    @classmethod
    def of(cls, clause: Clause) -> "Stretch":
        return cls(clause, tuple(clause.indices))

    def __len__(self) -> int:
        return len(self.indices)

    def __getitem__(self, part: slice) -> "Stretch":
        return replace(self, indices=self.indices[part])

    @property
    def words(self) -> list[Word]:
        return [self.clause.parse.words[index] for index in self.indices]

    @property
    def texts(self) -> list[str]:
        return [word.text.lower() for word in self.words]

    @property
    def trimmed(self) -> "Stretch":
        """Without a comma at either end."""
        texts = self.texts
        return self[texts[:1] == [","] : len(texts) - (texts[-1:] == [","])]

    @property
    def verbs(self) -> list[int]:
        """The places of the verbs that have a tense: one for each clause."""
        following = [*self.texts[1:], ""]  # a parser takes "written" for one in "the letter written by him"
        return [
            at
            for at, word in enumerate(self.words)
            if word.xpos in FINITE and (following[at] != "by" or word.upos == "AUX")
        ]

    @property
    def nodes(self) -> list[Constituent]:
        """The largest constituents that it holds whole."""
        return list(_within(self.clause.tree, set(self.indices)))

    @property
    def predicate(self) -> int | None:
        """The word that heads its first clause in the dependency parse."""
        if not (verbs := self.verbs):
            return None
        verb = self.words[verbs[0]]
        return verb.head if verb.relation.startswith(("aux", "cop")) else self.indices[verbs[0]]

    @property
    def is_finished(self) -> bool:
        """Not so "he is entitled to" or "he signed", which may wait for the words after another verb."""
        *earlier, last = self.words
        is_passive = last.xpos == "VBN" and has(earlier[-2:], word_set("be"))
        return self.ends_phrase and (last.upos != "VERB" or is_passive or has([last], INTRANSITIVE))

    @property
    def ends_phrase(self) -> bool:
        return self.words[-1].upos not in _NOT_AN_ENDING or self.words[-1].xpos == "RP"

    @property
    def subject(self) -> "Stretch | None":
        """The subject of its first verb, if that is the verb of a main clause."""
        if not (verbs := self.verbs):
            return None
        words, predicate = self.words[: verbs[0]], self.predicate
        if any(word.xpos in _SUBORDINATORS or word.text in {"that", ";", ":"} for word in words):
            return None
        heads = {
            index
            for index, word in zip(self.indices, words, strict=False)
            if word.head == predicate and word.relation.startswith(("nsubj", "expl"))
        }
        if len(heads) == 1:
            start = next(at for at, index in enumerate(self.indices) if self._hangs_from(index, heads))
        else:
            start = self[: verbs[0]].opening_length
            kinds = [word.upos for word in words[start:]]
            if not kinds or kinds[0] not in {"DET", "PRON", "PROPN"} or not {*kinds} <= {*NOMINAL, "ADP", "ADV"}:
                return None
        end = verbs[0]
        while end > start + 1 and words[end - 1].upos == "ADV":
            end -= 1
        is_subordinate = words[start].upos in {"ADP", "CCONJ"} or (start and words[start - 1].upos in _NOT_AN_OPENING)
        return None if is_subordinate else self[start:end]

    @property
    def opening_length(self) -> int:
        """How many words an opening such as "In 2019," or "However," takes up."""
        has_opening = "," in self.texts and self.words[0].upos in {"ADP", "ADV"}
        return self.texts.index(",") + 1 if has_opening else 0

    @property
    def verb_and_next(self) -> tuple[Word, Word]:
        """Its first verb, and the word after that: or the verb again, where it comes last."""
        words = self.words[self.verbs[0] :][:2]
        return words[0], words[-1]

    def _hangs_from(self, index: int | None, heads: set[int]) -> bool:
        while index is not None and index not in heads:
            index = self.clause.parse.words[index].head
        return index is not None

    @property
    def opens_with_verb(self) -> bool:
        return bool(self.verbs) and all(word.upos == "ADV" for word in self.words[: self.verbs[0]])

    @property
    def opens_with_subject(self) -> bool:
        subject = self.subject
        return subject is not None and subject.indices[0] == self.indices[0] and "," not in subject.texts

    def cuts(self, links: set[str]) -> Iterator[tuple["Stretch", str, "Stretch"]]:
        """The words either side of each of these links that stands outside quotations and brackets."""
        if not self.verbs:
            return  # as in a sentence too long to parse, which may have thousands of links
        for at, text in enumerate(self.texts):
            if text in links and not self.clause.is_quoted(self[at : at + 1].nodes[0]):
                left, right = self[:at].trimmed, self[at + 1 :].trimmed
                if left and len(right) > 1:
                    yield left, text, right

    def as_clause(self) -> Clause | None:
        if (subject := self.subject) is None:
            return None
        start = self.indices.index(subject.indices[0])
        return self[start + len(subject) :].said_of(subject, self[:start])

    def said_of(self, subject: "Stretch", opening: "Stretch") -> Clause:
        """The clause that has this for its predicate."""
        predicate = self[: len(self) - (self.texts[-1] == ".")]
        return replace(self.clause, tree=branch("S", [*opening.nodes, subject._as("NP"), predicate._as("VP")]))

    def _as(self, label: str) -> Constituent:
        nodes = self.nodes
        return nodes[0] if [node.label for node in nodes] == [label] else branch(label, nodes)


def _within(node: Constituent, indices: set[int]) -> Iterator[Constituent]:
    if indices.issuperset(leaves(node)):
        yield node
    else:
        for kid in node.children:
            yield from _within(kid, indices)
