"""What dclex is, and whose work it rests on."""

import platform
from importlib.metadata import version
from importlib.resources import files

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLabel, QTabWidget, QWidget

from dclex_gui.shipped import data_path
from dclex_gui.ui.help.page_view import PageView
from dclex_gui.ui.jobs import Jobs
from dclex_gui.ui.theme import scaled_font
from dclex_gui.workflows.manual import libraries


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About dclex"))
        icon = QLabel()
        icon.setPixmap(QIcon(str(files("dclex_gui.resources") / "dclex.png")).pixmap(72))
        name = QLabel(f"dclex {version('dclex')}")
        name.setFont(scaled_font(self.font(), 1.6, bold=True))
        purpose = self.tr("Curate a lexicon of discourse connectives against corpus evidence.")
        terms = self.tr("Free software under the MIT licence. It runs on Python {python} and Qt {qt}.")
        self.credits, self.libraries = PageView(self.tr("Data")), PageView(self.tr("Libraries"))
        self.credits.show_markdown(data_path("README.md").read_text(encoding="utf-8"), QUrl())
        self.tabs = QTabWidget()
        self.tabs.addTab(self.credits, self.tr("&Data"))
        self.tabs.addTab(self.libraries, self.tr("&Libraries"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QGridLayout(self)
        layout.addWidget(icon, 0, 0, 2, 1)
        layout.addWidget(name, 0, 1)
        layout.addWidget(QLabel(f"{purpose}\n{terms.format(python=platform.python_version(), qt=qVersion())}"), 1, 1)
        layout.addWidget(self.tabs, 2, 0, 1, 2)
        layout.addWidget(buttons, 3, 0, 1, 2)
        layout.setColumnStretch(1, 1)
        self.resize(820, 640)

        self.jobs = Jobs(self)
        self.jobs.start("libraries", lambda progress: libraries(), self._list)

    def done(self, result: int) -> None:
        self.jobs.close()
        super().done(result)

    def _list(self, rows: list[tuple[str, str, str]]) -> None:
        lines = [
            self.tr("Qt and PySide6 are used unchanged, as libraries that you may replace, under the GNU LGPL 3."),
            self.tr("The Chinese font is Noto Sans CJK, under the SIL Open Font License 1.1."),
            "",
            "|".join(("", self.tr("Library"), self.tr("Version"), self.tr("Licence, as the library states it"), "")),
            "|---|---|---|",
            *("|".join(("", *row, "")) for row in rows),
        ]
        self.libraries.show_markdown("\n".join(lines), QUrl())
