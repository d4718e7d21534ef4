"""Aspect-driven topic modelling: what each sentence is about, and the sentences that say it best."""

from catchwords.core.aspects.labelling import aspects_of
from catchwords.core.aspects.sets import GENERAL_ASPECTS, INJURY_ASPECTS, aspect_set
from catchwords.core.aspects.topics import key_sentences

__all__ = ["GENERAL_ASPECTS", "INJURY_ASPECTS", "aspect_set", "aspects_of", "key_sentences"]
