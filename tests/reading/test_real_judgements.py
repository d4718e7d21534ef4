import json

import pytest
from outside import SHARED, needs_shared
from reading_files import numbered

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading import NotAJudgement, read_file
from catchwords.core.reading.formats.replies import cluster_case, hklii_case

pytestmark = needs_shared

FILES = SHARED / "judgements"
MANIFEST = FILES / "manifest.jsonl"
ENTRIES = [json.loads(line) for line in MANIFEST.read_text("utf-8").splitlines()] if MANIFEST.exists() else []
REFUSALS = {"redirect": "no judgement", "bot_challenge": "refused", "no_text_layer": "scan"}
WITHOUT_TEXT = {"empty_content": hklii_case, "metadata": cluster_case}


def folded(text):
    return " ".join(text.split())


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry["file"])
def test_what_the_manifest_expects(entry):
    path, expected, kind = FILES / entry["file"], entry["expect"], entry["kind"]
    if kind in REFUSALS:
        with pytest.raises(CatchwordsError, match=REFUSALS[kind]):
            read_file(path)
        return
    if kind in WITHOUT_TEXT:
        with pytest.raises(NotAJudgement, match="no text"):
            read_file(path)
        case = WITHOUT_TEXT[kind](path.read_bytes())
    else:
        judgement = read_file(path)
        case, everything = judgement.case, folded(" ".join(each.text for each in judgement.paragraphs))
        assert [text for text in expected.get("body_contains", []) if text not in folded(judgement.reasons)] == []
        assert [text for text in expected.get("body_excludes", []) if text in everything] == []
        if last := expected.get("last_paragraph_number"):
            assert list(numbered(judgement))[1 - last :] == [str(number) for number in range(2, last + 1)]
    assert expected.get("title_contains", "").lower() in case.title.lower()
    assert expected.get("court", "") in (case.court or "")
    assert (expected.get("citation", case.citation), expected.get("date", case.date)) == (case.citation, case.date)


@pytest.mark.parametrize("pdf", [each for each in FILES.glob("*/*.pdf") if each.with_suffix(".docx").exists()], ids=str)
def test_pdf_and_word_agree(pdf):
    printed, typed = read_file(pdf), read_file(pdf.with_suffix(".docx"))
    openings = [{number: text[:15] for number, text in numbered(each).items()} for each in (printed, typed)]
    assert openings[0] == openings[1]
    assert printed.case.name == typed.case.name


def test_personal_injury_judgements_have_a_title_a_date_and_rising_numbers():
    for path in sorted((SHARED / "data" / "hk-injury").iterdir())[::10]:
        judgement = read_file(path)
        numbers = [tuple(map(int, number.split("."))) for number in numbered(judgement)]
        assert " v " in judgement.case.title and judgement.case.date, path.name
        assert numbers == sorted(numbers) and numbers, path.name
