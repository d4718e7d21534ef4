import json
import subprocess
import sys

from nltk.stem import PorterStemmer
from shelves import entry, sample

from catchwords.core.library import Library
from catchwords.core.words import STEMS_FILE, stem


def test_every_stem_is_porters_whether_it_is_listed_or_not():
    porter, listed = PorterStemmer(), json.loads(STEMS_FILE.read_bytes())
    assert "narwhals" not in listed
    assert [word for word in [*listed, "narwhals", "2019", "1990s"] if stem(word) != porter.stem(word)] == []


def test_a_search_in_common_words_does_not_import_nltk(home):
    Library(home).add(entry(sample("tenancy")))
    script = """
import sys
from catchwords.core.engine import Engine
from catchwords.core.home import Home
assert Engine(Home.default()).recommender.similar_to_tags(["landlord and tenant", "unpaid rent"]).matches
assert "nltk" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
