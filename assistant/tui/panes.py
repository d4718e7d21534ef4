"""The transcript and the reader: side by side where there is room, and otherwise one at a time."""

from textual.containers import Horizontal
from textual.message import Message

from catchwords.assistant.tui.reader import Reader
from catchwords.assistant.tui.sections import Stop
from catchwords.assistant.tui.transcript import Exchange, Transcript
from catchwords.commands.wording import cite
from catchwords.core.judgement import Judgement

WIDE = 120  # columns needed for both


class Panes(Horizontal):
    class Left(Message):
        """The reader closed with the focus in it, and the transcript has no cursor to go back to."""

    def __init__(self) -> None:
        self.transcript, self.reader = Transcript(), Reader()
        super().__init__(self.transcript, self.reader)

    @property
    def is_reading(self) -> bool:
        return self.has_class("-reading")

    @property
    def copied(self) -> str:
        """What is under the cursor, as it would stand in a note."""
        if not self.reader.has_focus_within:
            return self.transcript.stop.copied if self.transcript.stop else ""
        quotation, judgement = self.reader.quotation, self.reader.judgement
        return cite(quotation, judgement.case) if quotation and judgement else ""

    @property
    def _reader_covers(self) -> bool:
        return self.is_reading and self.size.width < WIDE

    def on_resize(self) -> None:
        self._keep_focus_in_sight()

    def show(self, exchange: Exchange) -> None:
        """The reader stays open only beside a reply that is not about another judgement."""
        about, read = exchange.reply.judgement, self.reader.judgement
        if self._reader_covers or (self.is_reading and about and read and about.id != read.id):
            self.close_reader()
        self.transcript.add(exchange)

    def enter(self) -> None:
        if self._reader_covers:
            self.screen.set_focus(self.reader.page)
        elif self.transcript.exchanges:
            self.transcript.enter()

    def turn(self, pages: int) -> None:
        in_reader = self.reader.has_focus_within or self._reader_covers
        (self.reader.page if in_reader else self.transcript).action_turn(pages)

    def read(self, judgement: Judgement, stop: Stop | None = None) -> None:
        self.add_class("-reading")
        self._keep_focus_in_sight()
        self.call_after_refresh(self._fill_reader, judgement, stop)  # once the pane has its width
        self.refresh_bindings()

    def close_reader(self) -> None:
        had_focus = self.reader.has_focus_within
        self.reader.close_find()
        self.remove_class("-reading")
        if had_focus and self.transcript.cursor is None:
            self.screen.set_focus(None)
            self.post_message(self.Left())
        elif had_focus:
            self.screen.set_focus(self.transcript)
        self.refresh_bindings()

    def _fill_reader(self, judgement: Judgement, stop: Stop | None) -> None:
        self.reader.load(judgement)
        if stop:
            self.reader.mark(stop.places_in(judgement), stop.tag.text if stop.tag else "")

    def _keep_focus_in_sight(self) -> None:
        if self._reader_covers and self.transcript.has_focus:
            self.screen.set_focus(self.reader.page)
