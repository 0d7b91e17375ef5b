"""Getting and running a pretrained encoder. torch and transformers are imported only when it runs."""

import os
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from dclex_gui.arrays import Floats
from dclex_gui.corpus.instances import Span
from dclex_gui.errors import DclexError
from dclex_gui.languages.pack import Pack
from dclex_gui.progress import Progress

INSTALL_HINT = 'The encoder is an extra. To get it, run  pip install ".[encoder]"  in dclex\'s folder.'
_FILES = ("config.json", "tokenizer_config.json", "vocab.txt", "model.safetensors")
_TOKENS_PER_BATCH = 2048

Window = tuple[str, tuple[Span, ...]]
"""A text, and the spans in it to take vectors at."""


class NotDownloaded(DclexError):
    def __init__(self, name: str, language: str) -> None:
        super().__init__(name, language)
        self.name = name
        self.language = language

    def __str__(self) -> str:
        return f"The encoder {self.name} is not downloaded yet: choose it once in the window, or add --download."


def cache_folder() -> Path:
    folder = Path(os.environ.get("DCLEX_CACHE") or user_cache_path("dclex", appauthor=False))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def installed() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers"))


def folder_of(pack: Pack) -> Path | None:
    """Where the pack's encoder lies: the folder that the user chose, or the download. It never goes online."""
    note = _note(pack)
    if note.exists() and (chosen := Path(note.read_text(encoding="utf-8"))).is_dir():
        return chosen
    from huggingface_hub import try_to_load_from_cache

    files = [try_to_load_from_cache(pack.encoder, name) for name in _FILES]
    return Path(files[0]).parent if all(isinstance(file, str) for file in files) else None


def choose_folder(pack: Pack, folder: Path) -> None:
    for name in ("config.json", "model.safetensors"):
        if not (folder / name).is_file():
            raise DclexError(f"{folder} has no {name}. Choose a folder that holds a copy of {pack.encoder}.")
    _note(pack).write_text(str(folder.resolve()), encoding="utf-8")


def download(pack: Pack, progress: Progress) -> None:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    stage = f"Downloading {pack.encoder}"

    class Reporter(tqdm):  # type: ignore[misc]
        def __init__(self, *_: Any, total: int | None = None, initial: int = 0, **__: Any) -> None:
            super().__init__(total=total, initial=initial, disable=True)

        def update(self, n: int = 1) -> None:
            self.n: int = self.n + n
            progress(stage, self.n / self.total if self.total else None)

    try:
        for name in _FILES:
            progress(stage, None)
            hf_hub_download(pack.encoder, name, tqdm_class=Reporter)
    except OSError as error:
        raise DclexError(f"Could not download {pack.encoder}. Check the connection, or choose a folder.") from error


def encode(windows: Sequence[Window], folder: Path, layers: int) -> Iterator[tuple[list[int], list[Floats]]]:
    """In batches of like length: the windows' indices, and for each window one vector for each of its spans."""
    import torch

    tokenizer, model = _load(folder, layers)
    order = sorted(range(len(windows)), key=lambda index: -len(windows[index][0]))
    done, size = 0, 8
    while done < len(order):
        indices = order[done : done + size]
        texts = [windows[index][0] for index in indices]
        inputs = tokenizer(texts, padding=True, truncation=True, max_length=512, return_offsets_mapping=True)
        offsets = np.array(inputs.pop("offset_mapping"))
        with torch.inference_mode():
            tensors = {name: torch.tensor(value, device=model.device) for name, value in inputs.items()}
            states = model(**tensors).last_hidden_state.float().cpu().numpy()
        vectors = []
        for index, pieces, state in zip(indices, offsets, states, strict=True):
            spans = np.array(windows[index][1]).reshape(-1, 2, 1)
            inside = ((pieces[:, 0] < spans[:, 1]) & (pieces[:, 1] > spans[:, 0])).astype(np.float32)
            inside[~inside.any(axis=1), 0] = 1
            vectors.append(inside @ state / inside.sum(axis=1, keepdims=True))
        yield indices, vectors
        done, size = done + len(indices), max(_TOKENS_PER_BATCH // offsets.shape[1], 1)


@lru_cache(maxsize=1)
def _load(folder: Path, layers: int) -> tuple[Any, Any]:
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    # Half precision is several times faster where the hardware has it, and far slower where it has not.
    halved = torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, local_files_only=True)
        model = transformers.AutoModel.from_pretrained(
            folder,
            num_hidden_layers=layers,
            add_pooling_layer=False,
            dtype=torch.bfloat16 if halved and device.type != "mps" else torch.float32,
            local_files_only=True,
            use_safetensors=True,
        )
    except (OSError, ValueError) as error:
        raise DclexError(f"Could not load the encoder in {folder}: {str(error).splitlines()[0]}") from error
    return tokenizer, model.to(device).eval()


def _note(pack: Pack) -> Path:
    return cache_folder() / f"encoder-folder-{pack.code}.txt"
