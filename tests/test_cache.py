import diskcache

from catchwords.cache.store import Cache
from catchwords.core.judgement import Quotation


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_values_come_back_typed_in_another_process_view(cache, home):
    quotations = (Quotation("It fails.", "3", 7),)
    cache.put(("a", 1), quotations)
    assert Cache(home.cache).get(("a", 1), tuple[Quotation, ...]) == quotations
    assert cache.get(("a", "1"), tuple[Quotation, ...]) is None


def test_a_value_of_the_wrong_shape_is_made_again(cache):
    cache.put(("a",), "text")
    assert cache.remember(("a",), int, lambda: 3) == 3
    assert cache.remember(("a",), int, lambda: 4) == 3


def test_forgetting_takes_one_owners_values(cache):
    cache.put(("a",), 1, owner="x")
    cache.put(("b",), 2, owner="y")
    cache.forget("x")
    assert (cache.get(("a",), int), cache.get(("b",), int)) == (None, 2)


def test_a_pickle_is_never_loaded(cache, home, tmp_path):
    cache.put(("a",), 1)
    with diskcache.Cache(home.cache) as plain:
        (key,) = plain
        plain[key] = Trap(tmp_path / "sprung")
    assert cache.get(("a",), int) is None
    assert not (tmp_path / "sprung").exists()


def test_a_corrupt_cache_starts_again(cache, home):
    home.cache.mkdir()
    (home.cache / "cache.db").write_bytes(b"not a database" * 500)
    assert cache.remember(("a",), int, lambda: 3) == 3
    assert cache.get(("a",), int) == 3


def test_a_cache_that_cannot_be_made_only_costs_time(tmp_path):
    (tmp_path / "file").touch()
    assert Cache(tmp_path / "file" / "cache").remember(("a",), int, lambda: 3) == 3
