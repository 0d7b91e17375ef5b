"""The Lexicon view."""
