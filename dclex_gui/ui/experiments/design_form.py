"""The controls that set an experiment up."""

from collections import Counter

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.errors import DclexError
from dclex_gui.learning.evaluation.cues import Cue
from dclex_gui.learning.evaluation.design import Design, Split
from dclex_gui.learning.sense_groups import Classes, Reading, level_classes
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.ui.experiments.features_box import HuangFeatures, check_grid
from dclex_gui.ui.experiments.groups_dialog import GroupsDialog
from dclex_gui.ui.experiments.wording import feature_name, level_name, model_descriptions, split_name
from dclex_gui.ui.names import language_name
from dclex_gui.ui.session import Session
from dclex_gui.ui.theme import warning_colour
from dclex_gui.workflows.evaluate import Census


class DesignForm(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._census: Census = {}
        self._scopes: list[tuple[str, Connective | None]] = []
        self.scope, self.level, self.split = QComboBox(), QComboBox(), QComboBox()
        self.scope.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.scope.setMaxVisibleItems(20)
        self.split.addItems([split_name(split) for split in Split])
        self.notation = QLineEdit(
            placeholderText=self.tr("e.g. {notation}").format(notation="({T,T/C},C)"), clearButtonEnabled=True
        )
        self.notation.setAccessibleName(self.tr("Sense groups"))
        self.notation.setToolTip(
            self.tr("Braces group senses, a slash joins two senses of one label, and senses not named are left out.")
        )
        self.choose = QPushButton(self.tr("Choose…"))
        self.problem = QLabel()
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)
        self.models = {model: QCheckBox(model) for model in model_descriptions()}
        for model, about in model_descriptions().items():
            self.models[model].setToolTip(about)
        self.huang = HuangFeatures(session)
        self.cues = {cue: QCheckBox(feature_name(cue)) for cue in Cue}
        self._cue_box = QGroupBox(self.tr("Miltsakaki et al.'s features"))
        for box in (self.models["fast"], self.models["m0"], *self.cues.values()):
            box.setChecked(True)
        self._lay_out()
        self.choose.clicked.connect(self._choose_groups)
        self.scope.currentIndexChanged.connect(self._scope_changed)
        self.notation.textChanged.connect(self._check)
        for box in self.models.values():
            box.toggled.connect(self._check)

    @property
    def language(self) -> str:
        return self._scope[0]

    @property
    def ready(self) -> bool:
        return bool(self._census) and not self.problem.text()

    def design(self) -> Design:
        language, connective = self._scope
        return Design(
            models=tuple(model for model, box in self.models.items() if box.isChecked()),
            split=list(Split)[self.split.currentIndex()],
            level=max(self.level.currentIndex(), 0) + 1,
            senses=self.notation.text().strip() or None,
            connective=self._session.lexicon.form(connective) if connective else None,
            language=language,
            groups=self.huang.groups,
            full_grid=self.huang.full_grid.isChecked(),
            cues=frozenset(cue for cue, box in self.cues.items() if box.isChecked()),
        )

    def show_census(self, census: Census) -> None:
        """Offer what has labels, and keep what was chosen."""
        before, level, lexicon = self._scope, self.level.currentIndex(), self._session.lexicon
        totals = Counter[str]()
        for connective, counts in census.items():
            totals[connective.language] += counts.total()
        names: dict[tuple[str, Connective | None], str] = {
            (code, None): self.tr("All {language} ({count:,})").format(language=language_name(code), count=count)
            for code, count in totals.most_common()
        }
        names |= {(one.language, one): f"{lexicon.form(one)} ({counts.total():,})" for one, counts in census.items()}
        self._census, self._scopes = census, list(names)
        with QSignalBlocker(self.scope):
            self.scope.clear()
            self.scope.addItems(list(names.values()))
            self.scope.setCurrentIndex(self._scopes.index(before) if before in names else 0)
        depth = lexicon.hierarchy.depth
        self.level.clear()
        self.level.addItems([level_name(number + 1) for number in range(depth)])
        self.level.setCurrentIndex(min(max(level, 0), depth - 1))
        self._scope_changed()

    @property
    def _scope(self) -> tuple[str, Connective | None]:
        return self._scopes[self.scope.currentIndex()] if self._scopes else ("zh", None)

    def _lay_out(self) -> None:
        groups = QHBoxLayout()
        groups.addWidget(self.notation)
        groups.addWidget(self.choose)
        form = QFormLayout()
        form.addRow(self.tr("Labels of"), self.scope)
        form.addRow(self.tr("Senses"), self.level)
        form.addRow(self.tr("Groups"), groups)
        form.addRow(self.tr("Folds"), self.split)
        models = QGroupBox(self.tr("Models, beside the baseline"))
        models.setLayout(check_grid(self.models.values(), 3))
        self._cue_box.setLayout(check_grid(self.cues.values(), 2))
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        for widget in (self.problem, models, self.huang, self._cue_box):
            layout.addWidget(widget)
        layout.addStretch()

    def _scope_changed(self) -> None:
        self.huang.show_language(self.language)
        self._check()

    def _check(self) -> None:
        design = self.design()
        try:
            design.classes(self._session.lexicon.hierarchy)
            self.problem.clear()
        except DclexError as error:
            self.problem.setText(str(error))
        palette = self.problem.palette()
        palette.setColor(QPalette.ColorRole.WindowText, warning_colour(self.palette()))
        self.problem.setPalette(palette)
        self.problem.setVisible(bool(self.problem.text()))
        self.level.setEnabled(not design.senses)
        self.choose.setEnabled(bool(self._census))
        self.huang.setVisible(design.uses_svm)
        self._cue_box.setVisible("maxent" in design.models)
        self.changed.emit()

    def _classes(self) -> Classes:
        hierarchy, design = self._session.lexicon.hierarchy, self.design()
        return design.classes(hierarchy) if self.ready else level_classes(hierarchy, design.level)

    def _choose_groups(self) -> None:
        language, connective = self._scope
        counts = Counter[Reading]()
        for one, own in self._census.items():
            if one.language == language and connective in (None, one):
                counts.update(own)
        dialog = GroupsDialog(self._session.lexicon.hierarchy, counts, self._classes(), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: self.notation.setText(dialog.notation))
        dialog.open()
