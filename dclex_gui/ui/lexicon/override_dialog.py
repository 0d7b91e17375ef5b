"""Overriding a connective or one construction, and reverting that."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.lexicon.connectives import GAP, Entry, Override, Position, notation
from dclex_gui.lexicon.distributions import Evidence, mixture, shares
from dclex_gui.project.history import now
from dclex_gui.ui.messages import show_error
from dclex_gui.ui.names import position_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.sense_chooser import SenseChooser


class OverrideDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget, entry: Entry, position: Position | None = None) -> None:
        super().__init__(parent)
        self._session, self._entry = session, entry
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Override {form}").format(form=entry.form))
        self._positions = [None, *(one for one in Position if one != Position.PAIR or GAP in entry.form)]
        self.scope = QComboBox()
        for one in self._positions:
            self.scope.addItem(f"{notation(entry.form, one)}   {position_name(one)}")
        self.scope.setCurrentIndex(self._positions.index(position) if position in self._positions else 0)
        self.rows: list[tuple[SenseChooser, QDoubleSpinBox]] = []
        self._senses = QVBoxLayout()
        self.more, self.learned = QPushButton(self.tr("&Add a Sense")), QPushButton(self.tr("Use the &Learned Shares"))
        self.level = QComboBox()
        self.level.setAccessibleName(self.tr("Level of the learned shares"))
        self.level.addItems([self.tr("at level {level}").format(level=level) for level in (1, 2, 3)])
        self.note = QLineEdit(placeholderText=self.tr("Why"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        self.revert = buttons.addButton(self.tr("&Revert"), QDialogButtonBox.ButtonRole.ResetRole)
        tools = QHBoxLayout()
        for widget in (self.more, self.learned, self.level):
            tools.addWidget(widget)
        for button in (self.more, self.learned, self.revert):
            button.setAutoDefault(False)
        form = QFormLayout(self)
        form.addRow(self.tr("&For:"), self.scope)
        form.addRow(self.tr("Senses and weights:"), self._senses)
        form.addRow("", tools)
        form.addRow(self.tr("&Note:"), self.note)
        form.addRow(buttons)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.revert.clicked.connect(self._revert)
        self.more.clicked.connect(lambda: self._add_row(None, 0.5))
        self.learned.clicked.connect(self._use_learned)
        self.scope.currentIndexChanged.connect(self._change_scope)
        self._fill({entry.sense: 1} if entry.sense else {})
        self._change_scope()

    @property
    def position(self) -> Position | None:
        return self._positions[self.scope.currentIndex()]

    def accept(self) -> None:
        QGuiApplication.inputMethod().commit()
        chosen = [({box.sense: 1.0}, spin.value()) for box, spin in self.rows if box.sense and spin.value()]
        if not chosen:
            show_error(self, self.tr("Choose at least one sense, with a weight above zero."))
            return
        author = self._session.project.history.author
        override = Override(self._entry.id, self.position, mixture(chosen), self.note.text(), author, now())
        if self._session.edit(self.tr("Override {form}").format(form=self._name()), [override]):
            super().accept()

    def _name(self) -> str:
        return notation(self._entry.form, self.position)

    def _existing(self) -> Override | None:
        return next(
            (one for one in self._session.lexicon.overrides_of(self._entry) if one.position == self.position), None
        )

    def _evidence(self) -> Evidence | None:
        return self._session.run.evidence(self._entry.connective, self.position) if self._session.run else None

    def _change_scope(self) -> None:
        if existing := self._existing():
            self._fill(existing.weights)
        if existing or not self.note.isModified():
            self.note.setText(existing.note if existing else "")
        self.revert.setEnabled(existing is not None)
        self.learned.setEnabled(self._evidence() is not None)

    def _use_learned(self) -> None:
        if evidence := self._evidence():
            senses = self._session.lexicon.hierarchy.level(self.level.currentIndex() + 1)
            learned = zip(senses, shares(evidence.distribution, senses), strict=True)
            self._fill({sense: share for sense, share in learned if share >= 0.01})

    def _revert(self) -> None:
        existing, summary = self._existing(), self.tr("Revert the override of {form}").format(form=self._name())
        if existing and self._session.edit(summary, remove=[existing]):
            super().accept()

    def _fill(self, weights: Mapping[str, float]) -> None:
        for box, _ in self.rows:
            if row := box.parentWidget():
                row.hide()
                row.deleteLater()
        self.rows = []
        ranked: list[tuple[str | None, float]] = [*sorted(weights.items(), key=lambda item: -item[1])]
        for sense, weight in ranked or [(None, 1)]:
            self._add_row(sense, weight)

    def _add_row(self, sense: str | None, weight: float) -> None:
        row, box = QWidget(), SenseChooser(self._session.lexicon.hierarchy, self.tr("No sense"))
        box.set_sense(sense)
        spin = QDoubleSpinBox(decimals=1, maximum=100, singleStep=5)
        spin.setValue(weight * 100)
        spin.setAccessibleName(self.tr("Weight"))
        spin.setToolTip(self.tr("The weights are scaled to add up to 100."))
        layout = QHBoxLayout(row)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(box, 1)
        layout.addWidget(spin)
        self._senses.addWidget(row)
        self.setTabOrder(self.rows[-1][1] if self.rows else self.scope, box)
        self.setTabOrder(box, spin)
        self.rows.append((box, spin))
