"""Make the pictures in docs/images by going through the tutorial, with the model-written examples as the corpus."""

import argparse
import gc
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from dclex_gui.formats.examples import examples
from dclex_gui.languages import connective_of
from dclex_gui.lexicon.connectives import Position
from dclex_gui.ui import preferences
from dclex_gui.ui.attention.panel import AttentionPanel
from dclex_gui.ui.classify.view import ClassifyView
from dclex_gui.ui.corpora.actions import reestimate
from dclex_gui.ui.lexicon.override_dialog import OverrideDialog
from dclex_gui.ui.session import Session
from dclex_gui.ui.theme import use_chinese_font
from dclex_gui.ui.window import Window
from dclex_gui.workflows.projects import new_project

ROOT = Path(__file__).resolve().parent.parent
AMBIGUOUS = connective_of("而", "zh")
TYPED = "雖然外面下著雨，但是我們還是出發了。哥哥喜歡爬山，而我喜歡游泳。到了山腳之後，天就晴了。"


class ScratchWindow(Window):
    def back_up(self) -> None:
        """A scratch project has no place among the user's backups."""


class Camera:
    def __init__(self, session: Session, folder: Path) -> None:
        self._session, self._folder = session, folder

    def settle(self) -> None:
        """Views start some jobs only after a pause, so one idle moment is not enough."""
        idle = 0
        while idle < 40:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            time.sleep(0.02)
            idle = 0 if self._session.jobs.busy else idle + 1

    def take(self, widget: QWidget, name: str) -> None:
        self.settle()
        if isinstance(widget, Window):
            widget.statusBar().clearMessage()
        image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
        if not image.save(str(self._folder / f"{name}.png"), quality=0):
            raise OSError(f"Could not write {name}.png in {self._folder}.")


def go_through_tutorial(window: Window, camera: Camera, corpus: Path) -> None:
    session, lexicon = window.session, window.lexicon
    camera.settle()
    lexicon.reveal(AMBIGUOUS)
    camera.take(window, "lexicon")

    window.import_files([corpus])
    camera.settle()
    dialog = reestimate(session, window)
    camera.take(dialog, "estimate")
    dialog.start_button.click()
    camera.settle()

    lexicon.lists.setCurrentIndex(1)
    [attention] = lexicon.findChildren(AttentionPanel)
    attention.lists.setCurrentIndex(1)
    camera.settle()
    attention.table.selectRow(0)
    QTest.keyClick(attention.table, Qt.Key.Key_Return)
    camera.take(window, "attention")

    session.show_review.emit(AMBIGUOUS)
    camera.take(window, "review")

    session.show_entry.emit(AMBIGUOUS)
    lexicon.reveal_bar(Position.SECOND, "Comparison")
    lexicon.commands.override.trigger()
    [override] = lexicon.findChildren(OverrideDialog)
    override.learned.click()
    override.note.setText("Several senses inside a sentence")
    camera.take(override, "override")
    override.accept()

    session.show_comparison.emit([connective_of(form, "zh") for form in ("而", "結果", "於是", "然後")])
    camera.take(window, "compare")

    window.tabs.setCurrentIndex(3)
    [classify] = window.findChildren(ClassifyView)
    classify.editor.setPlainText(TYPED)
    camera.take(window, "classify")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "docs" / "images", help="for the pictures")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # As in the editor, no worker thread may be the one that collects a widget.
    gc.disable()
    app = QApplication([])
    app.setOrganizationName("dclex")
    app.setStyle("fusion")
    with TemporaryDirectory() as name:
        scratch = Path(name)
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, name)
        use_chinese_font()
        preferences.remember("scheme", "light")
        preferences.apply_scheme()
        corpus = scratch / "model-written examples.txt"
        corpus.write_text("\n".join(dict.fromkeys(one.instance.passage for one in examples("zh"))), encoding="utf-8")
        with new_project(scratch / "Starter.dclex") as project:
            project.history.author = "Mei"
            window = ScratchWindow(Session(project))
            window.resize(1366, 740)
            window.show()
            try:
                go_through_tutorial(window, Camera(window.session, folder), corpus)
            finally:
                window.close()
                window.session.close()


if __name__ == "__main__":
    main()
