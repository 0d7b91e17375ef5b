"""Choosing a model, and getting the encoder ready when it is the one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QComboBox, QFileDialog, QMessageBox, QWidget

from dclex_gui.languages import pack_for
from dclex_gui.ui.messages import show_notice
from dclex_gui.ui.names import language_name, plain_tooltip
from dclex_gui.ui.session import Session

_DESCRIPTION = Qt.ItemDataRole.AccessibleDescriptionRole


class ModelChoice(QComboBox):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.setAccessibleName(self.tr("Model"))
        paper = self.tr("One of Huang et al.'s models, for comparison with the paper.")
        for model, name, description in (
            ("fast", self.tr("Fast"), self.tr("The default. It is quick and needs no download.")),
            ("encoder", self.tr("Encoder"), self.tr("A pretrained network. It is slower, and needs a download.")),
            ("svm", self.tr("SVM"), self.tr("Huang et al.'s features and classifier, trained on labels. It is slow.")),
            ("m0", self.tr("M0: the lexicon alone"), paper),
            ("m1", self.tr("M1: uniform start"), paper),
            ("m2", self.tr("M2: lexicon start"), paper),
            ("m3", self.tr("M3: uniform start, with the loop"), paper),
            ("m4", self.tr("M4: lexicon start, with the loop"), paper),
        ):
            self.addItem(name, model)
            self.setItemData(self.count() - 1, description, _DESCRIPTION)
            self.setItemData(self.count() - 1, plain_tooltip(description), Qt.ItemDataRole.ToolTipRole)

    # This hides Qt's own model(), which nothing here needs.
    @property  # type: ignore[override]
    def model(self) -> str:
        return str(self.currentData())

    @model.setter
    def model(self, name: str) -> None:
        self.setCurrentIndex(max(self.findData(name), 0))

    @property
    def description(self) -> str:
        return str(self.currentData(_DESCRIPTION))

    def ensure(self, language: str, then: Callable[[], object]) -> None:
        """Call `then` once the chosen model can run, which is at once for all but the encoder."""
        ensure_model(self._session, self.window(), self.model, language, then)


def ensure_model(
    session: Session, parent: QWidget | None, model: str, language: str, then: Callable[[], object]
) -> None:
    if model != "encoder":
        then()
        return
    from dclex_gui.workflows.encoder import INSTALL_HINT, EncoderState, encoder_state

    def go_on(state: EncoderState) -> None:
        if state is EncoderState.READY:
            then()
        elif state is EncoderState.NOT_INSTALLED:
            text = QCoreApplication.translate("ModelChoice", "The encoder is an optional extra and is not installed.")
            show_notice(parent, f"{text}\n\n{INSTALL_HINT}")
        else:
            EncoderQuestion(session, parent, language, then).open()

    # Looking for the download imports a large library.
    session.jobs.start("encoder.state", lambda _: encoder_state(language), go_on)


class EncoderQuestion(QMessageBox):
    """Nothing is downloaded without a yes."""

    def __init__(self, session: Session, parent: QWidget | None, language: str, then: Callable[[], object]) -> None:
        super().__init__(parent)
        self._session, self._language, self._then = session, language, then
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Encoder"))
        self.setIcon(QMessageBox.Icon.Question)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(
            self.tr(
                "The encoder for {language} is {name}, which is not on this computer yet.\n\n"
                "Download it from Hugging Face? It takes several hundred megabytes, once. None of your text is sent. "
                "If you already have the model, choose its folder instead."
            ).format(language=language_name(language), name=pack_for(language).encoder)
        )
        self.download_button = self.addButton(self.tr("&Download"), QMessageBox.ButtonRole.AcceptRole)
        self.folder_button = self.addButton(self.tr("Choose &Folder…"), QMessageBox.ButtonRole.ActionRole)
        self.setDefaultButton(self.addButton(QMessageBox.StandardButton.Cancel))
        self.download_button.clicked.connect(self._download)
        self.folder_button.clicked.connect(self._choose_folder)

    def _download(self) -> None:
        from dclex_gui.workflows.encoder import download_encoder

        then, work = self._then, partial(download_encoder, self._language)
        self._session.jobs.start("encoder", work, lambda _: then(), self.tr("Downloading the encoder"))

    def _choose_folder(self) -> None:
        from dclex_gui.workflows.encoder import use_encoder_folder

        # This box is closed, and may be deleted, while the folder is being chosen.
        jobs, language, then = self._session.jobs, self._language, self._then
        if folder := QFileDialog.getExistingDirectory(self.parentWidget(), self.tr("The Encoder's Folder")):
            jobs.start("encoder", lambda _: use_encoder_folder(language, Path(folder)), lambda _: then())
