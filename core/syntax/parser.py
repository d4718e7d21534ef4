"""Stanza, behind one small door."""

import gc
import hashlib
import inspect
import sys
import threading
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from catchwords.cache.store import Cache
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home
from catchwords.core.models import MODELS
from catchwords.core.syntax.parse import WORD, Constituent, Parse, Word

MAX_WORDS = 200  # the cost grows with the square of a sentence's length
_TASKS = ("pos", "lemma", "depparse", "constituency")
_PROCESSORS = ",".join(("tokenize", *_TASKS))
_LOCK = threading.Lock()  # a pipeline is not safe across threads, and all parsers share those that are loaded


class Parser:
    """Parses with the models that the `parser` setting names: "compact", "stanford" or a folder."""

    def __init__(self, cache: Cache, home: Home) -> None:
        self._cache = cache
        self._home = home

    @cached_property
    def _folder(self) -> Path:
        setting = self._home.settings.parser
        if setting == "compact":
            return MODELS / "parser"
        folder = self._home.folder / Path(setting).expanduser()
        if (folder / "resources.json").is_file():
            return folder
        if setting == "stanford":
            raise CatchwordsError("Stanford's models are not here yet: run “catchwords download-parser” once.")
        raise CatchwordsError(f"The parser setting names {setting}, which is not a folder of Stanza models.")

    @cached_property
    def version(self) -> str:
        """Changes when the models do, and is the same wherever they are installed."""
        digest = hashlib.sha256()
        for path in sorted(self._folder.rglob("*.pt")):
            with path.open("rb") as model:
                # A checkpoint is a zip, which ends with the size and checksum of everything in it.
                model.seek(max(0, path.stat().st_size - 16_384))
                digest.update(model.read())
        return digest.hexdigest()[:16]

    def load(self) -> None:
        with _LOCK:
            load_pipeline(self._folder)

    def parse(self, sentences: Sequence[str], owner: str | None = None) -> list[Parse]:
        """One parse for each sentence. One of more than `MAX_WORDS` words comes back as a flat list of them."""
        known = {text: self._cache.get(self._key(text), Parse) for text in sentences}
        new = [text for text, parse in known.items() if not parse and 0 < len(WORD.findall(text)) <= MAX_WORDS]
        for parse in self._run(new) if new else ():
            known[parse.text] = parse
            self._cache.put(self._key(parse.text), parse, owner)
        return [known[text] or _flat(text) for text in sentences]

    def _key(self, text: str) -> tuple[str, ...]:
        return "parse", self.version, text

    def _run(self, sentences: list[str]) -> list[Parse]:
        import torch

        # The treebanks have straight quotes only.
        batch = [[word.translate(_STRAIGHT) for word in WORD.findall(text)] for text in sentences]
        with _LOCK:
            pipeline = load_pipeline(self._folder)
            with torch.inference_mode():
                parsed = pipeline(batch).sentences
        return [_converted(text, sentence) for text, sentence in zip(sentences, parsed, strict=True)]


_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def download_stanford(home: Home) -> None:
    """Fetch Stanford's full English models, about 600 MB, to where the setting `parser = "stanford"` looks."""
    import stanza

    home.make()
    try:
        stanza.download("en", model_dir=str(home.folder / "stanford"), processors=_PROCESSORS, logging_level="ERROR")
    except Exception as error:  # Stanza passes on the errors of whichever client it used
        raise CatchwordsError("Stanford's models could not be downloaded: check the network and disk space.") from error


@cache
def load_pipeline(folder: Path) -> Any:
    """A folder holds either our five files, or models laid out as `stanza.download` leaves them."""
    stanza = _import_stanza()
    import torch

    options: dict[str, object] = {}
    if (folder / "pos.pt").is_file():
        options = {f"{task}_model_path": str(folder / f"{task}.pt") for task in _TASKS}
        options |= {f"{task}_pretrain_path": str(folder / "vectors.pt") for task in _TASKS if task != "lemma"}
        options |= {"package": None, "allow_unknown_language": True, "lemma_dict_only": True}
    torch.set_num_threads(1)  # a second adds little, and on a busy machine the two wait for each other
    torch.backends.mkldnn.enabled = False  # on batches this small, setting it up costs more than it saves
    # Stanza makes optimisers even to parse, and this method's wrapper would import torch's whole compiler.
    torch.optim.Optimizer.add_param_group = inspect.unwrap(torch.optim.Optimizer.add_param_group)
    try:
        pipeline = stanza.Pipeline(
            "en",
            dir=str(folder),
            processors=_PROCESSORS,
            tokenize_pretokenized=True,
            download_method=None,
            use_gpu=False,
            logging_level="ERROR",
            **options,
        )
    except Exception as error:  # a damaged model fails in whatever way its bytes lead torch to
        raise CatchwordsError(f"The parser's models in “{folder.name}” are incomplete or damaged.") from error
    gc.freeze()  # else each collection walks all of torch
    return pipeline


def _import_stanza() -> Any:
    """Where `transformers` is installed, Stanza imports it unasked. A model that needs it still imports it later."""
    hidden = sys.modules.setdefault("transformers", None) is None  # type: ignore[arg-type]
    try:
        import stanza
    finally:
        if hidden:
            del sys.modules["transformers"]
    return stanza


def _converted(text: str, sentence: Any) -> Parse:
    words = tuple(
        Word(
            at[0],
            *at.span(),
            word.lemma or at[0],
            word.upos,
            word.xpos,
            word.head - 1 if word.head else None,
            word.deprel,
        )
        for at, word in zip(WORD.finditer(text), sentence.words, strict=True)
    )
    return Parse(text, words, _constituent(sentence.constituency, 0))


def _constituent(node: Any, start: int) -> Constituent:
    if node.is_preterminal():
        return Constituent(node.label, start, start + 1)
    children: list[Constituent] = []
    for child in node.children:
        children.append(_constituent(child, children[-1].end if children else start))
    return Constituent(node.label, start, children[-1].end, tuple(children))


def _flat(text: str) -> Parse:
    words = tuple(Word(at[0], *at.span(), at[0], "X", "X", None, "dep") for at in WORD.finditer(text))
    leaves = tuple(Constituent("X", index, index + 1) for index in range(len(words)))
    return Parse(text, words, Constituent("ROOT", 0, len(words), leaves))
