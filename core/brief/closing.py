"""The orders with which one judge's opinion closes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from catchwords.core.brief.damages.money import has_money, sums_in
from catchwords.core.brief.orders import (
    I_OR_WE,
    PLAIN_ORDER,
    Force,
    force,
    is_ancillary,
    is_concluding,
    is_narrated,
    is_plain,
)
from catchwords.core.brief.patterns import pattern
from catchwords.core.brief.result import is_partial
from catchwords.core.judgement import Sentence
from catchwords.core.voices import Voice, named_voice
from catchwords.core.votes import votes

_CLOSING_SENTENCES = 40  # an opinion's close is this long, or its last fifth
_LAST_SENTENCES = 4
_PARAGRAPHS_APART = 6  # orders further apart than this are about different things
_MOST_DISPOSALS = 4
_CONCLUDING_SENTENCES = 15

_ENDS_A_QUOTATION = re.compile(r'[^"“]+["”]')
_OPENS_ON_THE_ORDER = pattern(r"(?:\w+,? ){1,9}(?:is|are|be) (?:\w+ )?(?:allowed|dismissed)\b")
_MAY_ANNOUNCE = re.compile(r"\b(?:I|[Ww]e) |dismissed|allowed|udge?ment (?:is|be|for)")
_DATED = pattern(r"\b(?:on|in|dated) (?:\d\d?\w{0,2} )?[a-z]{3,9},? (?:19|20)\d\d\b")
_GIVEN_AT_THE_HEARING = pattern(
    r"\breasons (?:to follow|to be|would be|later)"
    r"|\b(?:end|close|conclusion) of the (?:\w+ )?(?:hearing|argument|trial)"
)
# A reporter's "Appeal dismissed with costs.", or a colleague's agreement.
_ECHO = pattern(
    r"(?:\S{1,12} ){0,3}(?:appeal|claim|application|action|petition|motion)s? (?:partly )?(?:dismissed|allowed)",
    r"(?-i:[A-Z, .-]+$|LORD |LADY )|(?:I|we) (?:\w+ )?agree\b",
)
_PROSE = re.compile(r"^(?:\S+ ){4}.*\.[”’)]*$")  # as a stray footnote, or the name of counsel, is not
_CONCLUDES_THE_CASE = pattern(r"\W*(?:for (?:\w+ ){1,3}reasons|in (?:conclusion|sum|the result))")
_HOLDS = pattern(
    r"\b(?:I|we) (?:(?:\w+ly|therefore|thus|would|have|am|are|was|were|do|not),? ){0,3}(?:h[oe]ld|f(?:ind|ound)|conclu"
    r"|satisfied|grant|order|allow|award|dismiss|refus|declin|reject|fix|prepared|see no|of the (?:view|opinion))",
    r"\b(?:must|should|will) (?:\w+ )?(?:be \w+ed|have leave)\b|\b(?:is|are) (?:\w+ )?(?:upheld|allowed)",
    r"\bha(?:s|ve) (?:not )?(?:been )?(?:made out|established|succeeded|failed)\b|^there will be",
)
_DECIDES_NOTHING = pattern(
    r"\b(?:thank|grateful|indebted|hear (?:the )?(?:parties|counsel)|(?:un|not (?:\w+ ){0,2})necessary|no need|need not"
    r"|would (?:\w+ )?have|submissions|agree with)\b|\?$|^\W*(?:if|had)\b|\bwould\b.*\bif\b"
)
# About costs, but not about who pays them.
_ROUTINE = pattern(
    r"^.{0,45}own costs",
    r"^.{0,30}nisi (?:\w+ ){1,4}absolute[^,]*$",
    r"\bto vary\b",
    r"^(?:\w+ )?costs (?:\w+ ){1,2}taxed",
)
_ANOTHERS_ORDER = pattern(r"\b(?:judge|master|registrar|magistrate) (?:\w+ )?(?:ordered|awarded|made|gave)\b")
_ORDERS_COSTS = pattern(
    r"\b(?:nisi|I (?:\w+ ){0,2}(?:order|award|make)|(?:shall|do|will) (?:pay|have|bear)|be (?:to|paid))\b"
)


@dataclass(frozen=True)
class Order:
    index: int  # into `Judgement.sentences`
    sentence: Sentence
    force: Force

    @property
    def text(self) -> str:
        return self.sentence.text

    @property
    def is_own(self) -> bool:
        return bool(I_OR_WE.search(self.text))

    def is_near(self, last: "Order") -> bool:
        paragraphs, sentences = last.sentence.position - self.sentence.position, last.index - self.index
        return paragraphs <= _PARAGRAPHS_APART or (sentences <= 2 * _PARAGRAPHS_APART and not last.is_own)

    @property
    def sureness(self) -> tuple[bool, bool]:
        return is_plain(self.text), not _ECHO.match(self.text)

    @property
    def is_sure_disposal(self) -> bool:
        return self.force is Force.DISPOSAL and all(self.sureness)


@dataclass(frozen=True)
class Opinion:
    sentences: Sequence[Sentence]  # the whole judgement's
    voices: Sequence[Voice]
    quoted: Sequence[bool]
    indices: range

    def closing_orders(self) -> list[Order]:
        close = self.indices[-max(_CLOSING_SENTENCES, len(self.indices) // 5) :]
        orders = self._last_orders(close)
        chosen = _last_group(self._made_today(orders))
        disposals = [order for order in chosen if order.is_sure_disposal]
        if not any(order.is_own or order.index in close[-12:] for order in disposals):
            before = range(self.indices.start, close.start)
            earlier = self._orders([at for at in before if _MAY_ANNOUNCE.search(self.sentences[at].text)])
            if announced := [o for o in [*earlier, *orders] if o.is_own and _GIVEN_AT_THE_HEARING.search(o.text)]:
                return announced[:1]
            if not disposals:
                chosen = _with_result(chosen, [*earlier, *orders], self._assesses(close))
        if disposals and not any("appeal" in order.text.lower() for order in chosen):  # only a side application
            cast = self._orders([at for at in self.indices if votes(self.sentences[at].text)])
            chosen += [order for order in cast if order.is_sure_disposal and "I would" in order.text][-1:]
        return sorted([*chosen, *_costs(orders, chosen)], key=lambda order: order.index)

    def conclusion(self) -> list[Sentence]:
        """Where the court makes no order in terms, the plainest of the last conclusions that it draws."""
        prose = [at for at in self.indices[-_CLOSING_SENTENCES:] if _PROSE.search(self.sentences[at].text)]
        own = [at for at in prose[-_CONCLUDING_SENTENCES:] if not self.quoted[at] and self._is_the_courts(at)]
        weight, last = max(((_conclusiveness(self.sentences[at].text), at) for at in own), default=(0, 0))
        return [self.sentences[last]] if weight > 1 or (weight and last in prose[-_LAST_SENTENCES:]) else []

    def _last_orders(self, close: range) -> list[Order]:
        """Read from the end, and no further back than the orders that go with a sure disposal."""
        found: list[Order] = []
        for at in reversed(close):
            last = next((order for order in found if order.is_sure_disposal and not is_narrated(order.text)), None)
            if last and not Order(at, self.sentences[at], Force.NONE).is_near(last):
                break
            found += self._orders([at])
        return found[::-1]

    def _orders(self, indices: Sequence[int]) -> list[Order]:
        forces = ((at, force(self.sentences[at].text)) for at in indices if not self.quoted[at])
        orders = (Order(at, self.sentences[at], found) for at, found in forces if found and self._is_the_courts(at))
        return [order for order in orders if self._stands_out(order)]

    def _stands_out(self, order: Order) -> bool:
        """Well before the end, a long and impersonal sentence in the words of an order is only discussing one."""
        near_the_end = self.sentences[self.indices[-1]].position - order.sentence.position <= _PARAGRAPHS_APART
        return is_plain(order.text) or near_the_end or order.is_own or order.text.endswith("be dismissed.")

    def _is_the_courts(self, index: int) -> bool:
        """A judge who has set out a submission or the decision below may end with a bare "The appeal is dismissed"."""
        sentence, voice = self.sentences[index], self.voices[index]
        if _ENDS_A_QUOTATION.fullmatch(sentence.text):
            return False
        if voice is Voice.COURT:
            return True
        is_anothers = named_voice(sentence.text) and not _OPENS_ON_THE_ORDER.match(sentence.text)
        if is_anothers or is_narrated(sentence.text) or sentence.text.startswith("("):
            return False
        at_the_end = self.sentences[self.indices[-1]].position - sentence.position < 2
        return at_the_end or is_concluding(sentence.text) or voice is Voice.OTHER_CASE

    def _made_today(self, orders: list[Order]) -> list[Order]:
        """Reasons given after the event state the order in the past tense; otherwise the past tense is history."""
        present = [order for order in orders if not is_narrated(order.text)]
        if any(order.is_sure_disposal for order in present):
            return present
        most = Force.DISPOSAL if any(order.force is Force.RELIEF for order in present) else Force.COSTS
        last = [o for o in orders if o.index in self.indices[-_LAST_SENTENCES:] and not _DATED.search(o.text)]
        own = [order for order in orders if order.is_own and order.force >= most and is_plain(order.text)]
        return [order for order in orders if order in (*present, *last, *own)]

    def _assesses(self, close: range) -> bool:
        return sum(has_money(self.sentences[index].text) for index in close) > 2


def _last_group(orders: list[Order]) -> list[Order]:
    """The last disposal and the orders that stand near it."""
    substantive = [order for order in orders if order.force >= Force.RELIEF]
    if not substantive:
        return []
    last = max(substantive, key=lambda order: (order.force, order.index))
    near = [order for order in substantive if order.is_near(last)]
    disposals, relief = (_surest([o for o in near if o.force is kind]) for kind in (Force.DISPOSAL, Force.RELIEF))
    disposals = disposals[-_MOST_DISPOSALS:]
    if not all(is_partial(order.text) or _ECHO.match(order.text) for order in disposals):
        relief = [order for order in relief if order.sentence.position >= disposals[0].sentence.position - 1]
    if any(sums_in(order.text) for order in disposals):  # and so the arithmetic that led to it adds nothing
        relief = [order for order in relief if order.index > disposals[0].index]
    relief.sort(key=lambda order: bool(sums_in(order.text)) or order.text.rstrip("-–— ").endswith(":"))
    return sorted([*disposals, *relief[-max(2, 3 - len(disposals)) :]], key=lambda order: order.index)


def _conclusiveness(text: str) -> int:
    if _DECIDES_NOTHING.search(text) or is_ancillary(text[:PLAIN_ORDER]):
        return 0
    return 2 * bool(_CONCLUDES_THE_CASE.match(text)) + is_concluding(text) + bool(_HOLDS.search(text))


def _surest(orders: list[Order]) -> list[Order]:
    """Those that are made plainly and at first hand, or failing them the rest."""
    surest = max((order.sureness for order in orders), default=None)
    return [order for order in orders if order.sureness == surest]


def _with_result(closing: list[Order], every: list[Order], assesses: bool) -> list[Order]:
    """A judge may announce the result at the start, or decide liability and then assess the damages."""
    stated = [order for order in every if not is_narrated(order.text) and not _DATED.search(order.text)]
    disposals = [order for order in stated if order.is_sure_disposal]
    if assesses or any(order.force is Force.RELIEF and is_plain(order.text) for order in closing):
        liability = [order for order in stated if order.is_own and re.search(r"\bfind\b.*\bliable\b", order.text)]
        result = [order for order in disposals if re.search(r"\bdismiss|\bappeal", order.text)] or liability
    else:
        own = [order for order in every if order.is_sure_disposal and order.is_own]
        result = [order for order in own if order in disposals] or own or ([] if closing else disposals)
        closing = [order for order in closing if not result or is_plain(order.text)]
    return list(dict.fromkeys([*result[-1:], *closing]))


def _costs(orders: list[Order], chosen: list[Order]) -> list[Order]:
    """The order for costs; or the last two, where costs are all that was decided."""
    if any("costs" in order.text.lower() for order in chosen):
        return []
    after = chosen[0].index if chosen else 0
    costs = [o for o in orders if o.force is Force.COSTS and o.index > after and not _ROUTINE.search(o.text)]
    costs = [order for order in costs if not _ANOTHERS_ORDER.search(order.text)]
    costs = [order for order in costs if _ORDERS_COSTS.search(order.text)] or costs
    return costs[:1] if chosen else costs[-2:]
