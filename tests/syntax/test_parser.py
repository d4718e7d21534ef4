import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import stanza
from parses import fixed_parse

from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home
from catchwords.core.models import MODELS
from catchwords.core.syntax.dependencies import enhanced_relation
from catchwords.core.syntax.drawing import draw
from catchwords.core.syntax.parser import MAX_WORDS, Parser, download_stanford

SENTENCE = "She suffered a fracture of the left wrist."


def parser_set_to(setting, home, cache):
    home.file("settings.toml").write_text(f"parser = '{setting}'")
    return Parser(cache, Home.default())


def test_a_parse_has_words_dependencies_and_a_tree(cache, home):
    (parse,) = Parser(cache, home).parse([SENTENCE])
    fracture = parse.words[3]
    assert (fracture.relation, parse.words[fracture.head].lemma) == ("obj", "suffer")
    assert enhanced_relation(parse, 7) == "nmod:of"
    assert "the left wrist" in [parse.span(node.start, node.end) for node in parse.tree.walk() if node.label == "NP"]


def test_words_keep_their_place_and_spelling(cache, home):
    text = "The driver’s  (so-called) “injury” wasn't worth HK$1,000.50."
    (parse,) = Parser(cache, home).parse([text])
    assert all(text[word.start : word.end] == word.text for word in parse.words)
    assert parse.join(list(range(len(parse.words)))) == text.replace("  ", " ")


def test_a_sentence_is_parsed_once_until_its_owner_is_forgotten(cache, home, monkeypatch):
    first = Parser(cache, home).parse([SENTENCE, SENTENCE], owner="case")
    batches, run = [], Parser._run
    monkeypatch.setattr(Parser, "_run", lambda self, batch: batches.append(batch) or run(self, batch))
    assert Parser(cache, home).parse([SENTENCE, "He fell.", "He rose."])[0] == first[1]
    cache.forget("case")
    Parser(cache, home).parse([SENTENCE, "He fell."])
    assert batches == [["He fell.", "He rose."], [SENTENCE]]


@pytest.mark.parametrize("size", [0, MAX_WORDS + 1, 5000])
def test_an_empty_or_endless_sentence_is_left_flat(size, cache, home):
    (parse,) = Parser(cache, home).parse(["word " * size])
    assert [leaf.label for leaf in parse.tree.children] == ["X"] * size


def test_threads_share_one_parser(cache, home):
    sentences, parser = [f"He fell {count} times." for count in range(2, 8)], Parser(cache, home)
    with ThreadPoolExecutor(3) as pool:
        parses = list(pool.map(lambda text: parser.parse([text])[0], sentences))
    assert [(parse.text, parse.words[0].relation) for parse in parses] == [(text, "nsubj") for text in sentences]


@pytest.mark.parametrize(("setting", "advice"), [("stanford", "download"), ("nowhere", "not a folder of Stanza")])
def test_missing_models_are_named(setting, advice, cache, home):
    with pytest.raises(CatchwordsError, match=advice):
        parser_set_to(setting, home, cache).parse([SENTENCE])


def test_damaged_models_are_named_and_have_their_own_version(cache, home, tmp_path):
    compact = Parser(cache, Home.default()).version
    (tmp_path / "resources.json").write_text("{}")
    (tmp_path / "pos.pt").write_text("not a model")
    parser = parser_set_to(tmp_path, home, cache)
    assert parser.version != compact
    with pytest.raises(CatchwordsError, match="damaged"):
        parser.load()


def test_models_in_stanfords_layout_are_used(cache, home, monkeypatch):
    """The compact models stand in for the download."""

    def download(language, model_dir, **options):
        folder = home.folder / "stanford"
        assert (language, model_dir) == ("en", str(folder))
        tasks = ("pos", "lemma", "depparse", "constituency")
        for kind, name in [*zip(tasks, tasks, strict=True), ("pretrain", "vectors")]:
            (folder / "en" / kind).mkdir(parents=True)
            (folder / "en" / kind / "combined.pt").symlink_to(MODELS / "parser" / f"{name}.pt")
        needs = {"combined": {"dependencies": [{"model": "pretrain", "package": "combined"}]}}
        english = dict.fromkeys(tasks, needs) | {"lemma": {"combined": {}}, "tokenize": {"combined": {}}}
        english |= {"lang_name": "English", "packages": {"default": dict.fromkeys(english, "combined")}}
        (folder / "resources.json").write_text(json.dumps({"en": english}))

    monkeypatch.setattr(stanza, "download", download)
    download_stanford(home)
    assert parser_set_to("stanford", home, cache).parse([SENTENCE])[0].words[3].relation == "obj"


def test_a_failed_download_is_one_sentence(home, monkeypatch):
    def offline(*_, **__):
        raise ConnectionError

    monkeypatch.setattr(stanza, "download", offline)
    with pytest.raises(CatchwordsError, match="could not be downloaded"):
        download_stanford(home)


def test_enhanced_relations_name_the_joining_word():
    parse = fixed_parse(
        """(S (NP (PRP He)) (VP (VBD sued) (PP (IN because) (IN of) (NP (NN pain) (, ,) (NN shock) (CC and) (NN loss)))
        (SBAR (IN after) (S (NP (PRP he)) (VP (VBD fell))))))""",
        "2:nsubj 0:root 5:case 3:fixed 2:obl 7:punct 5:conj 9:cc 5:conj 12:mark 12:nsubj 2:advcl",
    )
    relations = [enhanced_relation(parse, index) for index in (0, 4, 6, 8, 11)]
    assert relations == ["nsubj", "obl:because_of", "conj:and", "conj:and", "advcl:after"]


def test_drawing():
    parse = fixed_parse("(S (NP (PRP He)) (VP (VBD fell) (PP (IN on) (NP (NN ice)))))", "2:nsubj 0:root 4:case 2:obl")
    lines = draw(parse).splitlines()
    assert lines[:4] == ["Constituents", "└─ S", "   ├─ NP He", "   └─ VP"]
    assert lines[-2:] == ["   └─ ice (obl:on, NN)", "      └─ on (case, IN)"]
