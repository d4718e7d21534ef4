"""The chat in a terminal. It sends lines to `Chat` and draws the replies."""

import os

# A reply waits for three frames, which at Textual's 60 a second is longer than making and drawing it. Read at import.
os.environ.setdefault("TEXTUAL_FPS", "240")
