"""The grammar of a sentence: its words, its dependencies and its constituency tree."""
