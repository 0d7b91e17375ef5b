"""The selected connective: the decisions about it, and its charts."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from dclex_gui.corpus.instances import MODEL_WRITTEN
from dclex_gui.languages import pack_for
from dclex_gui.lexicon.connectives import Entry, notation
from dclex_gui.lexicon.senses import parent_of
from dclex_gui.ui import names
from dclex_gui.ui.lexicon.groups import Source, pairing_groups, position_groups, whole_group
from dclex_gui.ui.session import Session
from dclex_gui.ui.theme import scaled_font
from dclex_gui.ui.widgets.sense_chart import SenseChart


class EntryPage(QWidget):
    bar_clicked = Signal(object, object)

    def __init__(self, session: Session, actions: list[QAction]) -> None:
        super().__init__()
        self._session = session
        self.form, self.gloss, self.decisions, self.basis = QLabel(), QLabel(), QLabel(), QLabel()
        for label in (self.form, self.gloss, self.decisions, self.basis):
            label.setTextFormat(Qt.TextFormat.PlainText)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.form.setMinimumWidth(30)
        self._size_form()
        self.gloss.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.decisions.setWordWrap(True)
        self.basis.setWordWrap(True)
        self.basis.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        heading = QHBoxLayout()
        heading.addWidget(self.form)
        heading.addSpacing(6)
        heading.addWidget(self.gloss, 1)
        for action in actions:
            button = QToolButton()
            button.setDefaultAction(action)
            heading.addWidget(button)
        self.by_position, self.by_pairing = SenseChart(self.tr("By position")), SenseChart(self.tr("By pairing"))
        charts = QHBoxLayout()
        for chart, other in ((self.by_position, self.by_pairing), (self.by_pairing, self.by_position)):
            charts.addWidget(chart, 1)
            chart.drilled.connect(other.drill)
            chart.bar_clicked.connect(other.unmark)
            chart.bar_clicked.connect(self.bar_clicked)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 6, 0)
        layout.setSpacing(4)
        layout.addLayout(heading)
        layout.addWidget(self.decisions)
        layout.addLayout(charts, 1)
        layout.addWidget(self.basis)

    def show_entry(self, entry: Entry, with_reading: bool) -> None:
        """The reading waits until a job has loaded the dictionary that it needs."""
        lexicon, run = self._session.lexicon, self._session.run
        self.form.setText(entry.form)
        reading = pack_for(entry.language).reading(entry.form) if with_reading else ""
        self.gloss.setText("   ".join(filter(None, [reading, entry.gloss])))
        self.gloss.setToolTip(names.plain_tooltip(self.gloss.text(), entry.notes))
        self.decisions.setText("\n".join(self._decisions(entry)))
        self.basis.setText(self._basis(entry))
        self.basis.setToolTip(names.plain_tooltip(run.info.credit) if run and run.info.credit else "")
        positions = position_groups(lexicon, run, entry.connective) or [whole_group(lexicon, run, entry)]
        self.by_position.show_groups(lexicon.hierarchy, positions)
        self.by_pairing.show_groups(lexicon.hierarchy, pairing_groups(lexicon, run, entry))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._size_form()

    def _size_form(self) -> None:
        self.form.setFont(scaled_font(self.font(), 1.9))

    def mark(self, source: Source, sense: str) -> None:
        for chart in (self.by_position, self.by_pairing):
            chart.drill(parent_of(sense))
            chart.mark(source, sense)

    def _decisions(self, entry: Entry) -> list[str]:
        lexicon = self._session.lexicon
        hierarchy = lexicon.hierarchy
        sense = names.sense_name(hierarchy, entry.sense, full=True) if entry.sense else self.tr("none")
        further = ", ".join(names.sense_name(hierarchy, path) for path in entry.further_senses)
        facts = [
            self.tr("▲ Assigned: {sense}").format(sense=sense),
            self.tr("also {senses}").format(senses=further) if further else "",
            entry.word_class,
            names.status_name(entry.status),
            self.tr("model-written") if entry.source == MODEL_WRITTEN else entry.source,
            self.tr("not attested in the reference corpus") if entry.attested is False else "",
        ]
        lines = [" · ".join(filter(None, facts))]
        for override in lexicon.overrides_of(entry):
            line = self.tr("◆ Override of {form}: {senses}").format(
                form=notation(entry.form, override.position),
                senses=names.weights_name(hierarchy, override.weights),
            )
            details = [line, " ".join(override.note.split())[:120], override.author, names.time_name(override.time)]
            lines.append(" · ".join(filter(None, details)))
        return lines

    def _basis(self, entry: Entry) -> str:
        run = self._session.run
        if run is None:
            return self.tr("No evidence yet. Import a corpus (Ctrl+I) and re-estimate (Ctrl+R).")
        evidence, name = run.evidence(entry.connective), names.run_name(run.info)
        if evidence is None:
            return self.tr("Not found in {run}. Re-estimate (Ctrl+R) if the entry or corpus is new.").format(run=name)
        profile = run.profiles[entry.connective]
        use = self.tr("a connective in {share:.0%} of its uses").format(share=profile.discourse_share)
        return " · ".join(filter(None, [names.evidence_counts(evidence), use if profile.other_uses else "", name]))
