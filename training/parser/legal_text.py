"""Train the word vectors on judgements and the treebanks.

usage: python -m training.parser.legal_text TREEBANKS JUDGEMENTS.jsonl.xz|FOLDER ...
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from gensim.models import Word2Vec

from catchwords.core.reading import read_file, split_sentences
from catchwords.core.syntax.parse import WORD
from training.corpora import records
from training.parser.treebanks import rows

VOCABULARY = 30_000


def sentences(source: Path) -> Iterator[list[str]]:
    if source.is_dir():
        texts = (read_file(path).reasons for path in sorted(source.iterdir()))
    else:
        texts = (record["text"] for record in records(source))
    for text in texts:
        for line in text.splitlines():
            yield from map(WORD.findall, split_sentences(line))


def main(data: Path, *sources: Path) -> None:
    corpus = data / "lowercase.txt"
    with corpus.open("w", encoding="utf-8") as out:
        for source in sources:
            out.writelines(" ".join(words).lower() + "\n" for words in sentences(source))
        for name in ("ewt.train.conllu", "gum.train.conllu"):
            out.writelines(" ".join(row[1] for row in sentence).lower() + "\n" for sentence in rows(data / name))
    options = {"vector_size": 100, "sg": 1, "window": 3, "epochs": 3, "sample": 1e-4, "workers": 2}
    model = Word2Vec(corpus_file=str(corpus), max_final_vocab=VOCABULARY, **options)
    model.wv.save_word2vec_format(data / "vectors.txt")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
