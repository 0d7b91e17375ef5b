"""The agreement tables, and the sentences behind each confusion."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QSplitter,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from dclex_gui.corpus.instances import Label, by_instance
from dclex_gui.learning.agreement import Agreement, agreement
from dclex_gui.lexicon.connectives import Connective
from dclex_gui.progress import Progress
from dclex_gui.ui.annotators.grid import Grid
from dclex_gui.ui.annotators.levels import LevelChoice
from dclex_gui.ui.annotators.tables import answer_name, confusion_table, distribution_table, pair_table, study_tables
from dclex_gui.ui.concordance.panel import ConcordancePanel
from dclex_gui.ui.exchange.actions import export_tables
from dclex_gui.ui.session import Session
from dclex_gui.ui.widgets.empty_state import EmptyState


class AgreementPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._labels: Sequence[Label] = ()
        self._by_instance: dict[int, list[Label]] = {}
        self._connectives: list[Connective | None] = [None]
        self._left_out: set[str] = set()
        self._found: Agreement | None = None
        self.connective, self.level = QComboBox(), LevelChoice(session)
        self.connective.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.connective.setAccessibleName(self.tr("Connective"))
        self.level.setAccessibleName(self.tr("Level of the senses"))
        self.annotators = QMenu(self)
        self.export_button = QPushButton(self.tr("&Export…"))
        self.export_button.setEnabled(False)
        self.summary = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.pairs, self.distributions, self.confusions = Grid(), Grid(), Grid()
        self.sentences = ConcordancePanel(session)
        self.details = QTabWidget()
        self.empty = EmptyState(
            self.tr("No sentence here has been judged by two annotators. Send a sample out, and take two sheets back.")
        )
        self._tables = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._lay_out()
        self.connective.currentIndexChanged.connect(self._measure)
        self.level.currentIndexChanged.connect(self._measure)
        self.annotators.triggered.connect(self._choose_annotators)
        self.confusions.selectionModel().currentRowChanged.connect(self._show_sentences)
        self.export_button.clicked.connect(self._export)

    def show_labels(self, labels: Sequence[Label]) -> None:
        self._labels, chosen = labels, self._connectives[self.connective.currentIndex()]
        counts = Counter({label.instance.id: label.instance.connective for label in labels}.values()).most_common()
        self._connectives = [None, *(connective for connective, _ in counts)]
        with QSignalBlocker(self.connective):
            self.connective.clear()
            self.connective.addItem(self.tr("All connectives"))
            self.connective.addItems([f"{self._session.lexicon.form(one)} ({count:,})" for one, count in counts])
            self.connective.setCurrentIndex(self._connectives.index(chosen) if chosen in self._connectives else 0)
        self.annotators.clear()
        for name in sorted({label.annotator for label in labels if not label.adjudicated}):
            action = self.annotators.addAction(name.replace("&", "&&"))
            action.setData(name)
            action.setCheckable(True)
            action.setChecked(name not in self._left_out)
        self._measure()

    def _lay_out(self) -> None:
        chooser = QPushButton(self.tr("&Annotators"))
        chooser.setMenu(self.annotators)
        bar = QHBoxLayout()
        for widget in (self.connective, self.level, chooser):
            bar.addWidget(widget)
        bar.addStretch()
        bar.addWidget(self.export_button)
        confused = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        confused.addWidget(self.confusions)
        confused.addWidget(self.sentences)
        confused.setSizes([170, 230])
        self.details.addTab(self.distributions, self.tr("Each annotator's &distribution"))
        self.details.addTab(confused, self.tr("&Who confuses which senses"))
        self._tables.addWidget(self.pairs)
        self._tables.addWidget(self.details)
        self._tables.setSizes([125, 420])
        self._tables.hide()
        layout = QVBoxLayout(self)
        layout.addLayout(bar)
        layout.addWidget(self.summary)
        layout.addWidget(self._tables, 1)
        layout.addWidget(self.empty, 1)

    def _choose_annotators(self) -> None:
        self._left_out = {action.data() for action in self.annotators.actions() if not action.isChecked()}
        self._measure()

    def _measure(self) -> None:
        labels, left_out, level = self._labels, self._left_out, self.level.level
        connective, hierarchy = self._connectives[self.connective.currentIndex()], self._session.lexicon.hierarchy

        def work(progress: Progress) -> tuple[Agreement, dict[int, list[Label]]]:
            chosen = [label for label in labels if connective in (None, label.instance.connective)]
            counted = [label for label in chosen if label.annotator not in left_out]
            return agreement(counted, hierarchy, level), by_instance(chosen)

        self.export_button.setEnabled(False)
        self._session.jobs.start("annotators.agreement", work, self._show)

    def _show(self, result: tuple[Agreement, dict[int, list[Label]]]) -> None:
        found, self._by_instance = result
        self._tables.setVisible(bool(found.answers))
        self.empty.setVisible(not found.answers)
        self.export_button.setEnabled(bool(found.answers))
        summary = self.tr(
            "Sentences judged by two or more: {shared:,}. Fleiss' κ: {kappa}, over the {complete:,} that all "
            "{annotators} annotators judged and none found uncertain."
        ).format(
            shared=len(found.answers),
            kappa=self.tr("undefined") if found.fleiss is None else f"{found.fleiss:.3f}",
            complete=found.judged_by_all,
            annotators=len(found.distributions),
        )
        self.summary.setText(summary if found.answers else "")
        self._found, hierarchy, row = found, self._session.lexicon.hierarchy, self.confusions.currentIndex().row()
        self.pairs.show_table(pair_table(found))
        self.distributions.show_table(distribution_table(found, hierarchy))
        self.confusions.show_table(confusion_table(found, hierarchy))
        self.sentences.setVisible(bool(found.confusions))
        self.confusions.setCurrentIndex(self.confusions.rows.index(min(max(row, 0), len(found.confusions) - 1), 0))

    def _show_sentences(self, index: QModelIndex) -> None:
        if self._found and index.isValid():
            confusion, hierarchy = self._found.confusions[index.row()], self._session.lexicon.hierarchy
            said = zip(confusion.annotators, confusion.answers, strict=True)
            title = " · ".join(f"{annotator}: {answer_name(hierarchy, answer)}" for annotator, answer in said)
            self.sentences.show_instances([self._by_instance[id_][0].instance for id_ in confusion.instances], title)

    def _export(self) -> None:
        if found := self._found:
            scope = f"{self.connective.currentText()}; {self.level.currentText()}"
            study = (found, self._by_instance, self._session.lexicon.hierarchy, self.level.level, scope)
            export_tables(self._session, self, lambda _: study_tables(*study))
