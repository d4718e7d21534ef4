"""Ink on paper, and its reverse."""

from textual.theme import Theme

MUTED, PINPOINT, HEADING = "$foreground-muted", "$text-accent", "bold $text-primary"

DARK = Theme(
    name="catchwords-dark",
    primary="#6fa3dc",
    accent="#d9a94f",
    success="#6fbf8b",
    warning="#f0c05a",
    error="#e5736b",
    foreground="#dfe2e7",
    background="#15181e",
    surface="#1c2029",
    panel="#272d39",
    dark=True,
)
LIGHT = Theme(
    name="catchwords-light",
    primary="#2f6cb3",
    accent="#b8791a",
    success="#2c8c55",
    warning="#c07a00",
    error="#cc3b31",
    foreground="#22252b",
    background="#fcfaf5",
    surface="#f4f0e6",
    panel="#e7e2d4",
    dark=False,
    variables={"footer-key-foreground": "#7d500c"},
)
