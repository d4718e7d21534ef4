"""The recipe of the compact Stanza models. `docs/parser.md` gives the order of the steps."""
