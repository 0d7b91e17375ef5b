"""dclex: curate a lexicon of discourse connectives against corpus evidence."""
