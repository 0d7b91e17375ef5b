"""English."""

from dclex_gui.languages.pack import Pack


class English(Pack):
    encoder = "google-bert/bert-base-uncased"
