"""A reply as a file: one writer for each format."""
