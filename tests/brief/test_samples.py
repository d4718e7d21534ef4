import pytest

from catchwords.core.reading import read_file, read_text
from catchwords.core.samples import SAMPLES, is_invented


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_reads_as_an_invented_judgement(path):
    judgement = read_file(path)
    assert is_invented(judgement)
    assert f" 90{path.name[:2]}" in judgement.case.citation
    assert "INVENTED" not in judgement.reasons


def test_the_mark_survives_pasting_and_is_what_counts():
    text = SAMPLES[0].read_text(encoding="utf-8")
    assert is_invented(read_text(text))
    assert not is_invented(read_text(text.replace("INVENTED SAMPLE", "Note")))
