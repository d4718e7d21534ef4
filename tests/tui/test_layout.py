import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from catchwords.assistant.tui.history import History
from catchwords.assistant.tui.layout import drawn, line_spans, row_lines
from catchwords.assistant.tui.sections import reply_items
from catchwords.commands.reply import Reply, Table


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("the wet floor", ["the wet", "floor"]),
        ("one\n\n  two", ["one", "", "  two"]),
        ("unbreakables", ["unbreaka", "bles"]),
        ("原告人滑倒受傷", ["原告人滑", "倒受傷"]),
        ("", [""]),
    ],
)
def test_lines_break_at_spaces_where_they_can(text, lines):
    assert [text[start:end] for start, end in line_spans(text, 8)] == lines


@given(st.text("ab “傷\n", max_size=200), st.integers(2, 30))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = [text[start:end] for start, end in line_spans(text, width)]
    assert all(cell_len(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


@pytest.mark.parametrize("width", [40, 76, 200])
def test_a_wide_table_keeps_every_cell_on_the_screen(width):
    row = tuple(f"cell{column} " * 4 for column in range(9))
    reply = Reply((Table(tuple("ABCDEFGHI"), (row, row), opens=("a", "b")),))
    items = list(reply_items(reply, width))
    lines = [drawn(row, spans).plain for item in items for row in item.rows for spans in row_lines(row, width)]
    assert max(len(line.rstrip()) for line in lines) <= width
    assert all(" ".join(lines).count(f"cell{column}") == 8 for column in range(9))
    assert [item.target.number for item in items if item.target] == [1, 2]


def test_history_is_bounded_and_skips_repeats(home):
    history = History(home)
    for number in range(1200):
        history.add(f"para {number // 2 if number < 4 else number}")
    assert history.lines[:3] == ["para 0", "para 1", "para 4"]
    assert History(home).lines == history.lines[-500:]
