"""The project file's format."""

APPLICATION_ID = 0x64636C78  # "dclx"

MIGRATIONS = [
    # Version 1.
    """
    -- What a linguist edits: entries, overrides, labels, repairs, the hierarchy and settings, each as JSON.
    CREATE TABLE records (
        kind TEXT NOT NULL, id TEXT NOT NULL, topic TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (kind, id)
    );
    CREATE INDEX records_by_topic ON records (kind, topic);
    CREATE TABLE revisions (
        id INTEGER PRIMARY KEY, time TEXT NOT NULL, author TEXT NOT NULL, summary TEXT NOT NULL, state TEXT NOT NULL
    );
    CREATE TABLE changes (
        revision INTEGER NOT NULL REFERENCES revisions, kind TEXT NOT NULL, id TEXT NOT NULL, before BLOB, after BLOB
    );
    CREATE INDEX changes_by_revision ON changes (revision);
    CREATE INDEX changes_by_record ON changes (kind, id);

    -- Connectives whose evidence is out of date; the topic * means all of them.
    CREATE TABLE touched (stamp INTEGER PRIMARY KEY AUTOINCREMENT, topic TEXT NOT NULL UNIQUE);

    -- A corpus or a run is pending while its data is NULL.
    CREATE TABLE corpora (id INTEGER PRIMARY KEY AUTOINCREMENT, data BLOB);
    CREATE TABLE pages (
        corpus INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
        number INTEGER NOT NULL, text BLOB NOT NULL, PRIMARY KEY (corpus, number)
    );
    CREATE TABLE documents (
        corpus INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
        start INTEGER NOT NULL, end INTEGER NOT NULL, name TEXT NOT NULL, marked INTEGER NOT NULL,
        digest TEXT NOT NULL, PRIMARY KEY (corpus, start)
    );
    CREATE TABLE marks (
        corpus INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
        topic TEXT NOT NULL, instances BLOB NOT NULL, labels BLOB NOT NULL
    );
    CREATE INDEX marks_by_corpus ON marks (corpus);
    CREATE INDEX marks_by_topic ON marks (topic);

    CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, data BLOB, stamp INTEGER NOT NULL);
    CREATE TABLE profiles (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
        topic TEXT NOT NULL, estimated BLOB, current BLOB, PRIMARY KEY (run, topic)
    );
    CREATE TABLE samples (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
        topic TEXT NOT NULL, senses BLOB NOT NULL, rows BLOB NOT NULL, context BLOB NOT NULL
    );
    CREATE INDEX samples_by_topic ON samples (run, topic);
    """,
]
"""Each script takes a project from the version before to its own. A released script never changes."""

VERSION = len(MIGRATIONS)
