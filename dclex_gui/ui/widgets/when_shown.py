"""Work that waits until its widget can be seen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, SignalInstance
from PySide6.QtWidgets import QWidget


class WhenShown(QObject):
    """Calls `update` when `widget` is first shown, and after any of `signals`: at once, or when it is next shown."""

    def __init__(self, widget: QWidget, update: Callable[[], object], *signals: SignalInstance) -> None:
        super().__init__(widget)
        self._widget, self._update, self._stale = widget, update, True
        widget.installEventFilter(self)
        for signal in signals:
            signal.connect(self.request)

    def request(self) -> None:
        self._stale = not self._widget.isVisible()
        if not self._stale:
            self._update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and self._stale:
            self.request()
        return False
