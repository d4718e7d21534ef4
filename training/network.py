"""The network of `core/appraisal/network.py`, in the form that torch can train."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout

from catchwords.core.appraisal import Source
from catchwords.core.appraisal.network import Network
from catchwords.core.appraisal.signs import FIRST_WORD, UNKNOWN, Signs
from catchwords.core.vectors import Vectors, word_vectors

WORD, TRIPLE, SENTENCE, MERITS = 32, 160, 96, 3
COMMON = 3000  # words that learn a meaning of their own; a rarer one has only its word2vec vector
HIDDEN_WORDS, DROPOUT = 0.1, 0.2


class Learner(nn.Module):  # type: ignore[misc]
    def __init__(self, layout: int) -> None:
        super().__init__()
        vectors = 5 * torch.tensor(word_vectors()[1])
        self.vectors = torch.cat([torch.zeros(FIRST_WORD, vectors.shape[1]), vectors])
        self.meaning = nn.Linear(vectors.shape[1], WORD)
        self.common, self.capital = nn.Embedding(COMMON + 1, WORD), nn.Embedding(2, WORD)
        for table in (self.common, self.capital):
            nn.init.normal_(table.weight, std=0.1)
        self.triples = nn.Linear(3 * WORD, TRIPLE)
        self.sentence, self.alone = nn.Linear(TRIPLE + layout, SENTENCE), nn.Linear(TRIPLE + layout, SENTENCE)
        self.context = nn.GRU(SENTENCE, SENTENCE // 2, bidirectional=True)
        self.sources, self.merits = nn.Linear(SENTENCE, len(Source)), nn.Linear(SENTENCE, MERITS)

    def source_odds(self, signs: Signs) -> Tensor:
        own = self.sentence(self._seen(signs)).relu()
        odds: Tensor = self.sources(self._dropped(own + self.context(self._dropped(own))[0]))
        return odds

    def merit_odds(self, signs: Signs) -> Tensor:
        odds: Tensor = self.merits(self._dropped(self.alone(self._seen(signs)).relu()))
        return odds

    def network(self) -> Network:
        def both_ways(kind: str) -> Vectors:
            names = ([f"{part}_{kind}_l0{way}" for part in ("weight", "bias")] for way in ("", "_reverse"))
            return np.stack([_layer(*(getattr(self.context, name) for name in each)) for each in names])

        plain = ("triples", "sentence", "sources", "alone", "merits")
        return Network(
            words=self._words(torch.arange(len(self.vectors))).detach().numpy(),
            capital=self.capital.weight.detach().numpy(),
            arriving=both_ways("ih"),
            carried=both_ways("hh"),
            **{name: _layer(*getattr(self, name).parameters()) for name in plain},
        )

    def _words(self, rows: Tensor) -> Tensor:
        words: Tensor = self.meaning(self.vectors[rows]) + self.common(rows.clamp(max=COMMON))
        return words

    def _seen(self, signs: Signs) -> Tensor:
        tokens, sizes = torch.tensor(signs.tokens), torch.tensor(signs.sizes)
        rows = torch.where(torch.rand(len(tokens)) < HIDDEN_WORDS * self.training, UNKNOWN, tokens >> 1)
        kinds, uses = torch.unique(2 * rows + (tokens & 1), return_inverse=True)
        words = nn.functional.embedding(uses, self._words(kinds >> 1) + self.capital(kinds & 1))
        triples = self.triples(torch.cat([words.roll(step, 0) for step in (1, 0, -1)], 1))
        starts = sizes.cumsum(0) - sizes
        wording = nn.functional.embedding_bag(torch.arange(len(tokens)), triples, starts, mode="max").relu()
        return torch.cat([self._dropped(wording), torch.tensor(signs.layout).float()], 1)

    def _dropped(self, rows: Tensor) -> Tensor:
        return dropout(rows, DROPOUT, self.training)


def _layer(weight: Tensor, bias: Tensor) -> Vectors:
    return np.vstack([weight.detach().T, bias.detach()])
