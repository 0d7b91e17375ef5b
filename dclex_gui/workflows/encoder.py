"""Getting the optional encoder ready."""

from enum import Enum, auto
from functools import partial
from pathlib import Path

from dclex_gui.errors import DclexError
from dclex_gui.languages import pack_for
from dclex_gui.learning.pretrained import INSTALL_HINT, choose_folder, download, folder_of, installed
from dclex_gui.progress import Progress
from dclex_gui.workflows.isolation import isolated

__all__ = ["INSTALL_HINT", "EncoderState", "download_encoder", "encoder_state", "use_encoder_folder"]


class EncoderState(Enum):
    READY = auto()
    NOT_DOWNLOADED = auto()
    NOT_INSTALLED = auto()


def encoder_state(language: str) -> EncoderState:
    if not installed():
        return EncoderState.NOT_INSTALLED
    return EncoderState.READY if folder_of(pack_for(language)) else EncoderState.NOT_DOWNLOADED


def download_encoder(language: str, progress: Progress) -> None:
    if not installed():
        raise DclexError(INSTALL_HINT)
    isolated(partial(_download, language), progress)


def use_encoder_folder(language: str, folder: Path) -> None:
    choose_folder(pack_for(language), folder)


def _download(language: str, progress: Progress) -> None:
    download(pack_for(language), progress)
