"""The SQLite file: schema, edits and their history, corpora and runs."""
