"""A label for users' text."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget


def plain_label(parent: QWidget, *, wrap: bool = False) -> QLabel:
    """It reads no markup, and never widens the window."""
    label = QLabel(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label
