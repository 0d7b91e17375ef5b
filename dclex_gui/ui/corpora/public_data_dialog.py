"""Get public data: what there is, under which licence, and from where."""

from functools import partial
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QLabel, QVBoxLayout, QWidget

from dclex_gui.ui.messages import show_notice
from dclex_gui.ui.session import Session
from dclex_gui.workflows.corpora import CorpusReport
from dclex_gui.workflows.public_data import Dataset, get_public_data, public_datasets


class PublicDataDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(self.tr("Get Public Data"))
        self.setMinimumWidth(560)
        self.boxes: dict[Dataset, QCheckBox] = {}
        layout = QVBoxLayout(self)
        intro = QLabel(
            self.tr(
                "These are downloaded from GitHub, and each file is checked against its known hash. "
                "Credit the authors in whatever you publish from them."
            )
        )
        intro.setWordWrap(True)
        layout.addWidget(intro)
        for dataset in public_datasets():
            self.boxes[dataset] = box = QCheckBox(self._title(dataset))
            box.setChecked(all(corpus.credit != dataset.credit for corpus in session.corpora))
            box.toggled.connect(self._enable)
            layout.addSpacing(8)
            layout.addWidget(box)
            layout.addWidget(self._terms(dataset))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.download_button = buttons.addButton(self.tr("&Download"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._download)
        buttons.rejected.connect(self.reject)
        layout.addStretch()
        layout.addWidget(buttons)
        self._enable()

    def _title(self, dataset: Dataset) -> str:
        titles = {
            "ted16": self.tr("ted16: 16 Chinese TED talks with labelled discourse relations"),
            "ntusd": self.tr("NTUSD: positive and negative Chinese words, for the paper's models"),
        }
        return titles.get(dataset.name, dataset.name)

    def _terms(self, dataset: Dataset) -> QLabel:
        def link(url: str, text: str) -> str:
            return f'<a href="{escape(url)}">{escape(text)}</a>'

        label = QLabel(
            self.tr("By {authors}. Licence: {licence}. {source}").format(
                authors=escape(dataset.authors),
                licence=link(dataset.licence_url, dataset.licence),
                source=link(dataset.home, self.tr("Source")),
            )
        )
        label.setTextFormat(Qt.TextFormat.RichText)
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        label.setOpenExternalLinks(True)
        label.setIndent(20)
        return label

    def _chosen(self) -> list[Dataset]:
        return [dataset for dataset, box in self.boxes.items() if box.isChecked()]

    def _enable(self) -> None:
        self.download_button.setEnabled(bool(self._chosen()))

    def _download(self) -> None:
        session, parent = self._session, self.parentWidget()
        heading = self.tr("The public data is in the project. Re-estimate to see it in the charts.")

        def done(report: CorpusReport) -> None:
            session.reload()
            show_notice(parent, "\n\n".join([heading, *report.failures]), "\n".join(report.lines))

        work = partial(get_public_data, session.project, self._chosen())
        session.jobs.start("public data", work, done, self.tr("Getting public data"))
        self.accept()
