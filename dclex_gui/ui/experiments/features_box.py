"""Switches for the papers' features, and the word lists that two of Huang et al.'s need."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFileDialog, QGridLayout, QGroupBox, QLabel, QMenu, QPushButton, QVBoxLayout

from dclex_gui.learning.huang.groups import Group, shipped_word_lists
from dclex_gui.ui.experiments.wording import feature_name, lacking_note
from dclex_gui.ui.session import Session
from dclex_gui.workflows.word_lists import ListKind, add_word_list, remove_word_list, word_list_names


def check_grid(boxes: Iterable[QCheckBox], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(2)
    for number, box in enumerate(boxes):
        grid.addWidget(box, *divmod(number, columns))
    return grid


class HuangFeatures(QGroupBox):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setTitle(self.tr("Huang et al.'s features"))
        self._session = session
        self._language = "zh"
        self.boxes = {group: QCheckBox(feature_name(group)) for group in Group}
        self.full_grid = QCheckBox(self.tr("Grid search on all instances (slow)"))
        self.note = QLabel()
        self.note.setTextFormat(Qt.TextFormat.PlainText)
        self.note.setWordWrap(True)
        self.menu = QMenu(self)
        button = QPushButton(self.tr("Word lists"))
        button.setMenu(self.menu)
        layout = QVBoxLayout(self)
        layout.addLayout(check_grid(self.boxes.values(), 2))
        for widget in (self.full_grid, self.note, button):
            layout.addWidget(widget)
        for box in self.boxes.values():
            box.setChecked(True)

    @property
    def groups(self) -> frozenset[Group]:
        """Those that lack a list stay in, so that the results can say why they were off."""
        return frozenset(group for group, box in self.boxes.items() if box.isChecked() or not box.isEnabled())

    def show_language(self, language: str) -> None:
        self._language = language
        names = word_list_names(self._session.project, language)
        supplied = {Group.HYPERNYMS if kind == ListKind.THESAURUS else Group.POLARITY for kind in names}
        lacking = shipped_word_lists(language).lacking - supplied
        for group, box in self.boxes.items():
            if box.isEnabled() == (group in lacking):
                box.setEnabled(group not in lacking)
                box.setChecked(group not in lacking)
        using = self.tr("Using {files}.").format(files=", ".join(names.values())) if names else ""
        self.note.setText(f"{lacking_note(lacking)} {using}".strip())
        self._fill_menu(names)

    def _fill_menu(self, names: Mapping[ListKind, str]) -> None:
        titles = {
            ListKind.THESAURUS: self.tr("Add a thesaurus in Cilin's format…"),
            ListKind.POSITIVE: self.tr("Add a list of positive words…"),
            ListKind.NEGATIVE: self.tr("Add a list of negative words…"),
        }
        self.menu.clear()
        for kind, title in titles.items():
            self.menu.addAction(title, partial(self._add, kind))
        for kind, name in names.items():
            title = self.tr("Remove {file}").format(file=name.replace("&", "&&"))
            self.menu.addAction(title, partial(self._remove, kind))

    def _add(self, kind: ListKind) -> None:
        name, _ = QFileDialog.getOpenFileName(self, self.tr("Add a word list"), "", self.tr("Text (*.txt);;All (*)"))
        if name:
            session, language = self._session, self._language
            session.jobs.start(
                f"experiments.{kind}",
                lambda progress: add_word_list(session.project, kind, Path(name), language),
                lambda _: session.reload(),
                self.tr("Reading {file}").format(file=Path(name).name),
            )

    def _remove(self, kind: ListKind) -> None:
        remove_word_list(self._session.project, kind, self._language)
        self._session.reload()
