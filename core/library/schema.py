"""The steps that make each format of the library from the one before. A released step is never edited."""

_FORMAT_1 = (
    # AUTOINCREMENT never gives a number twice, so an index in memory can catch up from the last that it saw.
    """CREATE TABLE entries (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        particulars BLOB NOT NULL,
        added_by TEXT,
        added_at TEXT NOT NULL,
        version TEXT NOT NULL,
        index_version TEXT NOT NULL,
        citation TEXT,
        action_number TEXT,
        title_words TEXT NOT NULL,
        court_words TEXT NOT NULL,
        date TEXT,
        year INTEGER
    )""",
    "CREATE INDEX entries_by_citation ON entries (citation)",
    "CREATE INDEX entries_by_action_number ON entries (action_number)",
    "CREATE INDEX entries_by_version ON entries (index_version, version)",
    "CREATE INDEX entries_by_age ON entries (added_at)",
    """CREATE TABLE texts (
        number INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
        sketch BLOB NOT NULL,
        tags BLOB NOT NULL,
        terms BLOB NOT NULL,
        judgement BLOB NOT NULL
    )""",
    # Each of these is read in bulk, so each has a table to itself.
    "CREATE TABLE signatures (number INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE, value BLOB NOT NULL)",
    "CREATE TABLE tag_vectors (number INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE, value BLOB NOT NULL)",
    "CREATE TABLE concordances (number INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE, value BLOB NOT NULL)",
    """CREATE TABLE derived (
        number INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
        name TEXT NOT NULL,
        value BLOB NOT NULL,
        PRIMARY KEY (number, name)
    )""",
    """CREATE TABLE cites (
        number INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
        reference TEXT NOT NULL,
        PRIMARY KEY (number, reference)
    ) WITHOUT ROWID""",
    "CREATE INDEX cites_by_reference ON cites (reference)",
    """CREATE TABLE shingles (
        number INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
        hash INTEGER NOT NULL,
        PRIMARY KEY (number, hash)
    ) WITHOUT ROWID""",
    "CREATE INDEX shingles_by_hash ON shingles (hash)",
    # FTS5 keeps deleted terms until it next merges, so it is given hashes in sorted order, and never text.
    "CREATE VIRTUAL TABLE fulltext USING fts5 (terms, content='', tokenize='ascii')",
    "CREATE TABLE generation (changes INTEGER NOT NULL)",
    "INSERT INTO generation VALUES (0)",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_FORMAT_1,)
