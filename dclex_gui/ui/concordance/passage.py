"""The wider passage of one instance, with its source."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from dclex_gui.corpus.instances import Instance
from dclex_gui.ui.concordance.marking import PassageView, unit_legend
from dclex_gui.ui.names import position_name
from dclex_gui.ui.widgets.plain_label import plain_label


class PassagePane(QWidget):
    def __init__(self, parent: QWidget, scale: float = 1.0) -> None:
        super().__init__(parent)
        self.text = PassageView(self, scale)
        self.text.setMinimumHeight(2 * self.fontMetrics().height())
        self.source = plain_label(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.text, 1)
        layout.addWidget(self.source)

    def show_instance(self, instance: Instance | None, source: str = "") -> None:
        self.text.show_instance(instance)
        facts = (source, instance.form, position_name(instance.position), unit_legend()) if instance else ()
        self.source.setText("  ·  ".join(" ".join(fact.split()) for fact in facts if fact))
