"""The chat in a terminal. It sends lines to `Chat` and draws the replies."""
