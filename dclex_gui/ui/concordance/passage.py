"""The wider passage of one instance, with its source."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from dclex_gui.corpus.instances import Instance
from dclex_gui.ui.concordance.marking import PassageView, unit_legend
from dclex_gui.ui.names import position_name


def plain_label(parent: QWidget, *, wrap: bool = False) -> QLabel:
    """A label for users' text: it reads no markup, and never widens the window."""
    label = QLabel(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label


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
