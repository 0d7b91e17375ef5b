"""Saving and copying a chart."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSettings, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QGraphicsView, QWidget

from dclex_gui.errors import DclexError
from dclex_gui.formats.atomic import replacing
from dclex_gui.ui.messages import show_error
from dclex_gui.ui.publish.rendering import RENDERERS, as_image

_LAST_FOLDER = "figures/folder"


def write_figure(widget: QGraphicsView, path: Path) -> None:
    """The format goes by the extension."""
    render = RENDERERS.get(path.suffix.lower())
    if render is None:
        message = QCoreApplication.translate("Figures", "{name} must end in .png, .svg or .pdf.")
        raise DclexError(message.format(name=path.name))
    data = render(widget)
    with replacing(path) as draft:
        draft.write_bytes(data)


def save_figure(widget: QGraphicsView, parent: QWidget | None) -> QFileDialog:
    """Ask for a file name, and write the chart there."""
    suffixes = {
        QCoreApplication.translate("Figures", "PNG image, 300 dpi (*.png)"): "png",
        QCoreApplication.translate("Figures", "SVG drawing (*.svg)"): "svg",
        QCoreApplication.translate("Figures", "PDF drawing (*.pdf)"): "pdf",
    }
    dialog = QFileDialog(parent and parent.window(), QCoreApplication.translate("Figures", "Save Figure"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDirectory(str(QSettings().value(_LAST_FOLDER, str(Path.home()))))
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix("png")
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes[name]))

    def save(name: str) -> None:
        QSettings().setValue(_LAST_FOLDER, str(Path(name).parent))
        try:
            write_figure(widget, Path(name))
        except DclexError as error:
            show_error(parent, str(error))

    dialog.fileSelected.connect(save)
    dialog.open()
    return dialog


def copy_figure(widget: QGraphicsView) -> None:
    QGuiApplication.clipboard().setImage(as_image(widget))


def add_figure_actions(widget: QGraphicsView) -> None:
    """Give a chart that has no context menu one for saving and copying it."""
    save = QAction(QCoreApplication.translate("Figures", "Save Figure…"), widget)
    copy = QAction(QCoreApplication.translate("Figures", "Copy Figure"), widget)
    save.triggered.connect(lambda: save_figure(widget, widget))
    copy.triggered.connect(lambda: copy_figure(widget))
    widget.addActions([save, copy])
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
