"""A page that is imported and built only when it is first needed."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

View = TypeVar("View", bound=QWidget)


class LazyPage(QWidget, Generic[View]):
    def __init__(self, build: Callable[[], View]) -> None:
        super().__init__()
        self._build = build
        self._view: View | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def view(self) -> View:
        if self._view is None:
            self._view = self._build()
            self._layout.addWidget(self._view)
            self._view.show()
            self.setFocusProxy(self._view)
        return self._view

    def showEvent(self, event: QShowEvent) -> None:
        self.view()
