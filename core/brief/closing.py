"""The orders with which one judge's opinion closes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from catchwords.core.brief.damages.money import has_money, sums_in
from catchwords.core.brief.orders import PLAIN_ORDER, Force, force, is_concluding, is_narrated
from catchwords.core.brief.patterns import pattern
from catchwords.core.brief.result import is_against_one
from catchwords.core.judgement import Sentence
from catchwords.core.voices import Voice, named_voice

_CLOSING_SENTENCES = 40  # an opinion's close is this long, or its last fifth
_LAST_SENTENCES = 4
_PARAGRAPHS_APART = 6  # orders further apart than this are about different things
_MOST_DISPOSALS = 4

_I_OR_WE = re.compile(r"\b(?:I|[Ww]e)\b")
_ENDS_A_QUOTATION = re.compile(r'[^"“]+["”]')
_ENDS_IN_AN_ORDER = pattern(r"^(?!.*\bthat (?:the|this|his|her|its)\b).*\b(?:should|must) (?:\w+ )?be dismissed\.$")
# Well into the sentence comes a "that", and no word of an order before it.
_REPORTS = pattern(r"^(?:(?!order|follows|result|conclusion|dismiss|judge?ment|pay|[$£]).){15,200}\bthat\b")
_MAY_ANNOUNCE = re.compile(r"\b(?:I|[Ww]e) |dismissed|allowed|udge?ment (?:is|be|for)")
_DATED = pattern(r"\b(?:on|in|dated) (?:\d\d?\w{0,2} )?[a-z]{3,9},? (?:19|20)\d\d\b")
_GIVEN_AT_THE_HEARING = pattern(
    r"\breasons (?:to follow|to be|would be|later)"
    r"|\b(?:end|close|conclusion) of the (?:\w+ )?(?:hearing|argument|trial)"
)
# "Appeal dismissed with costs."
_REPORTERS_NOTE = pattern(
    r"(?:(?:\S+ )?(?:appeal|claim|application|action|petition)s? (?:dismissed|allowed)(?: with costs)?[. ]*){1,3}$",
    r"(?-i:[A-Z, .-]+$)",
)
_ORDERS_OUTRIGHT = pattern(
    r"\b(?:dismiss|judge?ment)",
    r"\b(?:I|we) (?:\w+ ){0,3}(?:allow|refus|grant|order|quash|set aside|convict|acquit|sentenc|affirm|revers|find)",
    r"\b(?:is|are|was|were|must be) (?:\w+ )?(?:allowed|refused|granted|quashed|set aside|reduced|struck out)",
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
        return bool(_I_OR_WE.search(self.text))


@dataclass(frozen=True)
class Opinion:
    sentences: Sequence[Sentence]  # the whole judgement's
    voices: Sequence[Voice]
    quoted: Sequence[bool]
    indices: range

    def closing_orders(self) -> list[Order]:
        close = self.indices[-max(_CLOSING_SENTENCES, len(self.indices) // 5) :]
        orders = self._orders(close)
        chosen = _last_group(self._made_today(orders))
        disposals = [order for order in chosen if order.force is Force.DISPOSAL]
        if not any(order.is_own or order.index in close[-12:] for order in disposals):
            before = range(self.indices.start, close.start)
            earlier = self._orders([at for at in before if _MAY_ANNOUNCE.search(self.sentences[at].text)])
            if announced := [o for o in [*earlier, *orders] if o.is_own and _GIVEN_AT_THE_HEARING.search(o.text)]:
                return announced[:1]
            chosen = [*([] if disposals else _earlier_result(earlier, bool(chosen) or self._assesses(close))), *chosen]
        return sorted([*chosen, *_costs(orders, chosen)], key=lambda order: order.index)

    def _orders(self, indices: Sequence[int]) -> list[Order]:
        forces = ((at, force(self.sentences[at].text)) for at in indices if not self.quoted[at])
        orders = (Order(at, self.sentences[at], found) for at, found in forces if found and self._is_the_courts(at))
        return [order for order in orders if self._stands_out(order)]

    def _stands_out(self, order: Order) -> bool:
        """Well before the end, a long and impersonal sentence in the words of an order is only discussing one."""
        near_the_end = self.sentences[self.indices[-1]].position - order.sentence.position <= _PARAGRAPHS_APART
        plain = order.is_own or is_concluding(order.text) or len(order.text) < PLAIN_ORDER
        return plain or bool(_ENDS_IN_AN_ORDER.search(order.text)) or (near_the_end and not _REPORTS.search(order.text))

    def _is_the_courts(self, index: int) -> bool:
        """A judge who has set out a submission or the decision below may end with a bare "The appeal is dismissed"."""
        sentence, voice = self.sentences[index], self.voices[index]
        if _ENDS_A_QUOTATION.fullmatch(sentence.text):
            return False
        if voice is Voice.COURT:
            return True
        if named_voice(sentence.text) or is_narrated(sentence.text) or sentence.text.startswith("("):
            return False
        at_the_end = self.sentences[self.indices[-1]].position - sentence.position < 2
        return at_the_end or is_concluding(sentence.text) or voice is Voice.OTHER_CASE

    def _made_today(self, orders: list[Order]) -> list[Order]:
        """Reasons given after the event state the order in the past tense; otherwise the past tense is history."""
        present = [order for order in orders if not is_narrated(order.text)]
        if any(order.force is Force.DISPOSAL for order in present):
            return present
        last = [o for o in orders if o.index in self.indices[-_LAST_SENTENCES:] and not _DATED.search(o.text)]
        return [order for order in orders if order in present or order in last or order.is_own]

    def _assesses(self, close: range) -> bool:
        return sum(has_money(self.sentences[index].text) for index in close) > 2


def _last_group(orders: list[Order]) -> list[Order]:
    """The last disposal and the orders that stand near it."""
    substantive = [order for order in orders if order.force >= Force.RELIEF]
    if not substantive:
        return []
    last = max(substantive, key=lambda order: (order.force, order.index))
    near = [order for order in substantive if order.sentence.position >= last.sentence.position - _PARAGRAPHS_APART]
    disposals = [order for order in near if order.force is Force.DISPOSAL and not _leads_up_to(order, last)]
    disposals = [order for order in disposals if not _REPORTERS_NOTE.match(order.text)] or disposals
    disposals = disposals[-_MOST_DISPOSALS:]
    relief = [order for order in near if order.force is Force.RELIEF]
    if not all(is_against_one(order.text) for order in disposals):
        relief = [order for order in relief if order.sentence.position >= disposals[0].sentence.position - 1]
    if any(sums_in(order.text) for order in disposals):  # and so the arithmetic that led to it adds nothing
        relief = [order for order in relief if order.index > disposals[0].index]
    return sorted([*disposals, *relief[-max(1, 3 - len(disposals)) :]], key=lambda order: order.index)


def _leads_up_to(order: Order, last: Order) -> bool:
    """A long sentence that only has the words of an order somewhere in it is the reasoning for the real one."""
    earlier = order.sentence.position < last.sentence.position
    return earlier and len(order.text) > PLAIN_ORDER and not _ORDERS_OUTRIGHT.search(order.text)


def _earlier_result(earlier: list[Order], goes_on_to_relief: bool) -> list[Order]:
    """A judge may announce the result at the start, or decide liability and then assess the damages."""
    stated = [order for order in earlier if not is_narrated(order.text) and not _DATED.search(order.text)]
    disposals = [order for order in stated if order.force is Force.DISPOSAL]
    if goes_on_to_relief:
        liability = [order for order in stated if order.is_own and re.search(r"\bfind\b.*\bliable\b", order.text)]
        return ([order for order in disposals if re.search(r"\bdismiss", order.text)] or liability)[-1:]
    own = [order for order in earlier if order.force is Force.DISPOSAL and order.is_own]
    return ([order for order in own if order in disposals] or own or disposals)[-1:]


def _costs(orders: list[Order], chosen: list[Order]) -> list[Order]:
    """The order for costs; or the last two, where costs are all that was decided."""
    if any("costs" in order.text.lower() for order in chosen):
        return []
    after = chosen[0].index if chosen else 0
    costs = [o for o in orders if o.force is Force.COSTS and o.index > after and not _ROUTINE.search(o.text)]
    costs = [order for order in costs if not _ANOTHERS_ORDER.search(order.text)]
    costs = [order for order in costs if _ORDERS_COSTS.search(order.text)] or costs
    return costs[:1] if chosen else costs[-2:]
