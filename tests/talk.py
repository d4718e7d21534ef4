"""Talking to the real chat, as a front end does."""

from catchwords.commands.chat import Chat
from catchwords.commands.reply import Note, Request
from catchwords.core.home import Home
from catchwords.core.samples import SAMPLES

WET_FLOOR, SUPERMARKET, LADDER, BACK_INJURY, *_ = SAMPLES


class Talk:
    def __init__(self, home):
        self.chat = Chat(home)

    @classmethod
    def with_samples(cls, folder, samples=SAMPLES):
        talk = cls(Home.throwaway(folder))
        for sample in samples:  # one at a time, to use the models that this process has loaded
            talk.data(f"add {sample}")
        return talk

    def __call__(self, line, conversation="main", **more):
        return self.chat.answer(Request(str(line), conversation, **more))

    def data(self, line, conversation="main", **more):
        reply = self(line, conversation, **more)
        assert reply.status == 0, reply.data
        return reply.data

    def notes(self, line, conversation="main", **more):
        return " ".join(s.text for s in self(line, conversation, **more).sections if isinstance(s, Note))
