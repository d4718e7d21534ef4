"""Copy the parser's word2vec vectors into an array that loads without torch, and list stems that need no nltk."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from stanza.models.common.pretrain import Pretrain

from catchwords.core.concepts import concept_tree
from catchwords.core.models import MODELS
from catchwords.core.vectors import normalised
from catchwords.core.words import STEMS_FILE, stemmer, words


def train(data: Path) -> None:
    pretrain = Pretrain(str(MODELS / "parser" / "vectors.pt"))
    rows = [row for row in range(len(pretrain.vocab)) if words(word := pretrain.vocab.id2unit(row)) == [word]]
    vectors = normalised(np.asarray(pretrain.emb)[rows])
    # What all words have in common would make any two long texts look alike.
    centred = normalised(vectors - vectors.mean(axis=0))
    kept = np.array([pretrain.vocab.id2unit(row) for row in rows])
    np.savez_compressed(MODELS / "vectors.npz", words=kept, vectors=centred.astype(np.float16))
    list_stems(kept.tolist())


def list_stems(vocabulary: Iterable[str]) -> None:
    in_concepts = (word for concept in concept_tree() for term in concept.terms for word in words(term))
    listed = {word: stemmer()(word) for word in sorted({*vocabulary, *in_concepts}) if not word.isdecimal()}
    STEMS_FILE.write_text(json.dumps(listed, separators=(",", ":")), encoding="ascii")
