"""The terminal chat on the real engine, driven by keys alone."""

import os
import shutil
import threading
from contextlib import asynccontextmanager

import pyperclip
import pytest
from fake_web import FakeWeb
from talk import BACK_INJURY, LADDER, SUPERMARKET, WET_FLOOR, Talk
from textual import events

from catchwords.assistant.tui import transcript
from catchwords.assistant.tui.app import CatchwordsApp
from catchwords.assistant.tui.errands import CONVERSATION
from catchwords.assistant.tui.footer import Keys
from catchwords.assistant.tui.history import History
from catchwords.commands.catalogue import COMMANDS

NARROW, WIDE = (80, 24), (150, 45)


@pytest.fixture(scope="module")
def talk(tmp_path_factory):
    return Talk.with_samples(tmp_path_factory.mktemp("home"), [WET_FLOOR, SUPERMARKET, LADDER, BACK_INJURY])


@pytest.fixture
def chat(talk, monkeypatch):
    monkeypatch.setattr(pyperclip, "copy", lambda text: None)  # leave the developer's clipboard alone
    talk("forget", CONVERSATION)
    History(talk.chat.engine.home).wipe()
    return talk.chat


class User:
    def __init__(self, pilot):
        self.pilot, self.app, self.main = pilot, pilot.app, pilot.app.main

    async def settle(self):
        await self.pilot.pause()
        while self.main.errands.is_busy or any(not worker.is_finished for worker in self.app.workers):
            await self.pilot.pause(0.02)
        await self.pilot.pause()

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def type(self, text):
        """All at once, as a fast typist's keys arrive."""
        for letter in text:
            self.app.post_message(events.Key("space" if letter == " " else letter, letter))
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(str(text)))
        await self.settle()

    async def send(self, text):
        await self.paste(text)
        await self.press("enter")

    @property
    def sees(self):
        lines = (strip.text for strip in self.app.screen._compositor.render_strips())
        return " ".join(" ".join(lines).replace("▌", " ").split())

    @property
    def reply(self):
        return self.main.transcript.exchanges[-1].reply

    @property
    def highlighted(self):
        """The reader's words that are drawn on another background than its own."""
        page = self.main.reader.page
        paper = page.visual_style.rich_style.bgcolor
        segments = (segment for y in range(page.size.height) for segment in page.render_line(y))
        return "".join("".join(segment.text for segment in segments if segment.style.bgcolor != paper).split())


@asynccontextmanager
async def using(chat, size=NARROW):
    async with CatchwordsApp(chat).run_test(size=size) as pilot:
        yield User(pilot)


@pytest.mark.parametrize("size", [NARROW, WIDE])
async def test_from_a_paste_to_a_paragraph_of_a_similar_case(chat, size):
    async with using(chat, size) as user:
        assert "Paste a link" in user.sees and "F1" in user.sees
        await user.send(WET_FLOOR.read_text(encoding="utf-8").replace("\n", "\r"))
        assert "HKDC 9001" in user.sees and "Background" in user.sees and "Injury" in user.sees
        assert user.main.prompt.has_focus

        await user.press("tab", "space")
        picked = [user.main.transcript.stop.tag.text]
        await user.press("down", "down", "space")
        picked.append(user.main.transcript.stop.tag.text)
        assert user.sees.count("●") == 2

        await user.press("ctrl+s")
        matches = user.reply.data["matches"]
        assert matches and all(reason["asked"] in " ".join(picked) for reason in matches[0]["because"])
        assert matches[0]["because"][0]["found"][:20] in user.sees

        await user.press("enter")
        assert user.reply.data["judgement"]["title"] == matches[0]["title"]
        assert "".join(matches[0]["because"][0]["found"].split()) in user.highlighted

        await user.type("summarise")
        await user.press("enter", "tab", "down")
        sentence = user.main.transcript.stop.quotations[0]
        assert sentence.text in [each["text"] for each in user.reply.data["sentences"]]
        await user.press("enter")
        assert user.highlighted == "".join(sentence.text.split())

        await user.press("ctrl+y")
        assert user.app.clipboard == f"“{sentence.text}” {user.reply.judgement.case.name} at [{sentence.paragraph}]"


async def test_back_returns_to_the_results_and_numbers_mean_those_again(chat):
    async with using(chat) as user:
        await user.send(WET_FLOOR)
        await user.press("ctrl+s")
        titles = [match["title"] for match in user.reply.data["matches"]]
        await user.press("tab", "down", "enter", "ctrl+o")
        assert user.main.transcript.stop.case.title == titles[1] and not user.main.panes.is_reading
        await user.press("ctrl+o")
        await user.send("summarize")
        assert user.reply.judgement.case.citation == "[2023] HKDC 9001"


async def test_typing_in_a_list_reaches_the_prompt_whole(chat):
    async with using(chat) as user:
        await user.send(WET_FLOOR)
        await user.press("tab")
        await user.type("find sick leave")
        assert user.main.prompt.text == "find sick leave" and "●" not in user.sees


async def test_why_draws_the_parse_and_a_table_row_jumps_to_its_paragraph(chat):
    async with using(chat, WIDE) as user:
        await user.send(WET_FLOOR)
        await user.press("tab")
        tag = user.main.transcript.stop.tag
        await user.press("right")
        assert user.reply.data["tag"]["text"] == tag.text and "Constituents" in user.sees and "─ NP" in user.sees
        await user.send("similar to cleaner, fractured left wrist, plate and screws")
        await user.press("tab", "enter")
        assert user.main.panes.is_reading and user.highlighted


@pytest.mark.parametrize(
    ("name", "dropped"),
    [
        ("a fall.txt", "'{}/a fall.txt' "),
        ("a fall.txt", '"{}/a fall.txt"'),
        ("a fall.txt", "{}/a fall.txt\n"),
        ("a fall (2).txt", r"{}/a\ fall\ \(2\).txt "),
        ("Ho's fall.txt", r"'{}/Ho'\''s fall.txt' "),
        ("Ho's fall.txt", "& '{}/Ho''s fall.txt'"),
        ("a fall.txt", "file://{}/a%20fall.txt\r\n"),
        ("a fall.txt", "file://localhost{}/a%20fall.txt"),
        ("a fall.txt", "tags '{}/a fall.txt' --count 3"),
        ("a fall.txt", "'{}/a fall.txt' summarise"),
        *(
            pytest.param(name, dropped, marks=pytest.mark.skipif(os.name == "nt", reason="here it is one file's name"))
            for name in (r"C:\tags\new (2)\a fall.txt", r"\\server\cases\fall.txt")
            for dropped in (name, f'"{name}"', f'brief "{name}"')
        ),
    ],
)
async def test_a_dropped_file_opens(chat, tmp_path, monkeypatch, name, dropped):
    monkeypatch.chdir(tmp_path)
    shutil.copy(LADDER, tmp_path / name)
    async with using(chat) as user:
        await user.send(dropped.format(tmp_path))
        assert "HKDC 9003" in user.sees and user.reply.judgement.case.source.endswith(name)


@pytest.mark.parametrize("path", [r"C:\Cases\[2019] UKSC 999.pdf", "~/Cases/[2019] UKSC 999.pdf"])
async def test_a_missing_file_is_named_and_the_citation_in_its_name_is_not_fetched(chat, path):
    async with using(chat) as user:
        await user.send(f'"{path}"')
        assert f"There is no file called {path}." in user.sees


async def test_a_pasted_link_is_fetched_and_a_dead_one_is_one_sentence(chat):
    with FakeWeb() as web:
        web.pages[f"{web.host}/case?id=3&lang=en"] = LADDER.read_bytes()
        async with using(chat) as user:
            await user.send(f"http://{web.host}/gone")
            assert user.reply.error in user.sees and web.asked == [f"{web.host}/gone"]
            await user.send(f" http://{web.host}/case?id=3&lang=en\r\n")
            assert "HKDC 9003" in user.sees and user.reply.data["tags"][0]["text"] in user.sees


async def test_only_a_reply_that_is_gone_is_no_longer_followed(chat, talk):
    async with using(chat) as user:
        await user.send(WET_FLOOR)
        talk(LADDER, CONVERSATION)  # in another window
        await user.send("forgotten.pdf")
        await user.send("summarize")
        assert user.reply.judgement.case.citation == "[2023] HKDC 9001"
        talk("forget", CONVERSATION)
        await user.send("summarize")
        assert user.reply.expired
        await user.send(LADDER)
        assert user.reply.data["tags"]


async def test_the_oldest_replies_make_way_and_the_rest_keep_their_places(chat, monkeypatch):
    monkeypatch.setattr(transcript, "_KEPT", 2)
    async with using(chat, WIDE) as user:
        for line in (LADDER, "concepts ladder", WET_FLOOR):
            await user.send(line)
        await user.press("tab", "space")
        assert "HKDC 9003" not in user.sees and "❯ concepts ladder" in user.sees
        assert f"● {user.main.transcript.stop.number} {user.main.transcript.stop.tag.text}" in user.sees


async def test_the_last_reply_stays_in_sight_when_the_reader_opens_beside_it(chat):
    async with using(chat, WIDE) as user:
        for line in (WET_FLOOR, "summarize", "summarize", "tags"):
            await user.send(line)
        await user.press("ctrl+r")
        assert user.main.transcript.is_vertical_scroll_end and "○ 10" in user.sees


async def test_the_mouse_selects_words_and_presses_the_footers_keys(chat):
    async with using(chat) as user:
        await user.pilot.mouse_down(user.main.transcript, (8, 1))
        await user.pilot.hover(user.main.transcript, (16, 1))
        await user.pilot.mouse_up(user.main.transcript, (16, 1))
        assert user.main.get_selected_text() == "a summary"
        keys = user.main.query_one(Keys)
        await user.pilot.click(keys, (keys.content.plain.index("Library"), 0))
        await user.settle()
        assert "4 judgements" in user.sees and "Close" in user.sees


async def test_history_survives_a_restart_without_the_pasted_judgement_until_forget(chat):
    async with using(chat) as user:
        await user.send("help tags")
        await user.send(WET_FLOOR.read_text(encoding="utf-8"))
    async with using(chat) as user:
        await user.press("up")
        assert user.main.prompt.text == "help tags"
        await user.press("enter")
        await user.send("forget")
        assert "help tags" not in user.sees and History(chat.engine.home).lines == []
        await user.send("help")
        assert not user.reply.error


async def test_completion_of_commands_paths_tags_and_concepts(chat):
    async with using(chat) as user:
        await user.send(WET_FLOOR)
        tag = user.reply.data["tags"][0]["text"]
        for typed, whole in [
            ("summ", "summarize"),
            (f"add {str(LADDER)[:-6]}", f"add {LADDER}"),
            (f"similar to {tag[:-2]}", f"similar to {tag}"),
            ("concepts vicarious liab", "concepts vicarious liability"),
        ]:
            await user.paste(typed)
            assert user.main.prompt.menu.display
            await user.press("tab")
            assert user.main.prompt.text.lower() == whole.lower()
            await user.press("ctrl+u")


async def test_brackets_and_escape_codes_stay_text_and_the_chat_goes_on_after_an_error(chat):
    awkward = "[T]he [sic] [/b] [2019] [@click=app.quit]x"
    async with using(chat) as user:
        await user.send(f"{awkward} \x1b[2J")
        assert user.reply.error and awkward in user.sees and "\x1b" not in user.sees
        await user.send("show " + WET_FLOOR.read_text(encoding="utf-8").replace("This is a claim", awkward))
        await user.send("show para 1")
        assert f"{awkward} for damages" in user.sees
        await user.press("tab", "enter", "ctrl+y")
        assert f"{awkward} for damages" in user.sees and awkward in user.app.clipboard


async def test_find_in_the_reader(chat):
    async with using(chat) as user:
        await user.send(WET_FLOOR)
        await user.press("ctrl+f")
        await user.type("SICK leave")
        assert "1 of 2" in user.sees and user.main.reader.quotation.paragraph == "9"
        await user.press("enter")
        assert user.main.reader.quotation.paragraph == "12" and "sickleave" in user.highlighted
        await user.press("ctrl+u")
        await user.type("[3]")
        assert "At about 9 pm" in user.sees
        await user.type("(")
        assert "not found" in user.sees
        await user.press("escape", "escape")
        assert not user.main.panes.is_reading


async def test_escape_cancels_and_frees_the_chat(chat, monkeypatch):
    held, tags = threading.Event(), chat.engine.tags
    monkeypatch.setattr(chat.engine, "tags", lambda *arguments: held.wait(60) and tags(*arguments))
    async with using(chat) as user:
        await user.paste(WET_FLOOR)
        await user.pilot.press("enter")
        while "Tagging" not in user.sees:
            await user.pilot.pause(0.02)
        await user.pilot.press("escape")
        assert "Cancelled." in user.sees and not user.main.errands.is_busy
        held.set()
        await user.send("help")
        assert [exchange.reply.judgement for exchange in user.main.transcript.exchanges] == [None, None]


async def test_the_library_filters_and_opens(chat):
    async with using(chat) as user:
        await user.press("ctrl+l")
        assert "4 judgements" in user.sees
        await user.type("ironwood")
        assert "1 of 4 judgements" in user.sees and "HKDC 9001" not in user.sees
        await user.press("enter")
        assert user.reply.judgement.case.citation == "[2020] HKDC 9003"


async def test_the_concept_tree_unfolds_filters_and_searches(chat):
    tree = chat.engine.tree
    child = tree.narrower(tree.roots[0])[0]
    async with using(chat) as user:
        await user.press("ctrl+t", "right", "down")
        assert user.app.screen.page.target == child and child.name in user.sees
        await user.press("left", "left")
        assert len(user.app.screen.page.items) == len(tree.roots)
        await user.type("contributory negl")
        await user.press("enter")
        assert user.reply.data["matches"]


async def test_the_palette_has_every_command_and_the_theme_is_remembered(chat):
    async with using(chat) as user:
        offered = {command.title: command.callback for command in user.app.get_system_commands(user.main)}
        assert {command.name for command in COMMANDS} <= offered.keys()
        offered["brief"]()
        offered["Theme"]()
        assert user.main.prompt.text == "brief "
    async with using(chat) as user:
        assert not user.app.current_theme.dark
