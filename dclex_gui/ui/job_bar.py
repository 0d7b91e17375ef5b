"""The status bar's account of the newest long job."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QPushButton, QWidget

from dclex_gui.ui.jobs import Jobs
from dclex_gui.ui.phrases import phrase


class JobBar(QWidget):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self.label = QLabel()
        self.label.setTextFormat(Qt.TextFormat.PlainText)
        self.bar = QProgressBar()
        self.bar.setFixedWidth(170)
        self.bar.setAccessibleName(self.tr("Progress"))
        self.cancel = QPushButton(self.tr("Cancel"))
        self.cancel.clicked.connect(self._cancel)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addStretch(1)
        for widget in (self.label, self.bar, self.cancel):
            layout.addWidget(widget)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self.follow)
        jobs.changed.connect(self.follow)

    def follow(self) -> None:
        jobs = self._jobs.titled
        self.setVisible(bool(jobs))
        if not jobs:
            self._timer.stop()
            return
        if not self._timer.isActive():
            self._timer.start()
        stage, done = jobs[-1].report
        text = f"{jobs[-1].title}: {phrase(stage)}" if stage else jobs[-1].title
        if len(jobs) > 1:
            text = self.tr("{job} (and {count} more)").format(job=text, count=len(jobs) - 1)
        self.label.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 520))
        self.bar.setRange(0, 0 if done is None else 100)
        self.bar.setValue(int((done or 0) * 100))

    def _cancel(self) -> None:
        for job in self._jobs.titled[-1:]:
            self._jobs.cancel(job.name)
