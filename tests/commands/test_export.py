import csv
import io

import docx
import openpyxl
import pytest
from markdown_it import MarkdownIt
from talk import WET_FLOOR

from catchwords.commands.files.markdown import as_markdown
from catchwords.commands.files.spreadsheets import as_csv, as_xlsx
from catchwords.commands.files.word import as_word
from catchwords.commands.reply import Note, Table

FORMULAS = ("=1+1", "+1", "-1", "@SUM(A1)", "\t=1")


def rows(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_brief_as_word(stocked, tmp_path):
    brief = stocked.data(f"brief {WET_FLOOR}")
    stocked.data(f"export {tmp_path / 'my note.docx'}")
    note = docx.Document(tmp_path / "my note.docx")
    text = "\n".join(paragraph.text for paragraph in note.paragraphs)
    assert "[2023] HKDC 9001" in note.paragraphs[0].text
    assert brief["outcome"][0]["text"] in text
    assert "subsequent history not checked" in text
    assert any(cell.text == "HK$300,000" for row in note.tables[0].rows for cell in row.cells)


@pytest.mark.parametrize(("lines", "points"), [(20, 9.5), (42, 9), (200, 9.5)])
def test_smaller_type_is_used_only_where_it_saves_a_second_page(lines, points):
    file = as_word((Note("The claim is dismissed."),) * lines)
    assert docx.Document(io.BytesIO(file)).styles["Note"].font.size.pt == points


def test_the_facts_of_a_brief_open_with_the_accident(stocked):
    assert "slipped" in " ".join(fact["text"] for fact in stocked.data(f"brief {WET_FLOOR}")["facts"][:3])


def test_the_same_reply_can_be_exported_twice(stocked, tmp_path):
    tags = [tag["text"] for tag in stocked.data(WET_FLOOR)["tags"]]
    for name in ("tags.csv", "tags.xlsx"):
        stocked.data(f"export {tmp_path / name}")
    assert [row[0] for row in rows((tmp_path / "tags.csv").read_bytes())[1:]] == tags
    assert [cell.value for cell in openpyxl.load_workbook(tmp_path / "tags.xlsx").active["A"][1:]] == tags


def test_a_file_is_not_overwritten_unasked(stocked, tmp_path):
    path = tmp_path / "note.md"
    path.write_text("mine")
    stocked.data(f"summarize {WET_FLOOR}")
    assert "--overwrite" in stocked(f"export {path}").error
    assert path.read_text() == "mine"
    stocked.data(f"export {path} --overwrite")
    assert "## Outcome" in path.read_text(encoding="utf-8")


def test_a_guest_gets_the_file_back(stocked):
    matches = stocked.data("similar to negligence", guest="U1")["matches"]
    attachment = stocked("export results.csv", guest="U1").attachment
    assert (attachment.name, len(rows(attachment.content))) == ("results.csv", len(matches) + 1)


@pytest.mark.parametrize(("name", "said"), [("a.pdf", ".docx, .md"), ("missing/a.md", "could not be written")])
def test_a_file_that_cannot_be_written(stocked, tmp_path, name, said):
    stocked.data(WET_FLOOR)
    assert said in stocked(f"export {tmp_path / name}").error


def test_text_stays_text_in_a_spreadsheet():
    table = Table(("Text", "Year"), tuple((formula, 2019) for formula in FORMULAS))
    assert rows(as_csv((table,)))[1:] == [[f"'{formula}", "2019"] for formula in FORMULAS]
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx((table,)))).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [(formula, "s") for formula in FORMULAS]


@pytest.mark.parametrize("text", ["[T]he *sum* <b>x</b>", "[a](http://b) ![c](d)", "# 1", "12. Costs", "&amp; `a`_b_"])
def test_text_stays_text_in_markdown(text):
    _, inline, _ = MarkdownIt().parse(as_markdown((Note(text),)).decode())
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]
