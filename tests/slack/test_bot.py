"""The real Bolt app, socket client and engine against a fake Slack. The judgements are the invented samples."""

from fake_slack import BOT, said, walk
from fake_web import FakeWeb

from catchwords.assistant.slack.bot import connected
from catchwords.commands.chat import Chat
from catchwords.core.samples import SAMPLES

WET_FLOOR, LADDER, CORRIDOR = SAMPLES[0], SAMPLES[2], SAMPLES[6]


def upload(slack, *samples):
    return [slack.file(sample.name, sample.read_bytes()) for sample in samples]


def answer_to(slack, act):
    before = len(slack.answers())
    act()
    return slack.wait(lambda: slack.answers()[before:])[0]


def ask(slack, *words, **more):
    return answer_to(slack, lambda: slack.say(*words, **more))


def press(slack, *button, **more):
    return answer_to(slack, lambda: slack.press(*button, **more))


def test_an_upload_is_tagged_in_its_thread_and_the_buttons_carry_on(slack, bot):
    ask(slack, "add", files=upload(slack, CORRIDOR, LADDER))
    tags = ask(slack, "", files=upload(slack, WET_FLOOR), ts="1.1")
    assert (tags["thread_ts"], tags["unfurl_links"], tags["unfurl_media"]) == ("1.1", False, False)
    assert "[2023] HKDC 9001" in said(tags)
    [boxes] = [node for node in walk(tags["blocks"]) if node.get("type") == "checkboxes"]
    labels = [option["text"]["text"] for option in boxes["options"]]
    assert all(label.startswith(f"{number}. ") and label.endswith("]") for number, label in enumerate(labels, 1))

    summary = press(slack, tags, "Summarise", user="U2")
    assert summary["thread_ts"] == "1.1"
    assert "$356,800" in said(summary)

    slipped = next(number for number, label in enumerate(labels, 1) if "slip" in label or "floor" in label)
    similar = press(slack, tags, "Find similar", ticked=(slipped,))
    assert "9007" in said(similar)
    assert "Summarise" in said(press(slack, similar, "Open"))


def test_threads_are_separate_conversations_and_an_upload_stays_in_its_own(slack, bot):
    ask(slack, "show para 1", ts="1.1")
    ask(slack, "show", files=upload(slack, WET_FLOOR), ts="2.2")
    assert "Wan Chai" in said(ask(slack, "show para 1", thread_ts="2.2", user="U2"))
    assert "No judgement is open" in said(ask(slack, "show para 1", thread_ts="1.1"))
    assert "Wan Chai" not in said(ask(slack, "show DCPI 9001/2021", thread_ts="1.1"))
    assert "empty" in said(ask(slack, "library"))


def test_a_direct_message_needs_no_thread_but_a_thread_there_keeps_its_case(slack, bot):
    first = ask(slack, "show", "D1", files=upload(slack, WET_FLOOR), subtype="file_share")
    assert "thread_ts" not in first
    assert "Wan Chai" in said(ask(slack, "show para 1", "D1"))
    ask(slack, f"show {LADDER.read_text()}", "D1")
    assert "Wan Chai" not in said(ask(slack, "show para 1", "D1"))
    assert "Wan Chai" in said(ask(slack, "show para 1", "D1", thread_ts=first["ts"]))
    ask(slack, "forget", "D1")
    assert "No judgement is open" in said(ask(slack, "show para 1", "D1", thread_ts=first["ts"]))


def test_the_slash_command_answers_the_asker_alone_and_keeps_its_buttons(slack, bot):
    shown = answer_to(slack, lambda: slack.command(f"show {WET_FLOOR.read_text()}"))
    summary = press(slack, shown, "Summarise")
    assert shown["response_type"] == summary["response_type"] == "ephemeral"
    assert "$356,800" in said(summary)
    assert "No judgement is open" in said(answer_to(slack, lambda: slack.command("show", user="U2")))
    assert "chat.postMessage" not in slack.calls


def test_conversations_buttons_and_what_was_answered_survive_a_restart(slack, home):
    with connected(Chat(home)):
        event = slack.say("show", files=upload(slack, WET_FLOOR), ts="1.1")
        [shown] = slack.wait(slack.answers)
        ask(slack, "show", files=upload(slack, LADDER), thread_ts="1.1")
    with connected(Chat(home)):
        slack.event(event, retry=1)
        assert "ladder" in said(ask(slack, "show para 1", thread_ts="1.1"))
        assert "$356,800" in said(press(slack, shown, "Summarise"))
    assert len(slack.answers()) == 4


def test_a_guest_reaches_no_path_and_no_private_address(slack, bot, tmp_path):
    (tmp_path / "case.txt").write_bytes(WET_FLOOR.read_bytes())
    with FakeWeb() as web:
        web.pages[f"{web.host}/case"] = WET_FLOOR.read_bytes()
        assert "public address" in said(ask(slack, f"show <http://{web.host}/case>"))
    assert web.asked == []
    assert "upload the file" in said(ask(slack, f"show {tmp_path / 'case.txt'}"))


def test_a_judgement_cannot_ping_or_link(slack, bot):
    hostile = "<!channel> <@U2> <http://127.0.0.1/|click> *bold* & @here"
    text = WET_FLOOR.read_text().replace("LAM SIU FONG", hostile).replace("Wan Chai", hostile)
    shown = ask(slack, "show", files=[slack.file("case.txt", text.encode())])
    assert hostile in said(shown)
    assert "mrkdwn" not in {node.get("type") for node in walk(shown["blocks"])}
    assert "<" not in shown["text"]
    assert (shown["mrkdwn"], shown["parse"]) == (False, "none")


def test_an_export_is_attached_to_the_thread(slack, bot):
    ask(slack, "summarise", files=upload(slack, WET_FLOOR), ts="1.1")
    slack.say("export <http://notes.md|notes.md>", thread_ts="1.1")
    [file] = slack.wait(lambda: slack.uploaded)
    assert (file["title"], file["channel_id"], file["thread_ts"]) == ("notes.md", "C1", "1.1")
    assert b"356,800" in file["content"]


def test_a_bare_mention_and_the_home_tab_show_help(slack, bot):
    assert "summarize" in said(ask(slack, ""))
    slack.event({"type": "app_home_opened", "user": "U1", "tab": "home"})
    [view] = slack.wait(lambda: slack.views)
    assert "summarize" in said(view)


def test_each_question_is_answered_once_and_all_else_is_only_acknowledged(slack, chat):
    with connected(chat):
        mention = slack.say("help")
        slack.event(mention, retry=1)
        slack.event(mention | {"type": "message", "channel_type": "channel"})
        slack.say("help", "D1", bot_id="B2")
        slack.say("help", "D1", user=BOT)
        slack.say("help", "D1", subtype="message_changed")
        slack.event(mention | {"type": "message", "text": "chatter between colleagues", "ts": "9.9"})
        slack.event({"type": "reaction_added", "user": "U1"})
        slack.event({"type": "app_home_opened", "user": "U1", "tab": "messages"})
        tick = {"type": "checkboxes", "action_id": "tags_1", "selected_options": []}
        slack.send("interactive", {"type": "block_actions", "user": {"id": "U1"}, "actions": [tick]})
        slack.wait(lambda: slack.acknowledged_at.keys() == slack.sent_at.keys())
    assert (len(slack.messages), slack.views) == (1, [])
